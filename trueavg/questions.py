"""Everything a fan can ask, checked on creation.

Buttons carry these as JSON arrays, and posted buttons must keep working. So never change a tag or reorder fields,
and add a field only at the end, with a default.
"""

from msgspec import Struct

from stats.update import Model
from trueavg.errors import UserError

MAX_AT_BATS = 100_000
LOWEST_AVERAGE, HIGHEST_AVERAGE = 0.001, 0.999


def _check_count(name: str, value: int | None, least: int = 0) -> None:
    if value is not None and not least <= value <= MAX_AT_BATS:
        raise UserError(f"{name} must be between {least} and {MAX_AT_BATS:,}. Type a number in that range.")


def _check_average(name: str, value: float | None) -> None:
    if value is not None and not LOWEST_AVERAGE <= value <= HIGHEST_AVERAGE:
        raise UserError(f"{name} must be between .001 and .999. Type it like .270.")


def check_line(hits: int, at_bats: int) -> None:
    _check_count("Hits", hits)
    _check_count("At-bats", at_bats)
    if hits > at_bats:
        raise UserError(
            f"{hits:,} hits in {at_bats:,} at-bats is more hits than at-bats. "
            f"Did you mean {at_bats:,}-for-{hits:,}? Type the hits first."
        )


class _Question(Struct, frozen=True, array_like=True, omit_defaults=True):
    pass


class Line(_Question, frozen=True, tag="line"):
    hits: int
    at_bats: int
    model: Model = "beta"
    prior_avg: float | None = None
    prior_at_bats: int | None = None
    remaining: int | None = None

    def __post_init__(self) -> None:
        check_line(self.hits, self.at_bats)
        _check_average("The prior average", self.prior_avg)
        _check_count("The prior's at-bats", self.prior_at_bats, least=1)
        _check_count("Remaining at-bats", self.remaining)


Question = Line
