"""Where a hitter's season ends, against a rate or a total."""

from dataclasses import dataclass
from typing import Self

from stats import playing_time as shares
from stats.counts import Counts
from stats.forecast import successes_needed
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import AVG
from trueavg.model.hitters import Hitter
from trueavg.model.playing_time import PlayingTime


@dataclass(frozen=True)
class Outlook:
    mark: Mark
    successes: float
    trials: int
    remaining: int
    """Trials, or how many we expect."""
    future: Counts
    """The successes to come."""

    @classmethod
    def of(cls, hitter: Hitter, mark: Mark, time: PlayingTime | int) -> Self:
        """`time` is a forecast, or a number of at-bats. Only a total takes in the doubt about playing time."""
        stat, belief = mark.stat, hitter.belief
        per_trip, at_bats = (
            float(s.trials(hitter.subject.estimates.now[0])) if hitter.subject else 1 for s in (stat, AVG)
        )
        remaining = round(per_trip * (time / at_bats if isinstance(time, int) else time.plate_appearances))
        if mark.kind is Kind.TOTAL and not isinstance(time, int):
            future = shares.total(belief, time.chances, per_trip * time.full_share, stat.good)
        else:
            future = belief.future(remaining)
        return cls(mark, hitter.successes, hitter.trials, remaining, future)

    @property
    def step(self) -> float:
        """What each further success adds to the final figure."""
        return 1 if self.mark.kind is Kind.TOTAL else 1 / (self.trials + self.remaining)

    @property
    def below(self) -> bool:
        """Whether the mark is met by staying under it."""
        return self.mark.kind is Kind.RATE and self.mark.stat.good < 0

    @property
    def cut(self) -> int:
        """The fewest further successes that reach the mark, or that overshoot one that he must stay under."""
        if self.mark.kind is Kind.TOTAL:
            return self.mark.size - round(self.successes)
        return successes_needed(self.mark.size + self.below, self.successes, self.trials + self.remaining)

    @property
    def chance(self) -> float:
        return self.future.at_most(self.cut - 1) if self.below else self.future.at_least(self.cut)

    @property
    def settled(self) -> bool | None:
        """Whether he meets it, if arithmetic alone says."""
        if self.cut <= 0:
            return not self.below
        return self.below if self.cut > self.mark.stat.ceiling * self.remaining else None

    def final(self, more: float) -> float:
        return (self.successes + more) * self.step

    @property
    def mean(self) -> float:
        return self.final(self.future.mean)

    def interval(self) -> tuple[float, float]:
        low, high = self.future.interval()
        return self.final(low), self.final(high)
