"""What /compare asks."""

from trueavg.commands.common import RoleOption, SeasonOption, SideOption, StatOption
from trueavg.options import Question


class Compare(Question, frozen=True, tag="compare"):
    first: SideOption
    second: SideOption
    stat: StatOption = None
    season: SeasonOption = None
    role: RoleOption = None
