"""The ten ways a plate appearance ends, the skills that choose among them, and the stats that they add up to."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from stats.arrays import Flags, Floats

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
