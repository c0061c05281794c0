"""What /odds asks."""

from typing import Annotated

from trueavg.commands import common
from trueavg.commands.common import HitterOption, SeasonOption
from trueavg.model.hitters import SEASON_AT_BATS
from trueavg.options import Question

MAX_HOME_RUNS = 1000


class Odds(Question, frozen=True, tag="odds"):
    who: HitterOption
    target: Annotated[float, common.average("The average to finish at", "The target")] = 0.300
    remaining: Annotated[
        int | None, common.remaining("At-bats left", f"from the schedule, or a {SEASON_AT_BATS} at-bat season")
    ] = None
    home_runs: Annotated[
        int | None, common.count("A home-run total to give odds on, for a named player", "Home runs", 1, MAX_HOME_RUNS)
    ] = None
    season: SeasonOption = None
