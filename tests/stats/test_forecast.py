import numpy as np
import pytest
import scipy.integrate
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from stats.belief import Beta, Gamma
from stats.compare import Difference
from stats.forecast import Finish, successes_needed, trials_until_sure
from stats.update import league_prior

PRIOR = league_prior()
lines = st.integers(0, 15_000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((12, 30), (45, 150)),
        ((0, 1), (1, 1)),
        ((1, 2), (4256, 14053)),
        ((4256, 14053), (3771, 12364)),
        ((0, 54), (9, 20)),
    ],
)
def test_difference_against_adaptive_quadrature(first, second):
    a, b = (scipy.stats.beta(50 + hits, 150 + at_bats - hits) for hits, at_bats in (first, second))

    def above(gap):
        return scipy.integrate.quad(
            lambda x: a.pdf(x) * b.cdf(x - gap), *a.interval(1 - 1e-12), points=[b.mean() + gap]
        )[0]

    difference = Difference(PRIOR.updated(*first), PRIOR.updated(*second))
    assert difference.chance_above() == approx(above(0), abs=1e-6)
    assert [above(end) for end in difference.interval()] == approx([0.975, 0.025], abs=1e-4)


@given(lines, lines)
def test_swapping_sides_swaps_the_chances(first, second):
    a, b = PRIOR.updated(*first), PRIOR.updated(*second)
    assert Difference(a, b).chance_above() + Difference(b, a).chance_above() == approx(1, abs=1e-6)
    assert Difference(a, b).chance_more(50) + Difference(b, a).chance_more(50) == approx(1)


@given(lines, st.integers(1, 700), st.integers(1, 999))
def test_needed_hits_are_the_fewest_that_print_as_the_target(line, remaining, target):
    finish = Finish(PRIOR, *line, remaining)
    hits = line[0] + successes_needed(target, line[0], finish.total)
    assert (2000 * hits + finish.total) // (2 * finish.total) >= target
    assert (2000 * (hits - 1) + finish.total) // (2 * finish.total) < target


def test_patience_is_the_first_at_bat_that_convinces():
    more = trials_until_sure(PRIOR, (10, 20), 0.5, 0.3, above=True)
    sure = [scipy.stats.beta(60 + n / 2, 160 + n / 2).sf(0.3) for n in (more - 1, more)]
    assert sure[0] < 0.9 <= sure[1]
    assert trials_until_sure(PRIOR, (28, 100), 0.28, 0.3, above=True) is None
    assert trials_until_sure(PRIOR, (400, 1000), 0.4, 0.3, above=True) == 0


def test_slugging_is_not_binomial():
    belief = Gamma(0.5, 600, 1.0, 4)
    future, bases = belief.future(400), np.arange(len(belief.future(400).pmf))
    assert belief.interval() == approx(scipy.stats.gamma(150, scale=0.5 / 150).interval(0.95))
    assert (future.mean, future.pmf @ (bases - 200) ** 2) == approx((200, 400 + 400**2 / 600), rel=1e-3)
    assert future.interval()[1] > Beta(0.5, 600).future(400).interval()[1]
