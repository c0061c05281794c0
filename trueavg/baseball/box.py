"""A line as a box score counts it. A pitcher's is what batters did against him, and a few columns more."""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Flags, Floats
from stats.outcomes import HITS, OUT, STRIKEOUT, TALLIES

Box = NDArray[np.signedinteger[Any]]
"""Its last axis is `Column`."""


class Column(IntEnum):
    AB = 0
    H = auto()
    DOUBLES = auto()
    TRIPLES = auto()
    HR = auto()
    SO = auto()
    SF = auto()
    BB = auto()
    HBP = auto()
    SH = auto()
    SB = auto()
    GIDP = auto()
    OUTS = auto()
    ER = auto()
    G = auto()
    GS = auto()
    GO = auto()
    AO = auto()
    """These two are outs on the ground, double plays counting twice, and in the air."""
    PITCHES = auto()
    STRIKES = auto()

    @property
    def heading(self) -> str:
        """As Lahman and Retrosheet write it."""
        return {"DOUBLES": "2B", "TRIPLES": "3B"}.get(self.name, self.name)


UNRECORDED = -1
"""In place of a count that nobody kept."""
NO_LINE = (0,) * len(Column)
_COLUMNS = tuple(Column)
_MOST_IN_A_SEASON = 9000
_TRIPS = [Column.AB, Column.SF, Column.BB, Column.HBP, Column.SH]
_DIRECT = {
    "double": Column.DOUBLES,
    "triple": Column.TRIPLES,
    "homer": Column.HR,
    "strikeout": Column.SO,
    "sac_fly": Column.SF,
    "walk": Column.BB,
    "hit_by_pitch": Column.HBP,
    "bunt": Column.SH,
    "earned_run": Column.ER,
    "out_made": Column.OUTS,
}
"""The tallies that have a column of their own."""
_SOURCES = [_DIRECT.get(tally, Column.H if tally == "single" else Column.AB) for tally in TALLIES]


def checked(counts: Mapping[Column, int | None]) -> tuple[int, ...]:
    """A line in the order of `Column`. Raises ValueError if it is impossible."""
    box = tuple(UNRECORDED if (count := counts.get(column)) is None else count for column in _COLUMNS)
    long_hits = max(box[Column.DOUBLES], 0) + max(box[Column.TRIPLES], 0) + box[Column.HR]
    if max(box) > _MOST_IN_A_SEASON or not long_hits <= box[Column.H] <= box[Column.AB] - max(box[Column.SO], 0):
        raise ValueError("a line doesn't add up")
    return box


def hits_and_at_bats(box: Box) -> tuple[int, int]:
    return int(box[Column.H]), int(box[Column.AB])


def plate_appearances(box: Box) -> Floats:
    return np.asarray(box[..., _TRIPS].clip(0).sum(axis=-1), float)


def outcomes(box: Box | Floats) -> Floats:
    """Counts, as (..., tallies)."""
    counts = box[..., _SOURCES].clip(0).astype(float)
    single, long_hits = TALLIES.index("single"), [TALLIES.index(hit) for hit in HITS[1:]]
    counts[..., OUT] -= counts[..., single] + counts[..., STRIKEOUT]
    counts[..., single] -= counts[..., long_hits].sum(axis=-1)
    return counts


def unrecorded(box: Box) -> Flags:
    """What nobody counted, as (..., tallies)."""
    return np.asarray(box[..., _SOURCES] == UNRECORDED)
