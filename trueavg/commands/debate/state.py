"""What a debate's buttons hold, and how closely MLB's lists must agree for it."""

from datetime import date

import numpy as np

from trueavg.baseball.box import Box, Column
from trueavg.baseball.marks import Kind
from trueavg.baseball.roles import Role
from trueavg.commands.debate.question import Reveal
from trueavg.model.outlook import Outlook

MOST_LAG = {Role.HITTER: 12, Role.PITCHER: 36}
"""The at-bats, about a doubleheader's or a start's, by which his game log and his season line may differ."""


def our_call(who: str, season: int, began: date, outlook: Outlook) -> Reveal:
    scale = 1 if outlook.mark.kind is Kind.TOTAL else 1000
    expected, low, high = (round(scale * figure) for figure in (outlook.mean, *outlook.interval()))
    return Reveal(who, season, began, outlook.mark.key, round(10_000 * outlook.chance), expected, low, high)


def to_digits(box: Box) -> str:
    return "".join(np.base_repr(count, 36) for count in box[: Column.G].clip(0, 35)).rstrip("0")


def from_digits(digits: str) -> list[int]:
    return [int(digit, 36) for digit in digits.ljust(len(Column), "0")]
