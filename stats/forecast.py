"""What lies ahead: where a season's rate ends up, and when a pace becomes believable."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from stats.belief import Belief
from stats.counts import Counts

LONGEST_CAREER = 15_000


@dataclass(frozen=True)
class Finish:
    """`successes` in `trials` so far, then `remaining` more trials at the believed talent."""

    talent: Belief
    successes: float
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
        return self.rate(self.talent.mean * self.remaining / self.talent.scale)

    def rate(self, more: float) -> float:
        """The final rate after `more` successes."""
        return self.talent.scale * (self.successes + more) / self.total

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        low, high = self.future.interval(level)
        return self.rate(low), self.rate(high)


def successes_needed(figure: int, successes: float, trials: int, whole: float = 1000) -> int:
    """How many more make the rate over all `trials` print as `figure` or higher: .2995 prints as .300.

    `whole` is how a success in every trial prints: 1000 for an average, and 2700 for ERA in hundredths.
    """
    return ceil((2 * figure - 1) * trials / (2 * whole) - successes)


def trials_until_sure(
    belief: Belief, so_far: tuple[float, float], pace: float, mark: float, above: bool, level: float = 0.9
) -> int | None:
    """How many more trials at `pace` until we are `level` sure that talent is above (or below) `mark`.

    `so_far` is the (successes, trials) that `belief` has not seen yet. None means not within LONGEST_CAREER.
    """

    def sure(more: int) -> bool:
        later = belief.updated(so_far[0] + pace * more / belief.scale, so_far[1] + more)
        return (later.chance_above(mark) if above else later.chance_below(mark)) >= level

    if sure(0):
        return 0
    return bisect_left(range(LONGEST_CAREER), True, key=sure) if sure(LONGEST_CAREER) else None
