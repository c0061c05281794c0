import numpy as np
import pytest
import scipy.integrate
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from stats.belief import Beta
from stats.forecast import Finish
from stats.update import Update, league_prior

lines = st.integers(1, 20_000).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))
priors = st.builds(league_prior, st.sampled_from(["beta", "normal"]), st.floats(0.05, 0.6), st.integers(1, 5000))


def test_ten_for_twenty():
    update = Update(league_prior(), 10, 20)
    assert (update.posterior.alpha, update.posterior.beta) == approx((60, 160))
    assert update.posterior.interval() == approx(scipy.stats.beta(60, 160).interval(0.95))
    assert update.posterior.interval() == approx((0.216, 0.333), abs=5e-4)
    assert update.posterior.chance_above(0.3) == approx(0.18, abs=5e-3)
    assert update.data_share == approx(20 / 220)
    assert update.tail == approx(scipy.stats.betabinom(20, 50, 150).sf(9))


@pytest.mark.parametrize(("hits", "at_bats", "estimate"), [(9, 20, 0.263), (0, 20, 0.242), (3, 3, 0.261)])
def test_normal_model(hits, at_bats, estimate):
    assert Update(league_prior("normal"), hits, at_bats).posterior.mean == approx(estimate, abs=5e-4)


def test_iglesias():
    update = Update(league_prior("normal"), 9, 20)
    assert update.likelihood.sd == approx(0.111, abs=5e-4)
    assert 1 - update.data_share == approx(0.96, abs=5e-3)
    assert Finish(update.posterior, 9, 20, 330).mean == approx(0.274, abs=5e-4)


@pytest.mark.parametrize("model", ["beta", "normal"])
@pytest.mark.parametrize(("hits", "at_bats"), [(0, 1), (10, 20), (0, 54), (4256, 14053)])
def test_posterior_is_prior_times_likelihood(model, hits, at_bats):
    x = np.linspace(0, 1, 20_001)
    if model == "beta":
        product = scipy.stats.beta.pdf(x, 50, 150) * scipy.stats.binom.pmf(hits, at_bats, x)
    else:
        y = hits / at_bats
        error = (max(y * (1 - y), 0.255 * 0.745) / at_bats) ** 0.5
        product = scipy.stats.norm.pdf(x, 0.255, 0.023) * scipy.stats.norm.pdf(y, x, error)
    density = product / scipy.integrate.simpson(product, x=x)
    posterior = Update(league_prior(model), hits, at_bats).posterior
    assert posterior.pdf(x) == approx(density, abs=1e-5)
    assert posterior.mean == approx(scipy.integrate.simpson(x * density, x=x))
    assert posterior.chance_above(0.3) == approx(scipy.integrate.simpson(density[6000:], x=x[6000:]), abs=1e-6)


def test_future_hits_are_beta_binomial():
    assert Beta(60 / 220, 220).future(500).pmf == approx(scipy.stats.betabinom(500, 60, 160).pmf(np.arange(501)))


def test_normal_future_includes_doubt_about_talent():
    future, hits = league_prior("normal").future(400), np.arange(401)
    assert future.mean == approx(102)
    assert future.pmf @ (hits - 102) ** 2 == approx(400 * (0.255 * 0.745 - 0.023**2) + 400**2 * 0.023**2)


@pytest.mark.parametrize("level", [0.5, 0.8, 0.95])
def test_count_ranges_hold_their_level_on_average(level):
    futures = [Beta(0.26, 700).future(trials) for trials in range(100, 600, 7)]
    held = [future.pmf[low : high + 1].sum() for future in futures for low, high in [future.interval(level)]]
    assert np.mean(held) == approx(level, abs=0.007)


@given(priors, lines)
def test_estimate_lies_between_prior_and_data(prior, line):
    update = Update(prior, *line)
    low, high = sorted([prior.mean, update.observed])
    assert low - 1e-12 <= update.posterior.mean <= high + 1e-12
    assert 0 <= update.posterior.interval()[0] <= update.posterior.interval()[1] <= 1


@given(priors, lines)
def test_estimate_rises_with_hits(prior, line):
    hits, at_bats = max(line[0], 1), line[1]
    assert prior.updated(hits, at_bats).mean > prior.updated(hits - 1, at_bats).mean


def test_errors_name_the_argument():
    with pytest.raises(ValueError, match="successes must lie between 0 and 20"):
        league_prior().updated(21, 20)
    with pytest.raises(ValueError, match="mean must lie between 0 and 1"):
        league_prior(mean=1.2)
