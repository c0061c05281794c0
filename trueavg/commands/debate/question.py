"""What /debate asks."""

from datetime import date
from typing import Annotated

from trueavg.commands import common
from trueavg.commands.common import HitterOption
from trueavg.lookup.lines import MAX_AT_BATS, check_line
from trueavg.options import Question


class Debate(Question, frozen=True, tag="debate"):
    who: HitterOption
    target: Annotated[float | None, common.average("The average to argue over", "The target", "a fair fight")] = None


class Call(Question, frozen=True, tag="call"):
    """A debate as it began, with what the bot believed then."""

    player: str | None
    season: int
    began: date
    hits: int
    at_bats: int
    target: Annotated[int, common.count("In thousandths", "The target", 1, 999)]
    remaining: Annotated[int, common.count("At-bats", "Remaining at-bats", 1)]
    estimate: Annotated[float, common.average("His true average", "The estimate")]
    strength: Annotated[int, common.count("The at-bats that it was worth", "The strength", 1, 2 * MAX_AT_BATS)]
    settle: bool = False
    that_day: tuple[int, int] | None = None
    """His line on the day it began, before it began. The first release's buttons lack this."""

    def check(self) -> None:
        check_line(self.hits, self.at_bats)
