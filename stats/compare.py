"""One player against another, by integration."""

from dataclasses import dataclass
from functools import cached_property
from math import hypot

import numpy as np
from scipy import special

from stats.arrays import Floats
from stats.belief import Belief

# The trapezoid rule over normal scores. It converges very fast on smooth integrands, whatever the belief's width.
_SCORES = np.linspace(-5.5, 5.5, 45)
_WEIGHTS = np.exp(-(_SCORES**2) / 2) / np.exp(-(_SCORES**2) / 2).sum()


@dataclass(frozen=True)
class Difference:
    """The first's true rate minus the second's."""

    first: Belief
    second: Belief

    @property
    def mean(self) -> float:
        return self.first.mean - self.second.mean

    @cached_property
    def _nodes(self) -> Floats:
        """Of the narrower belief, across which the wider one's distribution function is gentle."""
        return min(self.first, self.second, key=lambda belief: belief.sd).quantile(special.ndtr(_SCORES))

    def chance_above(self, gap: float = 0) -> float:
        if self.first.sd <= self.second.sd:
            return float(_WEIGHTS @ self.second.cdf(self._nodes - gap))
        return 1 - float(_WEIGHTS @ self.first.cdf(self._nodes + gap))

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        """The gap is nearly linear in its normal score, so a few points interpolate it well."""
        gaps = self.mean + hypot(self.first.sd, self.second.sd) * np.linspace(-3.2, 3.2, 25)
        scores = special.ndtri(np.clip([1 - self.chance_above(gap) for gap in gaps], 1e-12, 1 - 1e-12))
        low, high = np.interp(special.ndtri([(1 - level) / 2, (1 + level) / 2]), scores, gaps)
        return float(low), float(high)

    def chance_more(self, trials: int) -> float:
        """That the first has more successes when each gets `trials` more. A tie counts half."""
        return self.first.future(trials).chance_more(self.second.future(trials))
