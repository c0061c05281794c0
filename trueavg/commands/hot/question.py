"""What /hot asks."""

from typing import Annotated, Literal, get_args

from trueavg.commands import common
from trueavg.commands.common import StatOption
from trueavg.commands.team.question import TeamList
from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.options import Option, Question

MAX_DAYS = 200
Order = Literal["hot", "cold", "best"]


class Hot(Question, frozen=True, tag="hot"):
    view: Annotated[
        Order, Option("The hottest, the coldest, or the best by our estimate", choices={v: v for v in get_args(Order)})
    ] = "hot"
    team: Annotated[str | None, Option("Only this team", suggest=suggestions.teams)] = None
    stat: StatOption = None
    season: Annotated[int | None, Option("A year, like 2013", default="the current season")] = None
    min_at_bats: Annotated[
        int | None,
        common.count(
            "Leave out those with fewer at-bats or batters faced", "The minimum at-bats", default="about two a game"
        ),
    ] = None
    limit: Annotated[int, common.count("How many to list; 0 for all", "The limit", terminal_only=True)] = 8
    role: Annotated[
        Literal["hitter", "pitcher", "team"] | None,
        Option("Whom to list", "hitters", choices={role: role for role in ("hitter", "pitcher", "team")}),
    ] = None
    days: Annotated[int | None, common.count("Rank only the last days, like 14", "Days", 1, MAX_DAYS)] = None

    def check(self) -> None:
        if self.days and self.view == "best":
            raise UserError("The best are judged on the whole season. Leave out days, or view hot or cold.")

    def forward(self) -> Question:
        if self.role != "team":
            return self
        if self.stat or self.team or self.min_at_bats or self.days:
            raise UserError(
                "Teams are listed by their records. Leave out stat, team, days and min_at_bats, or try /team."
            )
        return TeamList(self.view, self.season, self.limit)
