"""The fit, on seasons simulated from a model whose parameters are known."""

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit, logit

from scripts import fit, regression
from scripts.gamelines import GameLines
from stats.outcomes import AT_BATS, HITS, OUTCOMES, SKILLS, Evidence, chances
from stats.talent.inputs import PARK_MEASURES
from trueavg.baseball.box import Column
from trueavg.baseball.history import History, People, Team, Teams
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.baseball.stats import HITTING
from trueavg.model.estimates import Estimates

PLAYERS, YEARS, GAMES = 400, range(2001, 2013), 30
LEAGUE = logit(np.array([0.08, 0.2, 0.04, 0.3, 0.24, 0.1, 0.01, 0.015, 0.005, 0.3]))
SPREAD = np.array([0.3, 0.3, 0.4, 0.1, 0.1, 0.3, 0.3, 0.1, 0.3, 0])
AGEING, PARK = 0.02, 0.8
"""What a year adds to a hitter's log-odds of striking out, and a park's measure to those of a homer."""
STRIKEOUT, HOMER = SKILLS.index("strikeout"), SKILLS.index("homer")


def boxes(counts):
    his = dict(zip(OUTCOMES, np.moveaxis(counts, -1, 0), strict=True))
    box = np.zeros((*counts.shape[:-1], len(Column)), np.int16)
    box[..., Column.AB], box[..., Column.H] = (sum(his[name] for name in names) for names in (AT_BATS, HITS))
    columns = (Column.DOUBLES, Column.TRIPLES, Column.HR, Column.SO, Column.SF, Column.BB, Column.HBP, Column.SH)
    for column, name in zip(columns, (name for name in OUTCOMES if name not in ("single", "out")), strict=True):
        box[..., column] = his[name]
    return box


def simulate(random):
    """Hitters change parks each year. Returns the history, its game lines, and the last season's true chances."""
    talent, born = LEAGUE + SPREAD * random.normal(size=(PLAYERS, len(SKILLS))), random.integers(1974, 1984, PLAYERS)
    names, everyone, zeros = [f"p{i:04}" for i in range(PLAYERS)], np.arange(PLAYERS), np.zeros(PLAYERS, np.intp)
    people = People(names, names, names, names, born * 10_000, zeros, dict.fromkeys(Role, zeros > 0), zeros > 0, {})
    parks = np.vstack([random.normal(0, 0.15, (30, len(PARK_MEASURES))), np.zeros(len(PARK_MEASURES))])
    seasons, games = {}, []
    for year in YEARS:
        team, skills = random.integers(0, 30, PLAYERS), talent.copy()
        skills[:, STRIKEOUT] += AGEING * (born.mean() - born)
        skills[:, HOMER] += PARK * parks[team, PARK_MEASURES.index("homers")]
        lines = boxes(random.multinomial(18, chances(skills)[:, : len(OUTCOMES)], (GAMES, PLAYERS)))
        seasons[year] = Season(
            year, True, Role.HITTER, everyone, lines.sum(axis=0, dtype=np.int16), zeros, zeros, team, team
        )
        days = np.datetime64(f"{year}-04-02") + np.timedelta64(6, "D") * np.arange(GAMES).repeat(PLAYERS)
        where = np.tile(team.astype(str), GAMES), days.astype(str)
        games.append(GameLines(seasons[year], days, np.tile(everyone, GAMES), lines.reshape(-1, len(Column)), *where))
    teams = Teams([Team(str(i), str(i), str(i)) for i in range(30)], parks, {}, np.full(31, 162))
    return History(people, teams, seasons, YEARS[-1]), games, chances(skills)


@pytest.mark.slow
def test_the_fit_recovers_what_made_the_seasons():
    history, games, truth = simulate(np.random.default_rng(7))
    fitted = fit.fit(history, games[-5:-1], YEARS[-2])
    assert fitted.before["new park homers"][HOMER] == approx(PARK, abs=0.1)
    assert fitted.before["new park homers"][STRIKEOUT] == approx(0, abs=0.05)
    assert fitted.league_warming[:4] == approx([0] * 4, abs=0.06)

    # On a season that it has not seen, the estimates are unbiased and their ranges hold the true talent.
    estimates = Estimates.of(history, games[-1].cut("05-31")[0], np.arange(PLAYERS), fitted)
    held = []
    for stat in (HITTING[key] for key in ("k", "bb", "hr", "slg")):
        true, estimated = stat.rate(truth), stat.rate(estimates.now)
        assert np.polyfit(estimated, true, 1)[0] == approx(1, abs=0.1), stat.key
        assert np.corrcoef(estimated, true)[0, 1] > 0.9, stat.key
        ranges = np.array([belief.interval() for belief in estimates.believed(stat)])
        held.append(np.mean((ranges[:, 0] < true) & (true < ranges[:, 1])))
    assert np.median(held) == approx(0.95, abs=0.03)  # Four small seasons pin down any one stat's range only roughly.


def test_a_regression_that_has_not_converged_is_an_error(monkeypatch):
    monkeypatch.setattr(regression, "MOST_STEPS", 1)
    tries = np.full((50, len(SKILLS)), 400.0)
    with pytest.raises(ArithmeticError, match="did not converge"):
        regression.regress({"all": {"x": np.ones((50, 1))}}, np.zeros(tries.shape), Evidence(tries / 20, tries))


def test_the_regression_recovers_known_weights():
    random = np.random.default_rng(1)
    x, tries = random.normal(size=(4000, 1)), np.full((4000, len(SKILLS)), 400)
    truth = np.linspace(-0.4, 0.4, len(SKILLS))
    target = Evidence(random.binomial(tries, expit(-1 + x * truth)), tries)
    assert regression.regress({"all": {"x": x}}, np.full(tries.shape, -1.0), target).weights["x"] == approx(
        truth, abs=0.01
    )
