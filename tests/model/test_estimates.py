from dataclasses import replace

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.special import expit, logit

from scripts.eras import score_stars
from stats.outcomes import HOMER, TALLIES, Evidence, chances
from trueavg.baseball.box import Column
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, HITTING
from trueavg.model.estimates import Estimates
from trueavg.model.league import old_league
from trueavg.sources import bundle


def estimates(season, history=None):
    return Estimates.of(
        history or bundle.history(), season, np.arange(len(season.person)), bundle.parameters().players[Role.HITTER]
    )


def test_parameters_for_other_skills_are_refused(tmp_path):
    path = tmp_path / "parameters.json"
    path.write_text(bundle.PARAMETERS.read_text().replace('"walk", "strikeout"', '"strikeout", "walk"', 1))
    with pytest.raises(msgspec.ValidationError, match="fit them again"):
        bundle.parameters(path)


@given(st.lists(st.integers(1, 300), min_size=10, max_size=10))
def test_skills_and_outcomes_say_the_same_thing(counts):
    tallies = np.array([*counts, counts[HOMER] + 1, 0], float)  # One runner scores.
    evidence = Evidence.of(tallies, np.zeros(len(TALLIES), bool), 0)
    assert chances(logit(evidence.yes / evidence.tries))[:-1] == approx(tallies[:-1] / sum(counts))


def test_only_earlier_seasons_feed_the_prior():
    history = bundle.history()
    season = history.seasons[2013]
    cut = replace(history, seasons={year: old for year, old in history.seasons.items() if year < 2013})
    assert estimates(replace(season, box=season.box * 0), cut).before == approx(estimates(season).before, abs=1e-15)


def test_on_opening_day_the_estimate_is_the_prior():
    season = bundle.history().seasons[2024]
    opening = estimates(replace(season, final=False, box=season.box * 0))
    assert opening.now == approx(opening.before)


@pytest.mark.parametrize("year", [1871, 1884, 1899, 1914, 1932, 1954, 1982, 2020, 2021, 2025])
def test_every_era_gives_sane_estimates(year):
    result = estimates(bundle.history().seasons[year])
    regulars = result.season.specialists & (result.season.column(Column.AB) > 100)
    assert np.isfinite(result.now).all() and AVG.rate(result.now).max() < 0.4
    believed = np.average(AVG.rate(result.now)[regulars], weights=result.season.column(Column.AB)[regulars])
    assert believed == approx(AVG.rate(result.counts[regulars].sum(axis=0)), abs=0.015)


def test_reasons_add_up_to_the_estimate():
    result = estimates(bundle.history().seasons[2025])
    for stat in HITTING.values():
        assert sum(result.reasons(stat, 100).values()) == approx(stat.rate(result.now[100]))


def test_no_estimate_lies_far_outside_both_his_line_and_his_prior():
    """Every bundled player, season and stat. The league's shift is the one that position players' own totals show."""
    history, wild = bundle.history(), []
    for season in history.seasons.values():
        result = estimates(season)
        league, seen = expit(result.priors.league), season.leagues.rates[season.circuit]
        for stat in HITTING.values():
            trials = stat.trials(result.counts)
            prior = stat.rate(result.before)
            adjusted = prior * stat.rate(chances(logit(seen))) / stat.rate(chances(logit(league)))
            anchors = np.array([stat.successes(result.counts) / np.maximum(trials, 1), prior, adjusted])
            now = stat.rate(result.now)
            outside = np.maximum(anchors.min(axis=0) - now, now - anchors.max(axis=0))
            rows = np.flatnonzero((outside > 1.5 * stat.step) & (trials > 0) & stat.knowable(season.unrecorded))
            wild += [(history.people.name(season.person[row]), season.year, stat.key) for row in rows]
    assert not wild


@pytest.mark.parametrize("role", Role)
def test_old_stars_live_up_to_our_estimates(role):
    for era, scores in score_stars(bundle.history().of(role), bundle.parameters().players[role]).items():
        for (miss, error, held), slack in zip(scores, (5, 15), strict=True):
            assert era == "Since 2000" or (abs(miss) < max(slack, 2.5 * error) and held > 88), era


def test_a_hurt_star_is_not_marked_down_for_playing_little(terminal):
    trout = terminal("player", "Trout 2021", "--json")
    assert trout["estimate"] > trout["expected"] - 0.007  # He also struck out more.


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("year", [1871, 1884, 1943, 2020])
def test_an_old_seasons_kept_regulars_are_estimated_as_anyone_is(role, year):
    history, parameters = bundle.history().of(role), bundle.parameters().players[role]
    regulars, everyone = (old_league(history, year, parameters, only) for only in (True, False))
    rows, found = everyone.season.find(regulars.season.person)
    assert found.all() and regulars.now == approx(everyone.now[rows], abs=1e-6)
