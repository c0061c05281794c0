"""Two lines for the sceptic: what happened to such starts before, and when to believe this one."""

from dataclasses import dataclass
from math import log

from stats.belief import Belief
from stats.forecast import trials_until_sure
from trueavg.catalog import Stat
from trueavg.sources import bundle

FEWEST_HITTERS = 20
EARLY_AT_BATS = range(8, 176)
_ABOUT = 0.015
"""How far another start's average may be from this one's. The nearest whole number of hits always counts."""


@dataclass(frozen=True)
class Precedent:
    hitters: int
    at_bats: int
    average: float
    later_average: float
    first_season: int
    last_season: int
    notice: str


@dataclass(frozen=True)
class Patience:
    pace: float
    mark: float
    above: bool
    """Which side of the mark is in question."""
    trials: int | None
    """None if this pace never gets there."""


def precedent(hits: int, at_bats: int) -> Precedent | None:
    if at_bats not in EARLY_AT_BATS:
        return None
    starts = bundle.starts()
    size = min(starts.table, key=lambda checkpoint: abs(log(checkpoint / at_bats)))
    reach = max(0.5, _ABOUT * size) + 1e-9
    alike = [cell for scaled, cell in starts.table[size].items() if abs(scaled - hits * size / at_bats) <= reach]
    hitters, later_hits, later_at_bats = map(sum, zip((0, 0, 0), *alike, strict=True))
    if hitters < FEWEST_HITTERS:
        return None
    return Precedent(
        hitters,
        size,
        hits / at_bats,
        later_hits / later_at_bats,
        starts.first_season,
        starts.last_season,
        starts.notice,
    )


def patience(stat: Stat, expected: float, pace: float, belief: Belief, unseen: tuple[int, int] = (0, 0)) -> Patience:
    """The mark is the stat's famous one for a hot hitter short of it, and otherwise a clear step from `expected`."""
    above = pace >= expected
    hot, grain = above == (stat.good > 0), 0.005 if stat.percent else 0.010
    mark = max(round((expected + (stat.step if above else -stat.step)) / grain), 1) * grain
    if hot and stat.good * (stat.mark - expected) >= stat.step / 2:
        mark = stat.mark
    return Patience(pace, mark, above, trials_until_sure(belief, unseen, pace, mark, above))
