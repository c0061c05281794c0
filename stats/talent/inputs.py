"""What the model is told about each player."""

from dataclasses import dataclass

import numpy as np

from stats.arrays import Flags, Floats
from stats.outcomes import Evidence

SEASONS_BACK = 7
PARK_MEASURES = ("runs", "hits", "homers")
PRIME_AGE = 28
FADE = 0.6 ** np.arange(SEASONS_BACK)
HALF_TRUSTED = 400
"""Faded plate appearances at which a record is half trusted."""


@dataclass(frozen=True, eq=False)
class Record:
    """Arrays of (hitters, seasons back, ...), latest first, with zeros where he did not play."""

    evidence: Evidence
    league: Floats
    """His league's rate at each skill."""
    plate_appearances: Floats
    share: Floats
    """Of a lineup spot's plate appearances, which makes short seasons comparable."""
    steals: Floats
    double_plays: Floats
    """These two are (his, what the league would have had in his chances), and zeros if unrecorded."""
    park: Floats


@dataclass(frozen=True, eq=False)
class Hitters:
    """Arrays of (hitters,), but for the leagues' (hitters, skills) and the park's (hitters, PARK_MEASURES)."""

    record: Record
    league: Floats
    """The league's rate at each skill, as known before the season."""
    pitchers_league: Floats
    park: Floats
    age: Floats
    height: Floats
    """Inches above six feet one."""
    left_handed: Flags
    pitcher: Flags
    catcher: Flags
    middle_infielder: Flags
    gap: int
    """Seasons just before this one that are unknown to us."""

    @property
    def trust(self) -> Floats:
        """From 0 for a rookie towards 1 for a long, recent record."""
        seen = self.record.plate_appearances @ FADE
        return np.asarray(seen / (seen + HALF_TRUSTED))

    @property
    def years_past_prime(self) -> Floats:
        """(hitters, 1)."""
        return (self.age - PRIME_AGE).clip(-9, 12)[:, None]


@dataclass(frozen=True, eq=False)
class SoFar:
    """The season so far. Evidence is (hitters, skills), and the rest (hitters,)."""

    evidence: Evidence
    league: Evidence
    plate_appearances: Floats
    lineup_spot: Floats
    """The plate appearances that one lineup spot has had."""
    progress: Floats
    """From 0 on Opening Day to 1."""
