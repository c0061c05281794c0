"""What /matchup asks."""

from typing import Annotated, Literal

from trueavg.commands import common
from trueavg.options import Option, Question
from trueavg.render.matchup import NAMES


class Matchup(Question, frozen=True, tag="matchup"):
    batter: Annotated[str, common.name("The batter, like Aaron Judge")]
    pitcher: Annotated[str, common.name("The pitcher, like Tarik Skubal")]
    season: Annotated[int | None, Option("A year, like 2013", default="this season, or in winter the next")] = None
    line: Annotated[str | None, common.line("His record against this pitcher, like 8-for-15")] = None
    event: Annotated[
        Literal["hit", "on_base", "strikeout", "homer"] | None,
        Option("The chance to lead with", "a hit", choices=NAMES),
    ] = None
