"""Where a season's rate ends up."""

from dataclasses import dataclass
from functools import cached_property

from stats.belief import Belief
from stats.counts import Counts


@dataclass(frozen=True)
class Finish:
    """`successes` in `trials` so far, then `remaining` more trials at the believed talent."""

    talent: Belief
    successes: int
    trials: int
    remaining: int

    def __post_init__(self) -> None:
        if self.remaining < 0 or self.total < 1:
            raise ValueError(f"remaining must be 0 or more, and 1 or more with no trials, not {self.remaining}")

    @property
    def total(self) -> int:
        return self.trials + self.remaining

    @cached_property
    def future(self) -> Counts:
        return self.talent.future(self.remaining)

    @property
    def mean(self) -> float:
        return self.rate(self.talent.mean * self.remaining)

    def rate(self, more: float) -> float:
        """The final rate after `more` successes."""
        return (self.successes + more) / self.total

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        low, high = self.future.interval(level)
        return self.rate(low), self.rate(high)
