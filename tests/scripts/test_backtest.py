"""The figures in docs/accuracy.md. These keep that page true, and are no targets."""

import json
import subprocess
import sys

import pytest
from pytest import approx

from scripts import backtest, gamelines
from scripts.player_scores import Cases
from tests.paths import ROOT, SHARED, needs_shared
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import STATS
from trueavg.sources import bundle

pytestmark = [pytest.mark.slow, needs_shared]


def test_the_headline_figures():
    command = [sys.executable, "-m", "scripts.backtest", SHARED, "--json"]
    scores = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    assert scores["hitters"]["avg"] == approx(14.66, abs=0.02)
    pitchers = [scores["pitchers"][key] for key in ("era", "whip", "k", "bb")]
    assert pitchers == approx([0.649, 0.115, 3.04, 1.29], rel=0.005)
    assert scores["teams"]["wins"] == approx(8.12, abs=0.01)
    assert (scores["splits"]["cases"], scores["splits"]["avg"]) == (40_155, approx(16.78, abs=0.01))
    assert scores["chances"] == approx({"hit": 29.3, "strikeout": 155.9, "homer": 33.2, "on_base": 35.3}, abs=0.1)


@pytest.mark.parametrize(("role", "count", "slack"), [(Role.HITTER, 9007, 0.02), (Role.PITCHER, 7679, 0.03)])
def test_the_published_cases_and_coverage(role, count, slack):
    history, parameters = bundle.history().of(role), bundle.parameters(backtest.HELD_OUT).players[role]
    years = backtest.SEASONS
    cases = Cases.of(
        history,
        [gamelines.read(SHARED, year, history) for year in years],
        backtest.DATES,
        dict.fromkeys(years, parameters),
    )
    assert len(cases.rest) == count
    for stat in STATS[role].values():
        assert cases.held(stat).mean(axis=0) == approx([0.5, 0.8, 0.95], abs=slack), stat.key
