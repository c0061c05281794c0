"""What /matchup asks."""

from typing import Annotated

from trueavg.commands import common
from trueavg.options import Option, Question


class Matchup(Question, frozen=True, tag="matchup"):
    batter: Annotated[str, common.name("The batter, like Aaron Judge")]
    pitcher: Annotated[str, common.name("The pitcher, like Tarik Skubal")]
    season: Annotated[int | None, Option("A year, like 2013", default="this season, or in winter the next")] = None
    line: Annotated[str | None, common.line("His record against this pitcher, like 8-for-15")] = None
