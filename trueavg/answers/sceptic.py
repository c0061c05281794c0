"""Two lines for the sceptic: what happened to such starts before, and when to believe this one."""

from dataclasses import dataclass
from math import log

from stats.belief import Belief
from stats.forecast import trials_until_sure
from trueavg.catalog import AVG, Stat
from trueavg.sources import bundle

STAR = 0.300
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
    """A hot average is held to .300. Anything else is held to a round mark on the way from `expected` to `pace`."""
    above, grain = pace >= expected, 0.005 if stat.percent else 0.010
    step = min(abs(pace - expected) / 2, stat.step)
    mark = max(round((expected + (step if above else -step)) / grain), 1) * grain
    if stat is AVG and above and expected < STAR - stat.step / 2:
        mark = STAR
    return Patience(pace, mark, above, trials_until_sure(belief, unseen, pace, mark, above))
