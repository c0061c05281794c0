"""What a player truly is in a split: his talent, the gap that the league has there, and a little of his own gap."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from stats.arrays import Floats
from stats.formula import Formula
from stats.outcomes import chances
from stats.talent.inputs import PARK_MEASURES
from stats.talent.parameters import Features, Weights

_SHARE_SHRINK = 200


@dataclass(frozen=True)
class SplitParameters:
    weights: Weights
    """What each feature adds to the gap in each skill, in log-odds."""
    share: float
    """Of his trials, the usual share in the split."""
    half_weight: float
    """Where his own gap counts half, in `Lines.worth`."""


@dataclass(frozen=True, eq=False)
class Lines:
    """Each player's rate and trials in a split and outside it, as (2, players)."""

    rates: Floats
    trials: Floats

    @property
    def worth(self) -> Floats:
        """The gap is as noisy as a rate over this many trials."""
        return np.asarray(self.trials.prod(axis=0) / self.trials.sum(axis=0).clip(1))

    def flipped(self) -> Self:
        return type(self)(self.rates[::-1], self.trials[::-1])


@dataclass(frozen=True, eq=False)
class SplitEstimates:
    """Arrays of (players,). A gap is the split less its opposite."""

    talent: Floats
    usual_gap: Floats
    own_gap: Floats
    share: Floats
    worth: Floats
    """The trials that our belief about his own gap is worth."""

    @property
    def rates(self) -> Floats:
        """In the split and outside it, as (2, players)."""
        return np.asarray(self.talent + np.array([1 - self.share, -self.share]) * (self.usual_gap + self.own_gap))

    def flipped(self) -> Self:
        return type(self)(self.talent, -self.usual_gap, -self.own_gap, 1 - self.share, self.worth)


def gap_features(park: Floats | None, players: int) -> Features:
    """Only the home split has a park."""
    parks = {} if park is None else {f"park {name}": park[:, [i]] for i, name in enumerate(PARK_MEASURES)}
    return {"gap": np.ones((players, 1)), **parks}


def estimate_split(
    stat: Formula, skills: Floats, extra_outs: Floats, park: Floats | None, lines: Lines, parameters: SplitParameters
) -> SplitEstimates:
    gap = sum(x * np.array(parameters.weights[name]) for name, x in gap_features(park, len(skills)).items())
    share = (lines.trials[0] + _SHARE_SHRINK * parameters.share) / (lines.trials.sum(axis=0) + _SHARE_SHRINK)
    # A gap in log-odds isn't centred on his talent where it is huge, as for sacrifice flies with runners on.
    middle, talent = skills + np.array(parameters.weights["constant"]), stat.rate(chances(skills, extra_outs))
    inside, outside = (stat.rate(chances(middle + part[:, None] * gap, extra_outs)) for part in (1 - share, -share))
    usual, worth = inside - outside, lines.worth + parameters.half_weight
    return SplitEstimates(talent, usual, lines.worth / worth * (lines.rates[0] - lines.rates[1] - usual), share, worth)
