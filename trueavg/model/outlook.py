"""Where a season ends, against a rate or a total."""

from dataclasses import dataclass
from typing import Self

from stats import playing_time as shares
from stats.counts import Counts
from stats.forecast import successes_needed
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import USUAL, Stat
from trueavg.model.player_season import PlayerSeason
from trueavg.model.playing_time import PlayingTime
from trueavg.model.sides import Side


def trials_in(time: int, stat: Stat, subject: PlayerSeason | None) -> int:
    """A stat's trials in so many at-bats, or for a pitcher innings."""
    usual = USUAL[stat.role]
    ratio = stat.trials(now := subject.estimates.now[0]) / usual.trials(now) if subject else 1
    return round(time * (3 if usual.per_out else 1) * float(ratio))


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
    def of(cls, side: Side, mark: Mark, time: PlayingTime | int) -> Self:
        """`time` is a forecast, or at-bats or innings. Only a total takes in the doubt about playing time."""
        stat, belief = mark.stat, side.belief
        per_trip = float(stat.trials(side.subject.estimates.now[0])) if side.subject else 1
        remaining = (
            trials_in(time, stat, side.subject) if isinstance(time, int) else round(per_trip * time.plate_appearances)
        )
        if mark.kind is Kind.TOTAL and not isinstance(time, int):
            future = shares.total(belief, time.chances, per_trip * time.full_share, stat.good)
        else:
            future = belief.future(remaining)
        return cls(mark, side.successes, side.trials, remaining, future)

    @property
    def step(self) -> float:
        """What each further success adds to the final figure."""
        return 1 if self.mark.kind is Kind.TOTAL else self.mark.stat.scale / (self.trials + self.remaining)

    @property
    def below(self) -> bool:
        """Whether the mark is met by staying under it."""
        return self.mark.kind is Kind.RATE and self.mark.stat.good < 0

    @property
    def cut(self) -> int:
        """The fewest further successes that reach the mark, or that overshoot one that he must stay under."""
        if self.mark.kind is Kind.TOTAL:
            return self.mark.size - round(self.successes)
        stat, trials = self.mark.stat, self.trials + self.remaining
        return successes_needed(
            self.mark.size // stat.grain + self.below, self.successes, trials, 1000 * stat.scale / stat.grain
        )

    @property
    def chance(self) -> float:
        return self.future.at_most(self.cut - 1) if self.below else self.future.at_least(self.cut)

    @property
    def settled(self) -> bool | None:
        """Whether he meets it, if arithmetic alone says."""
        if self.cut <= 0:
            return not self.below
        return self.below if self.cut * self.mark.stat.scale > self.mark.stat.ceiling * self.remaining else None

    def final(self, more: float) -> float:
        return (self.successes + more) * self.step

    @property
    def mean(self) -> float:
        return self.final(self.future.mean)

    def interval(self) -> tuple[float, float]:
        low, high = self.future.interval()
        return self.final(low), self.final(high)
