"""Distributions over a count, such as the hits still to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from stats.arrays import Floats


@dataclass(frozen=True, eq=False)
class Counts:
    """`pmf[k]` is the chance of exactly k."""

    pmf: Floats

    @classmethod
    def from_ratios(cls, ratios: Floats) -> Self:
        """Build from pmf[k + 1] / pmf[k], which needs no gamma functions and cannot overflow."""
        logs = np.concatenate(([0.0], np.cumsum(np.log(ratios))))
        weights = np.exp(logs - logs.max())
        return cls(weights / weights.sum())

    @classmethod
    def beta_binomial(cls, trials: int, alpha: float, beta: float) -> Self:
        k = np.arange(trials, dtype=float)
        return cls.from_ratios((trials - k) * (k + alpha) / ((k + 1) * (trials - k - 1 + beta)))

    @classmethod
    def mixed(cls, parts: Sequence["Counts"], weights: Floats) -> Self:
        """One of `parts`, with those chances."""
        return cls(weights @ _padded(parts))

    @property
    def mean(self) -> float:
        return float((self.pmf * np.arange(len(self.pmf))).sum())

    def at_least(self, count: int) -> float:
        return 1.0 if count <= 0 else min(1.0, float(self.pmf[count:].sum()))

    def at_most(self, count: int) -> float:
        return min(1.0, float(self.pmf[: max(count + 1, 0)].sum()))

    def interval(self, level: float = 0.95) -> tuple[int, int]:
        """The central run of counts that comes closest to holding `level`, ends included.

        A count is in when the middle of its share of the distribution is. The usual quantiles take in every count
        that touches the range, which makes a "50%" range over a season hold about 54%.
        """
        middles = np.cumsum(self.pmf) - self.pmf / 2
        low = int(np.searchsorted(middles, (1 - level) / 2))
        high = int(np.searchsorted(middles, (1 + level) / 2, side="right")) - 1
        return min(low, high), max(low, high)

    def chance_more(self, other: "Counts") -> float:
        """That this count beats an independent one. A tie counts half."""
        mine, theirs = _padded([self, other])
        return float(mine @ (np.cumsum(theirs) - theirs / 2))


def _padded(parts: Sequence[Counts]) -> Floats:
    table = np.zeros((len(parts), max(len(part.pmf) for part in parts)))
    for row, part in zip(table, parts, strict=True):
        row[: len(part.pmf)] = part.pmf
    return table
