"""What /compare asks."""

from trueavg.commands.common import HitterOption, SeasonOption, StatOption
from trueavg.options import Question


class Compare(Question, frozen=True, tag="compare"):
    first: HitterOption
    second: HitterOption
    stat: StatOption = "avg"
    season: SeasonOption = None
