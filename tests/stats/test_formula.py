import numpy as np
import pytest
from pytest import approx

from stats.formula import Formula, Ratio
from stats.outcomes import OUTCOMES
from trueavg.baseball.stats import HITTING

JUDGE_2025 = np.array([94, 30, 2, 53, 160, 202, 7, 124, 7, 0, 0, 0], float)
ON_BASE, BASES = HITTING["obp"].ratios[0], HITTING["slg"].ratios[0]
WEIGHTED = Formula((Ratio({"walk": 0.69, "single": 0.89, "homer": 2.1}, OUTCOMES),))


def test_fractional_weights_are_not_truncated():
    assert WEIGHTED.line(JUDGE_2025) == (approx(0.69 * 124 + 0.89 * 94 + 2.1 * 53), 679)


def test_two_denominators():
    assert Formula((ON_BASE, BASES)).rate(JUDGE_2025) == approx(1.144, abs=5e-4)  # His OPS in the record books.


@pytest.mark.parametrize("formula", [*HITTING.values(), WEIGHTED, Formula((ON_BASE, BASES))])
def test_noise_against_simulated_seasons(formula):
    seasons = np.random.default_rng(1).multinomial(679, JUDGE_2025 / 679, 40_000).astype(float)
    assert formula.noise(JUDGE_2025) / formula.trials(JUDGE_2025) == approx(formula.rate(seasons).var(), rel=0.03)
