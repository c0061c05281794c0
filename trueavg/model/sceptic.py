"""Two lines for the sceptic: what happened to such starts before, and when to believe this one."""

from dataclasses import dataclass
from math import copysign, log

from stats.belief import Belief
from stats.forecast import trials_until_sure
from trueavg.baseball.stats import Stat
from trueavg.sources import bundle

FEWEST_HITTERS = 20
EARLY_AT_BATS = range(8, 176)
_FEWEST_TEAMS, _EARLY_GAMES = 5, range(4, 111)
_ABOUT = 0.015
"""How far another start's average may be from this one's. The nearest whole number of hits always counts."""


@dataclass(frozen=True)
class Precedent:
    alike: int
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
    chance: float
    """That he is truly on that side, as things stand."""
    trials: int | None
    """None if this pace never gets there."""


def precedent(hits: int, at_bats: int, of_teams: bool = False) -> Precedent | None:
    """For teams, the line is wins and games."""
    if at_bats not in (_EARLY_GAMES if of_teams else EARLY_AT_BATS):
        return None
    starts = bundle.starts(bundle.TEAM_STARTS if of_teams else bundle.STARTS)
    size = min(starts.table, key=lambda checkpoint: abs(log(checkpoint / at_bats)))
    reach = max(0.5, _ABOUT * size) + 1e-9
    alike = [cell for scaled, cell in starts.table[size].items() if abs(scaled - hits * size / at_bats) <= reach]
    hitters, later_hits, later_at_bats = map(sum, zip((0, 0, 0), *alike, strict=True))
    if hitters < (_FEWEST_TEAMS if of_teams else FEWEST_HITTERS):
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


def mark(stat: Stat, expected: float, pace: float) -> float:
    """What a pace is held to: a hot start's landmark, or else a round figure on the way from `expected`."""
    landmark, good = stat.landmark, stat.good
    if landmark and good * (landmark - expected) > stat.step / 2 and good * (pace - landmark) > stat.step / 6:
        return landmark
    halfway = expected + copysign(min(abs(pace - expected) / 2, stat.step), pace - expected)
    low, high = sorted([expected, pace])
    grains = (0.005 if stat.form == "percent" else 0.010 * stat.grain, 0.001 * stat.grain)
    return next((figure for grain in grains if low < (figure := round(halfway / grain) * grain) < high), halfway)


def patience(belief: Belief, pace: float, mark: float, above: bool, unseen: tuple[int, int] = (0, 0)) -> Patience:
    """`unseen` is the line that `belief` has yet to take in."""
    now = belief.updated(*unseen)
    chance = now.chance_above(mark) if above else now.chance_below(mark)
    return Patience(pace, mark, above, chance, trials_until_sure(belief, unseen, pace, mark, above))
