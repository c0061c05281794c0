"""What /live asks."""

from typing import Annotated

from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.options import Option, Question


class Live(Question, frozen=True, tag="live"):
    team: Annotated[
        str,
        Option("A city, a nickname or letters like NYY", "the host's team", suggest=suggestions.teams, setting="team"),
    ] = ""

    def check(self) -> None:
        if not self.team:
            raise UserError("Which team? Type one, like Yankees or NYY.")
