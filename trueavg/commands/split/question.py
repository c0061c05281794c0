"""What /split asks."""

from typing import Annotated

from trueavg.baseball.splits import SPLITS
from trueavg.commands import common
from trueavg.commands.common import RoleOption, SeasonOption, StatOption
from trueavg.lookup.splits import read_split
from trueavg.options import Option, Question


class SplitQuestion(Question, frozen=True, tag="split"):
    name: Annotated[str, common.name("The player, like Rafael Devers")]
    split: Annotated[
        str, Option("Which split", read=read_split, choices={key: split.labels[0] for key, split in SPLITS.items()})
    ]
    stat: StatOption = None
    season: SeasonOption = None
    line: Annotated[str | None, common.line("His line in the split, like 8-for-40")] = None
    role: RoleOption = None
