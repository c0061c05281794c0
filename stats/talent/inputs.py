"""What the model is told about each player."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from stats.arrays import Flags, Floats, Ints
from stats.outcomes import Evidence

SEASONS_BACK = 7
PARK_MEASURES = ("runs", "hits", "homers", "no DH")
TENDENCIES = ("grounders", "strikes", "pitches a batter")
PRIME_AGE = 28
FADE = 0.6 ** np.arange(SEASONS_BACK)
HALF_TRUSTED = 400
"""Faded plate appearances at which a record is half trusted."""


@dataclass(frozen=True, eq=False)
class Record:
    """Arrays of (players, seasons back, ...), latest first, with zeros where he did not play."""

    evidence: Evidence
    league: Floats
    """His league's rate at each skill."""
    plate_appearances: Floats
    share: Floats
    """Of a lineup spot's plate appearances, which makes short seasons comparable."""
    steals: Floats
    double_plays: Floats
    """These two are (his, what the league would have had in his chances), and zeros if unrecorded."""
    starts: Floats
    """(Games started, games pitched)."""
    park: Floats


@dataclass(frozen=True, eq=False)
class Players:
    """Arrays of (players,), but for the leagues' (players, skills) and the park's (players, PARK_MEASURES)."""

    record: Record
    league: Floats
    """The league's rate at each skill, as known before the season."""
    outsiders_league: Floats
    extra_outs: Floats
    """The league's outs on the bases, less its errors, for each runner."""
    park: Floats
    age: Floats
    height: Floats
    """Inches above six feet one."""
    left_handed: Flags
    outsider: Flags
    """A pitcher at bat, or a position player on the mound."""
    catcher: Flags
    middle_infielder: Flags
    era: Ints
    gap: int
    """Seasons just before this one that are unknown to us."""
    pitching: bool

    @cached_property
    def trust(self) -> Floats:
        """From 0 for a rookie towards 1 for a long, recent record."""
        seen = self.record.plate_appearances @ FADE
        return np.asarray(seen / (seen + HALF_TRUSTED))

    @property
    def starting(self) -> Floats:
        """The share of his recent games on the mound that he started."""
        started, pitched = (self.record.starts[..., side] @ FADE**2 for side in (0, 1))
        return np.asarray(started / (pitched + 1))

    @cached_property
    def years_past_prime(self) -> Floats:
        """(players, 1)."""
        return (self.age - PRIME_AGE).clip(-9, 12)[:, None]


@dataclass(frozen=True, eq=False)
class SoFar:
    """The season so far. Evidence is (players, skills), and the rest (players,)."""

    evidence: Evidence
    league: Evidence
    plate_appearances: Floats
    lineup_spot: Floats
    """The plate appearances that one lineup spot has had."""
    progress: Floats
    """From 0 on Opening Day to 1."""
    team: Evidence
    """His whole team's, which shows its park and, for a pitcher, its fielders."""
    starting: Floats
    """The share of his games on the mound that he started."""
    tendencies: Floats
    """His shrunken edge over the league in each of TENDENCIES, as (players, tendencies)."""

    def take(self, rows: Ints) -> "SoFar":
        return SoFar(*(getattr(self, each.name)[rows] for each in fields(self)))
