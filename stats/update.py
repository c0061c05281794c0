"""The two league-wide models, and what a batting line does to them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from stats.belief import Beta, Gamma, Normal

Model = Literal["beta", "normal"]
Prior = Beta | Normal

BETA_MEAN, BETA_STRENGTH = 0.250, 200
NORMAL_MEAN, NORMAL_SPREAD = 0.255, 0.023
ERA_MEAN, ERA_STRENGTH, ERA_BUNCHING = 4.20, 370, 2.3
"""The strength is in outs, and gives talent a spread of .84 runs."""
UNLIKELY_TAIL = 1e-4


def league_prior(model: Model = "beta", mean: float | None = None, strength: float | None = None) -> Prior:
    """The model's prior, with its mean or its worth in at-bats replaced if given."""
    if model == "beta":
        return Beta(BETA_MEAN if mean is None else mean, BETA_STRENGTH if strength is None else strength)
    mean = NORMAL_MEAN if mean is None else mean
    return Normal.with_spread(mean, NORMAL_SPREAD) if strength is None else Normal.worth(mean, strength)


@dataclass(frozen=True)
class Update:
    prior: Prior
    hits: int
    at_bats: int

    @cached_property
    def posterior(self) -> Prior:
        return self.prior.updated(self.hits, self.at_bats)

    @property
    def observed(self) -> float | None:
        return self.hits / self.at_bats if self.at_bats else None

    @property
    def likelihood(self) -> Prior | None:
        return self.prior.likelihood(self.hits, self.at_bats) if self.at_bats else None

    @property
    def data_share(self) -> float:
        return self.prior.data_share(self.hits, self.at_bats)

    @property
    def hot(self) -> bool:
        """Whether the line is at or above what the prior expects."""
        return self.hits >= self.prior.mean * self.at_bats

    @property
    def too_unlikely(self) -> bool:
        return self.tail < UNLIKELY_TAIL

    @cached_property
    def tail(self) -> float:
        """How often the prior expects a line at least this far out, on this line's side."""
        expected = self.prior.future(self.at_bats)
        return expected.at_least(self.hits) if self.hot else expected.at_most(self.hits)


def league_era() -> Gamma:
    """For a pitcher of whom we know nothing else."""
    return Gamma(ERA_MEAN, ERA_STRENGTH, 27 * ERA_MEAN * ERA_BUNCHING, 540, 27)
