"""What /ask asks."""

from typing import Annotated

from trueavg.lookup import suggestions
from trueavg.options import Option, Question

MAX_MESSAGE = 4000


class Ask(Question, frozen=True, tag="ask"):
    text: Annotated[str, Option("A question or a claim, like: is Judge for real?", max_length=MAX_MESSAGE)]
    team: Annotated[
        str | None, Option("Whom “we” means", "the host's team", suggest=suggestions.teams, setting="team")
    ] = None

    def __repr__(self) -> str:
        """It may be someone else's message, which is never logged."""
        return "Ask(...)"
