"""What /team asks, and /hot about teams."""

from typing import Annotated, Literal

from trueavg.baseball.season import SEASON_GAMES
from trueavg.commands import common
from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.options import Option, Question


class TeamQuestion(Question, frozen=True, tag="team"):
    team: Annotated[
        str, Option("A team, or a record like 12-3", "the host's team", suggest=suggestions.teams, setting="team")
    ] = ""
    season: Annotated[int | None, Option("A year, like 2001", "the latest; in winter, with wins, the next")] = None
    wins: Annotated[
        int | None, common.count("A total to give odds on", "Wins", 1, SEASON_GAMES, default="a round one")
    ] = None

    def check(self) -> None:
        if not self.team:
            raise UserError("Which team? Type one, like Mariners, or a record like 12-3.")


class TeamList(Question, frozen=True, tag="teams"):
    view: Literal["hot", "cold", "best"]
    season: int | None = None
    limit: int = 8
