"""How often luck alone gives a stretch."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

SEASONS, AT_BATS = 1000, 550


@cache
def _luck() -> NDArray[np.float32]:
    return np.random.default_rng(1).random((AT_BATS, SEASONS), np.float32)


def chance_in_a_season(hits: int, at_bats: int, average: float) -> float:
    """Of a run of `at_bats` at least as far from `average` as this, on the same side. It may be up to 255 long."""
    run, total, summed, length = (_luck() < np.float32(average)).view(np.uint8), np.zeros(1, np.uint8), 0, 1
    starts = AT_BATS - at_bats + 1
    while summed < at_bats:  # Runs of 1, 2, 4 and so on add up to any length, far quicker than a running total.
        if at_bats & length:
            total, summed = total + run[summed : summed + starts], summed + length
        run, length = run[:-length] + run[length:], 2 * length
    found = total.max(axis=0) >= hits if hits > average * at_bats else total.min(axis=0) <= hits
    return float(found.mean())
