"""What /hot asks."""

from typing import Annotated, Literal, get_args

from trueavg.commands import common
from trueavg.commands.common import StatOption
from trueavg.lookup import suggestions
from trueavg.options import Option, Question

Order = Literal["hot", "cold", "best"]


class Hot(Question, frozen=True, tag="hot"):
    view: Annotated[
        Order, Option("The hottest, the coldest, or the best by our estimate", choices={v: v for v in get_args(Order)})
    ] = "hot"
    team: Annotated[str | None, Option("Only this team", suggest=suggestions.teams)] = None
    stat: StatOption = "avg"
    season: Annotated[int | None, Option("A year, like 2013", default="the current season")] = None
    min_at_bats: Annotated[
        int | None,
        common.count("Leave out hitters with fewer", "The minimum at-bats", default="about two for each game played"),
    ] = None
    limit: Annotated[int, common.count("How many to list; 0 for all", "The limit", terminal_only=True)] = 8
