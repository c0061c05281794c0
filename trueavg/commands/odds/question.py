"""What /odds asks."""

from typing import Annotated

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import HR
from trueavg.commands import common
from trueavg.commands.common import HitterOption
from trueavg.lookup.marks import read_mark
from trueavg.model.hitters import SEASON_AT_BATS
from trueavg.options import Option, Question

MAX_HOME_RUNS = 1000
_USUAL = 0.300


class Odds(Question, frozen=True, tag="odds"):
    who: HitterOption
    target: Annotated[float | str, common.mark("Batting title, or a mark")] = _USUAL
    remaining: Annotated[
        int | None, common.remaining("At-bats left", f"from the schedule, or a {SEASON_AT_BATS} at-bat season")
    ] = None
    home_runs: Annotated[
        int | None, common.count("A home-run total to give odds on, for a named player", "Home runs", 1, MAX_HOME_RUNS)
    ] = None
    season: Annotated[int | None, Option("A year, like 2013", default="this season, or in winter the next")] = None

    @property
    def mark(self) -> Mark:
        """What the reply leads with: a total of home runs, unless another target was typed."""
        if self.home_runs and read_mark(self.target) == read_mark(_USUAL):
            return Mark(Kind.TOTAL, HR, self.home_runs)
        return read_mark(self.target)
