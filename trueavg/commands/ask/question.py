"""What /ask asks."""

from typing import Annotated

from trueavg.options import Option, Question

MAX_MESSAGE = 4000


class Ask(Question, frozen=True, tag="ask"):
    text: Annotated[str, Option("A question or a claim, like: is Judge for real?", max_length=MAX_MESSAGE)]

    def __repr__(self) -> str:
        """It may be someone else's message, which is never logged."""
        return "Ask(...)"
