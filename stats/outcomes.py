"""The ten ways a plate appearance ends, the skills that choose among them, and the stats that they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from stats.arrays import Flags, Floats, Ints

# "bunt" is a sacrifice bunt, and also takes catcher's interference: neither is an at-bat or counts towards OBP.
OUTCOMES = ("single", "double", "triple", "homer", "strikeout", "out", "sac_fly", "walk", "hit_by_pitch", "bunt")
HITS, AT_BATS = OUTCOMES[:4], OUTCOMES[:6]
RUNNERS = ("single", "double", "triple", "walk", "hit_by_pitch")
TALLIES = (*OUTCOMES, "earned_run", "out_made")
"""The last axis of counts and chances: the outcomes, then two things that follow from them for a pitcher."""
HOMER, STRIKEOUT, OUT, EARNED_RUN, OUT_MADE = map(
    TALLIES.index, ("homer", "strikeout", "out", "earned_run", "out_made")
)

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
SKILLS = (*_FORKS, "scoring")
"""The last is the chance that a runner who didn't homer scores an earned run."""
MAIN_SKILLS = SKILLS[:5]
NEVER = 1e-4
"""Stands in for the rate of something that no one has recorded yet."""
USUAL_EXTRA_OUTS = 0.06


def _vector(names: Sequence[str]) -> Floats:
    return np.array([tally in names for tally in TALLIES], float)


_YES, _NO = (np.array([_vector(fork[side]) for fork in _FORKS.values()]) for side in (0, 1))
_RUNNERS, _BATTERS_OUT = _vector(RUNNERS), _vector(("strikeout", "out", "sac_fly", "bunt"))
_SUCCESSES = np.vstack([_YES, _vector(["earned_run"]) - _vector(["homer"])]).T
_TRIES = np.vstack([_YES + _NO, _RUNNERS]).T
_NEEDED = np.vstack([_YES, _vector(["earned_run"])]).T
"""These three are (tallies, skills). A skill goes unseen when all that it needs went unrecorded."""


def trips(counts: Floats) -> Floats:
    """Plate appearances, or batters faced."""
    return np.asarray(counts[..., : len(OUTCOMES)].sum(axis=-1))


def extra_outs(counts: Floats) -> Floats:
    """For each runner, the outs made on the bases less the batters who reached on errors."""
    outs = counts[..., OUT_MADE]
    each = (outs - counts @ _BATTERS_OUT) / np.maximum(counts @ _RUNNERS, 1)
    return np.asarray(np.where(outs > 0, each, USUAL_EXTRA_OUTS), float)


def unseen(rates: Floats) -> Flags:
    """Which of a league's rates are only the stand-in, NEVER."""
    return rates < 2 * NEVER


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
        tries = counts @ _TRIES * (~unrecorded @ _NEEDED > 0)
        return cls((counts @ _SUCCESSES).clip(0, tries), tries)

    def __getitem__(self, rows: Ints) -> "Evidence":
        return Evidence(self.yes[rows], self.tries[rows])

    def scaled(self, by: Floats) -> "Evidence":
        return Evidence(self.yes * by, self.tries * by)


def chances(skills: Floats, extra: Floats | float = USUAL_EXTRA_OUTS) -> Floats:
    """What a plate appearance yields on average, as (..., tallies), from the log-odds of each skill."""
    forks, log_yes = skills[..., :-1], special.log_expit(skills[..., :-1])
    result: Floats = np.exp(log_yes @ _YES + (log_yes - forks) @ _NO)
    runners = result @ _RUNNERS
    result[..., EARNED_RUN] = result[..., HOMER] + runners * special.expit(skills[..., -1])
    result[..., OUT_MADE] = result @ _BATTERS_OUT + extra * runners
    return result
