"""A stat as arithmetic on the ten outcomes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stats.arrays import Flags, Floats
from stats.belief import Belief, Beta, Gamma
from stats.outcomes import HOMER, OUT, STRIKEOUT, TALLIES

_HIDDEN = {STRIKEOUT: OUT, HOMER: TALLIES.index("single")}


@dataclass(frozen=True, eq=False)
class Ratio:
    """What each outcome is worth, over the outcomes that count."""

    worth: Mapping[str, float]
    over: tuple[str, ...]

    @cached_property
    def top(self) -> Floats:
        return np.array([self.worth.get(outcome, 0) for outcome in TALLIES], float)

    @cached_property
    def bottom(self) -> Floats:
        return np.array([outcome in self.over for outcome in TALLIES], float)


@dataclass(frozen=True, eq=False)
class Formula:
    """A sum of ratios: one for most stats, two for OPS. The first one's bottom counts the trials.

    Methods take counts or chances alike, as (..., tallies), and give (...).
    """

    ratios: tuple[Ratio, ...]
    scale: int = 1
    """The trials that it is quoted over: 27 outs for ERA."""

    @cached_property
    def per_out(self) -> bool:
        """Such a stat has no ceiling, and its successes come in bunches."""
        return any(ratio.over == ("out_made",) for ratio in self.ratios)

    @cached_property
    def whole(self) -> bool:
        """Whether its successes are things that can be counted, like hits or total bases."""
        return len(self.ratios) == 1 and all(worth == int(worth) for worth in self.ratios[0].worth.values())

    @cached_property
    def ceiling(self) -> float:
        """The most that it can be, or in practice be believed to be."""
        return 20.0 * self.scale if self.per_out else float(sum(ratio.top.max() for ratio in self.ratios)) or 1

    def counts(self, outcome: str) -> bool:
        return any(outcome in ratio.over for ratio in self.ratios)

    def rewards(self, outcome: str) -> bool:
        return any(outcome in ratio.worth for ratio in self.ratios)

    def trials(self, outcomes: Floats) -> Floats:
        return np.asarray(outcomes @ self.ratios[0].bottom)

    def rate(self, outcomes: Floats) -> Floats:
        """A ratio with nothing below the line counts as zero."""
        parts = (outcomes @ ratio.top / _nonzero(outcomes @ ratio.bottom) for ratio in self.ratios)
        return np.asarray(self.scale * sum(parts), float)

    def successes(self, outcomes: Floats) -> Floats:
        """What is counted, or else the rate times the trials."""
        return np.asarray(outcomes @ self.ratios[0].top if self.whole else self.rate(outcomes) * self.trials(outcomes))

    def line(self, counts: Floats) -> tuple[float, int]:
        """One player's successes and trials. The successes are an int only if the stat is `whole`."""
        successes = float(self.successes(counts))
        return round(successes) if self.whole else successes, round(float(self.trials(counts)))

    def noise(self, outcomes: Floats) -> Floats:
        """The variance of one trial, from the gradient, which allows for a hit being in both ratios."""
        if self.per_out:
            return np.asarray(self.scale * self.rate(outcomes))  # As if independent: see `Spread.bunching`.
        gradient = np.zeros(outcomes.shape)
        for ratio in self.ratios:
            top, bottom = (outcomes @ ratio.top)[..., None], _nonzero(outcomes @ ratio.bottom)[..., None]
            gradient += (ratio.top - top / bottom * ratio.bottom) / bottom
        return np.asarray((outcomes * gradient**2).sum(axis=-1) * self.trials(outcomes))

    def knowable(self, unrecorded: Flags) -> Flags:
        """False where something went unrecorded, and is hidden among outcomes that this stat treats differently."""
        sides = [side for ratio in self.ratios for side in (ratio.top, ratio.bottom)]
        needed = [hidden for hidden, among in _HIDDEN.items() if any(side[hidden] != side[among] for side in sides)]
        return np.asarray(~unrecorded[..., needed].any(axis=-1))

    def beliefs(self, chances: Floats, strengths: Floats, bunching: float) -> list[Belief]:
        """One for each row of (players, outcomes) and (players,)."""
        means, worths = self.rate(chances).tolist(), strengths.tolist()
        if self.whole and self.ceiling == 1:
            return list(map(Beta, means, worths))
        noises = (bunching * self.noise(chances)).tolist()
        return [Gamma(*row, self.ceiling, self.scale) for row in zip(means, worths, noises, strict=True)]


def _nonzero(values: Floats) -> Floats:
    return np.where(values > 0, values, 1)
