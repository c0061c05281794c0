import numpy as np
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from stats.belief import Beta
from stats.playing_time import SHARES, Recent, Usage, forecast, total
from trueavg.baseball.roles import Role
from trueavg.sources import bundle

shares = st.floats(0, 1.2)


@given(
    st.lists(shares, min_size=3, max_size=3), st.lists(shares, max_size=60), st.integers(20, 44), st.integers(1, 162)
)
def test_any_forecast_is_a_distribution(past, games, age, left):
    one, recent = np.ones(1), Recent.of([np.array(games)]) if games else None
    who = np.array([past]), age * one, 0 * one, one < 0, 0 * one
    usage = Usage(*who, len(games) * one, left * one, np.mean(games or 0) * one, recent)
    chances = forecast(usage, bundle.parameters().players[Role.HITTER].playing_time)[0]
    assert chances.min() >= 0 and chances.sum() == approx(1)


def test_a_total_with_known_playing_time_is_beta_binomial():
    future = total(Beta(0.25, 200), np.eye(len(SHARES))[7], 400 / SHARES[7])
    assert future.at_least(110) == approx(scipy.stats.betabinom(400, 50, 150).sf(109))
