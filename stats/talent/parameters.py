"""The player model's fitted numbers. Each `PerSkill` lists one value for each of `outcomes.SKILLS`."""

from dataclasses import dataclass, field

import numpy as np

from stats.arrays import Floats
from stats.outcomes import SKILLS

PerSkill = tuple[float, ...]
Weights = dict[str, PerSkill]
Features = dict[str, Floats]
"""By name. Each is (players, skills), or (players, 1) if every skill gets the same."""
Terms = dict[str, Features]
"""Groups of features, by the reason that a fan is given."""


@dataclass(frozen=True)
class Spread:
    """How many trials the estimate of one stat is worth."""

    rookie: float
    record: float
    """Added by a long record."""
    per_trial: float
    """Added by each trial this season."""
    per_gap: float
    """How much the variance grows for each season that is unknown to us."""
    bunching: float = 1
    """How much noisier than independent events its successes are, as runs are."""

    def strength(self, trust: Floats, trials: Floats | float, gap: int, doubt: Floats | float = 1) -> Floats:
        return (self.rookie + self.record * trust) / ((1 + self.per_gap * gap) * doubt) + self.per_trial * trials


@dataclass(frozen=True)
class Era:
    weights: Weights
    doubt: float
    """The variance of talent about our prior, as a multiple of today's."""


@dataclass(frozen=True, eq=False)
class Parameters:
    skills: tuple[str, ...]
    """The order that these numbers were fitted in."""
    through: int
    """The last season fitted on."""
    record_shrink: PerSkill
    """Tries of league average added to his record."""
    record_decay: PerSkill
    """What each season is worth next to the one after it."""
    before: Weights
    per_gap: Weights
    league_shrink: PerSkill
    """Tries of last season's league added to this season's."""
    league_warming: PerSkill
    """How far the league's log-odds move from Opening Day to the rest of the season."""
    season_shrink: PerSkill
    """Tries that a rookie's prior is worth against this season."""
    season_shrink_record: PerSkill
    """What a long record adds to that."""
    during: Weights
    spreads: dict[str, Spread]
    playing_time: dict[str, Weights] = field(default_factory=dict)
    """For each kind of `Usage`, with a weight for each edge rather than each skill."""
    extras: Weights = field(default_factory=dict)
    eras: dict[str, Era] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.skills != SKILLS:
            raise ValueError(f"these parameters are for the skills {self.skills}, not {SKILLS}: fit them again")


def effects(terms: Terms, weights: Weights) -> dict[str, Floats]:
    """What each group of features adds to each skill's log-odds."""
    return {reason: _effect(features, weights) for reason, features in terms.items()}


def _effect(features: Features, weights: Weights) -> Floats:
    """The features that every skill shares go through one matrix product, which is several times quicker."""
    shared = [name for name, value in features.items() if value.shape[1] == 1]
    total = sum(value * np.array(weights[name]) for name, value in features.items() if value.shape[1] > 1)
    if not shared:
        return np.asarray(total)
    columns = np.concatenate([features[name] for name in shared], axis=1)
    return np.asarray(total + columns @ np.array([weights[name] for name in shared]))
