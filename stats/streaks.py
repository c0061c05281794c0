"""How often luck alone gives a stretch."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

SEASONS, AT_BATS = 1000, 550


@cache
def _luck() -> NDArray[np.float32]:
    return np.random.default_rng(1).random((AT_BATS, SEASONS), np.float32)


def chance_in_a_season(hits: int, at_bats: int, average: float) -> float:
    """Of a run of `at_bats` at least as far from `average` as this, on the same side."""
    totals = np.zeros((AT_BATS + 1, SEASONS), np.int16)
    np.cumsum(_luck() < np.float32(average), axis=0, dtype=np.int16, out=totals[1:])
    stretches = totals[at_bats:] - totals[:-at_bats]
    found = stretches.max(axis=0) >= hits if hits > average * at_bats else stretches.min(axis=0) <= hits
    return float(found.mean())
