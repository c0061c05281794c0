"""What batted-ball types and minor-league lines add to the estimate.

This is a second regression, on what the first one missed. Every feature is zero for a player who lacks the evidence,
so he keeps the first one's estimate.
"""

from dataclasses import dataclass

import numpy as np

from stats.arrays import Floats, Ints
from stats.talent.parameters import Terms

CONTACT = ("pop-ups", "ground balls")
"""Shares of batted balls. The rest are flies and line drives."""
MINORS = ("average", "strikeouts", "walks", "power", "balls in play", "Triple-A")
_CONTACT_SHRINK = np.array([80, 32])
_SEASON_SHRINK = 150
_MINORS_SHRINK, _MINORS_FADE = 250, 500
"""The plate appearances at which minor-league lines count half: in the minors, and then in the majors."""


@dataclass(frozen=True, eq=False)
class Pooled:
    """Evidence summed over seasons, each against its own league."""

    size: Floats
    """Batted balls or plate appearances, as (players, 1)."""
    excess: Floats
    """That times his edge in each measure, as (players, measures)."""

    def __add__(self, other: "Pooled") -> "Pooled":
        return Pooled(self.size + other.size, self.excess + other.excess)

    def __getitem__(self, rows: Ints) -> "Pooled":
        return Pooled(self.size[rows], self.excess[rows])


@dataclass(frozen=True, eq=False)
class ExtraInputs:
    earlier_contact: Pooled
    contact_so_far: Pooled
    minors: Pooled
    years_past_prime: Floats
    in_majors: Floats
    """His faded plate appearances before this season. These two are (players, 1)."""

    def take(self, rows: Ints) -> "ExtraInputs":
        pooled = self.earlier_contact[rows], self.contact_so_far[rows], self.minors[rows]
        return ExtraInputs(*pooled, self.years_past_prime[rows], self.in_majors[rows])


def extra_terms(inputs: ExtraInputs, edge: Floats, played: Floats | None) -> Terms:
    """`edge` is the first estimate's over the league. With no plate appearances `played`, it is before the season."""
    contact = inputs.earlier_contact if played is None else inputs.earlier_contact + inputs.contact_so_far
    kinds, seen = contact.excess / (contact.size + _CONTACT_SHRINK), contact.size / (contact.size + _CONTACT_SHRINK[0])
    lately = inputs.contact_so_far.excess / (inputs.contact_so_far.size + _SEASON_SHRINK) * (played is not None)
    in_majors = inputs.in_majors + (0 if played is None else played[:, None])
    weight = _MINORS_FADE / (_MINORS_FADE + in_majors) / (inputs.minors.size + _MINORS_SHRINK)
    lines, known = inputs.minors.excess * weight, inputs.minors.size * weight
    return {
        "contact": {
            **{name: kinds[:, [i]] for i, name in enumerate(CONTACT)},
            **{f"{name} this season": lately[:, [i]] for i, name in enumerate(CONTACT)},
            "edge by contact": seen * edge,
        },
        "minors": {
            **{f"minors' {name}": lines[:, [i]] for i, name in enumerate(MINORS)},
            "in the minors": known,
            "age in the minors": known * inputs.years_past_prime,
            "edge by minors": known * edge,
        },
    }
