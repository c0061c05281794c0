"""What we believe about a hitter's true rate. One interface, whatever the family."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from math import sqrt
from typing import Self

import numpy as np
from scipy import special

from stats.arrays import Floats
from stats.counts import Counts


@dataclass(frozen=True)
class Belief(ABC):
    """A mean, and a strength: how many trials (at-bats, say) the belief is worth."""

    mean: float
    strength: float

    def __post_init__(self) -> None:
        if not 0 < self.mean < self.ceiling:
            raise ValueError(f"mean must lie between 0 and {self.ceiling}, not {self.mean}")
        if not self.strength > 0:
            raise ValueError(f"strength must be above 0, not {self.strength}")

    @property
    def ceiling(self) -> float:
        """The most that one trial can yield."""
        return 1

    @property
    def scale(self) -> int:
        """The trials that the mean is quoted over."""
        return 1

    @property
    def noise(self) -> float:
        """The variance of one trial at the mean."""
        return self.mean * (1 - self.mean)

    @property
    def sd(self) -> float:
        return sqrt(self.noise / self.strength)

    @abstractmethod
    def pdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def cdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def quantile(self, chance: Floats) -> Floats: ...

    @abstractmethod
    def future(self, trials: int) -> Counts:
        """The successes in `trials` more trials, allowing for both luck and doubt about talent."""

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        low, high = self.quantile(np.array([1 - level, 1 + level]) / 2).clip(0, self.ceiling)
        return float(low), float(high)

    def chance_below(self, mark: float) -> float:
        return float(self.cdf(np.asarray(mark)))

    def chance_above(self, mark: float) -> float:
        return 1 - self.chance_below(mark)

    def data_share(self, successes: float, trials: float) -> float:
        """The share of the updated mean that the data carries."""
        evidence = self._evidence(successes, trials)
        return evidence / (evidence + self.strength)

    def updated(self, successes: float, trials: float) -> Self:
        if not 0 <= successes <= trials * self.ceiling:
            raise ValueError(f"successes must lie between 0 and {trials * self.ceiling}, not {successes}")
        if not trials:
            return self
        mean = self.mean + self.data_share(successes, trials) * (self.scale * successes / trials - self.mean)
        return replace(self, mean=mean, strength=self.strength + self._evidence(successes, trials))

    def _evidence(self, successes: float, trials: float) -> float:
        """What the data is worth, on the scale of `strength`."""
        return trials


@dataclass(frozen=True)
class Beta(Belief):
    """Binomial successes with a beta prior."""

    @property
    def alpha(self) -> float:
        return self.mean * self.strength

    @property
    def beta(self) -> float:
        return (1 - self.mean) * self.strength

    @property
    def sd(self) -> float:
        return sqrt(self.noise / (self.strength + 1))

    def pdf(self, x: Floats) -> Floats:
        x = x.clip(1e-9, 1 - 1e-9)  # The density can be infinite at either end.
        logs = (self.alpha - 1) * np.log(x) + (self.beta - 1) * np.log1p(-x) - special.betaln(self.alpha, self.beta)
        return np.asarray(np.exp(logs))

    def cdf(self, x: Floats) -> Floats:
        return np.asarray(special.betainc(self.alpha, self.beta, x.clip(0, 1)))

    def quantile(self, chance: Floats) -> Floats:
        return np.asarray(special.betaincinv(self.alpha, self.beta, chance))

    def future(self, trials: int) -> Counts:
        return Counts.beta_binomial(trials, self.alpha, self.beta)

    def likelihood(self, successes: int, trials: int) -> "Beta":
        """What the data alone says, scaled to a density."""
        return Beta((successes + 1) / (trials + 2), trials + 2)


@dataclass(frozen=True)
class Normal(Belief):
    """Normal shrinkage: a normal prior, and an observed rate with a normal error."""

    trial_variance: float
    """Of one trial at the first prior's mean. It stays put through updates, so that it can be their floor."""

    @classmethod
    def worth(cls, mean: float, strength: float) -> Self:
        return cls(mean, strength, mean * (1 - mean))

    @classmethod
    def with_spread(cls, mean: float, spread: float) -> Self:
        return cls.worth(mean, mean * (1 - mean) / spread**2)

    @property
    def noise(self) -> float:
        return self.trial_variance

    def pdf(self, x: Floats) -> Floats:
        return np.asarray(np.exp(-0.5 * ((x - self.mean) / self.sd) ** 2) / (self.sd * sqrt(2 * np.pi)))

    def cdf(self, x: Floats) -> Floats:
        return np.asarray(special.ndtr((x - self.mean) / self.sd))

    def quantile(self, chance: Floats) -> Floats:
        return np.asarray(self.mean + self.sd * special.ndtri(chance))

    def future(self, trials: int) -> Counts:
        """A beta-binomial with this belief's mean and spread, so that no count is impossible."""
        return Beta(self.mean, max(self.mean * (1 - self.mean) / self.sd**2 - 1, 0.01)).future(trials)

    def standard_error(self, successes: float, trials: float) -> float:
        """Never below the error at the prior mean: Y(1 − Y)/n alone calls 0-for-20 a certain .000."""
        rate = successes / trials
        return sqrt(max(rate * (1 - rate), self.trial_variance) / trials)

    def likelihood(self, successes: int, trials: int) -> "Normal":
        """What the data alone says, as a density."""
        centre = min(max(successes / trials, 1e-9), 1 - 1e-9)
        return Normal(centre, 1, self.standard_error(successes, trials) ** 2)

    def _evidence(self, successes: float, trials: float) -> float:
        return self.trial_variance / self.standard_error(successes, trials) ** 2 if trials else 0.0


@dataclass(frozen=True)
class Gamma(Belief):
    """For a stat whose trials are more than yes or no, such as slugging."""

    trial_variance: float
    most: float
    """What one trial can yield."""
    quoted_over: int = 1

    @property
    def scale(self) -> int:
        return self.quoted_over

    @property
    def ceiling(self) -> float:
        return self.most

    @property
    def noise(self) -> float:
        return self.trial_variance

    @property
    def _shape(self) -> float:
        return (self.mean / self.sd) ** 2

    def pdf(self, x: Floats) -> Floats:
        x = x.clip(1e-9)
        scaled = x * self._shape / self.mean
        return np.asarray(np.exp(self._shape * np.log(scaled) - scaled - special.gammaln(self._shape)) / x)

    def cdf(self, x: Floats) -> Floats:
        return np.asarray(special.gammainc(self._shape, x.clip(0) * self._shape / self.mean))

    def quantile(self, chance: Floats) -> Floats:
        return np.asarray(special.gammaincinv(self._shape, chance) * self.mean / self._shape)

    def future(self, trials: int) -> Counts:
        """A gamma with the right mean and variance, rounded to whole successes."""
        if not trials:
            return Counts(np.ones(1))
        mean, variance = trials * self.mean / self.scale, trials * (self.noise + trials * self.sd**2) / self.scale**2
        reach, most = 9 * sqrt(variance), round(self.ceiling * trials / self.scale)
        first, last = max(int(mean - reach), 0), min(int(mean + reach) + 1, most)
        below = special.gammainc(mean**2 / variance, (np.arange(first, last) + 0.5) * mean / variance)
        return Counts(np.concatenate([np.zeros(first), np.diff(below, prepend=0, append=1)]))
