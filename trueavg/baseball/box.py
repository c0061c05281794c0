"""A batting line as a box score counts it."""

from collections.abc import Mapping
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Flags, Floats
from stats.outcomes import OUTCOMES

Box = NDArray[np.int16]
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

    @property
    def heading(self) -> str:
        """As Lahman and Retrosheet write it."""
        return {"DOUBLES": "2B", "TRIPLES": "3B"}.get(self.name, self.name)


UNRECORDED = -1
"""In place of a count that nobody kept."""
NO_LINE = (0,) * len(Column)
_COLUMNS = tuple(Column)
_MOST_IN_A_SEASON = 2000
_TRIPS = [Column.AB, Column.SF, Column.BB, Column.HBP, Column.SH]
_OPTIONAL = {"strikeout": Column.SO, "sac_fly": Column.SF, "hit_by_pitch": Column.HBP, "bunt": Column.SH}


def checked(counts: Mapping[Column, int | None]) -> tuple[int, ...]:
    """A line in the order of `Column`. Raises ValueError if it is impossible."""
    box = tuple(UNRECORDED if (count := counts.get(column)) is None else count for column in _COLUMNS)
    long_hits = box[Column.DOUBLES] + box[Column.TRIPLES] + box[Column.HR]
    if max(box) > _MOST_IN_A_SEASON or not long_hits <= box[Column.H] <= box[Column.AB] - max(box[Column.SO], 0):
        raise ValueError("a batting line doesn't add up")
    return box


def hits_and_at_bats(box: Box) -> tuple[int, int]:
    return int(box[Column.H]), int(box[Column.AB])


def plate_appearances(box: Box) -> Floats:
    return np.asarray(box[..., _TRIPS].clip(0).sum(axis=-1), float)


def outcomes(box: Box) -> Floats:
    """Counts, as (..., outcomes)."""
    counts = box.clip(0).astype(float)
    his = {column: counts[..., column] for column in Column}
    named = {
        "single": his[Column.H] - his[Column.DOUBLES] - his[Column.TRIPLES] - his[Column.HR],
        "double": his[Column.DOUBLES],
        "triple": his[Column.TRIPLES],
        "homer": his[Column.HR],
        "out": his[Column.AB] - his[Column.H] - his[Column.SO],
        "walk": his[Column.BB],
        **{outcome: his[column] for outcome, column in _OPTIONAL.items()},
    }
    return np.stack([named[outcome] for outcome in OUTCOMES], axis=-1)


def unrecorded(box: Box) -> Flags:
    """Which outcomes nobody counted, as (..., outcomes)."""
    flags = np.zeros((*box.shape[:-1], len(OUTCOMES)), bool)
    for outcome, column in _OPTIONAL.items():
        flags[..., OUTCOMES.index(outcome)] = box[..., column] == UNRECORDED
    return flags
