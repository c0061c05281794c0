"""The ten ways a plate appearance ends, the skills that choose among them, and the stats that they add up to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import special

from stats.belief import Bases, Belief, Beta
from stats.counts import Floats

Flags = NDArray[np.bool_]

# "bunt" is a sacrifice bunt, and also takes catcher's interference: neither is an at-bat or counts towards OBP.
OUTCOMES = ("single", "double", "triple", "homer", "strikeout", "out", "sac_fly", "walk", "hit_by_pitch", "bunt")
HITS, AT_BATS = OUTCOMES[:4], OUTCOMES[:6]
STRIKEOUT, OUT = OUTCOMES.index("strikeout"), OUTCOMES.index("out")

# Each skill is a fork in one tree: the chance of the first group of outcomes, given that it was one of the two.
_FORKS = {
    "walk": (("walk",), (*AT_BATS, "sac_fly", "hit_by_pitch")),
    "strikeout": (("strikeout",), (*HITS, "out", "sac_fly")),
    "homer": (("homer",), (*HITS[:3], "out", "sac_fly")),
    "hit_in_play": (HITS[:3], ("out", "sac_fly")),
    "extra_bases": (("double", "triple"), ("single",)),
    "triple": (("triple",), ("double",)),
    "hit_by_pitch": (("hit_by_pitch",), (*AT_BATS, "sac_fly")),
    "sac_fly": (("sac_fly",), ("out",)),
    "bunt": (("bunt",), OUTCOMES[:-1]),
}
SKILLS = tuple(_FORKS)
MAIN_SKILLS = SKILLS[:5]
NEVER = 1e-4
"""Stands in for the rate of something that no one has recorded yet."""
_YES, _NO = (np.array([[o in fork[side] for o in OUTCOMES] for fork in _FORKS.values()], float) for side in (0, 1))


def unseen(rates: Floats) -> Flags:
    """Which of a league's rates are only the stand-in, NEVER."""
    return rates < 2 * NEVER


def from_box_score(box: Mapping[str, Floats]) -> Floats:
    """Outcome counts from the columns AB, H, 2B, 3B, HR, SO, SF, BB, HBP and SH."""
    singles, outs = box["H"] - box["2B"] - box["3B"] - box["HR"], box["AB"] - box["H"] - box["SO"]
    columns = [singles, box["2B"], box["3B"], box["HR"], box["SO"], outs, box["SF"], box["BB"], box["HBP"], box["SH"]]
    return np.stack(columns, axis=-1).astype(float)


@dataclass(frozen=True, eq=False)
class Evidence:
    """Successes and tries at each skill, which is the last axis."""

    yes: Floats
    tries: Floats

    @classmethod
    def of(cls, counts: Floats, unrecorded: Flags, strikeout_rate: Floats | float) -> "Evidence":
        """An outcome that nobody recorded is no evidence about its skill.

        Unrecorded strikeouts are hidden among the outs, so the league's share is taken out of the balls in play.
        """
        counts = counts.copy()
        usual = np.minimum(strikeout_rate * counts[..., : len(AT_BATS)].sum(axis=-1), counts[..., OUT])
        counts[..., OUT] -= usual * unrecorded[..., STRIKEOUT]
        counts[..., STRIKEOUT] += usual * unrecorded[..., STRIKEOUT]
        known = unrecorded @ _YES.T == 0
        return cls(counts @ _YES.T * known, counts @ (_YES + _NO).T * known)


def chances(skills: Floats) -> Floats:
    """The chance of each outcome, from the log-odds of each skill."""
    log_yes = special.log_expit(skills)
    return np.asarray(np.exp(log_yes @ _YES + (log_yes - skills) @ _NO))


@dataclass(frozen=True, eq=False)
class Ratio:
    """A stat: what each outcome is worth, over the outcomes that count. It takes counts or chances alike."""

    worth: Mapping[str, int]
    over: tuple[str, ...]

    @cached_property
    def _top(self) -> Floats:
        return np.array([self.worth.get(outcome, 0) for outcome in OUTCOMES], float)

    @cached_property
    def _bottom(self) -> Floats:
        return np.array([outcome in self.over for outcome in OUTCOMES], float)

    def successes(self, outcomes: Floats) -> Floats:
        return np.asarray(outcomes @ self._top)

    def trials(self, outcomes: Floats) -> Floats:
        return np.asarray(outcomes @ self._bottom)

    def rate(self, outcomes: Floats) -> Floats:
        return self.successes(outcomes) / self.trials(outcomes)

    def noise(self, outcomes: Floats) -> Floats:
        """The variance of one trial."""
        return np.asarray(outcomes @ self._top**2 / self.trials(outcomes) - self.rate(outcomes) ** 2)

    def knowable(self, unrecorded: Flags) -> Flags:
        """False where strikeouts went unrecorded and this stat treats them unlike other outs."""
        alike = self._top[STRIKEOUT] == self._top[OUT] and self._bottom[STRIKEOUT] == self._bottom[OUT]
        return np.asarray(~unrecorded[..., STRIKEOUT] | alike)

    def belief(self, outcome_chances: Floats, strength: float) -> Belief:
        mean = float(self.rate(outcome_chances))
        if max(self.worth.values()) == 1:
            return Beta(mean, strength)
        return Bases(mean, strength, float(self.noise(outcome_chances)))
