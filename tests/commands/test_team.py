import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import betabinom

from tests.fakes.small_league import YANKEES
from trueavg.commands.hot.question import Hot
from trueavg.commands.odds.question import Odds
from trueavg.commands.team.question import TeamQuestion
from trueavg.errors import UserError
from trueavg.model.team_season import typed_team
from trueavg.sources import bundle


@pytest.mark.parametrize(
    ("team", "year", "record"),
    [("Mariners", 2001, (116, 46)), ("Mets", 1962, (40, 120)), ("Expos", 1994, (74, 40)), ("LAD", 2020, (43, 17))],
)
def test_a_finished_season(terminal, team, year, record):
    result = terminal("team", team, "--season", year, "--json")
    assert (result["wins"], result["losses"]) == record and result["finish"]["estimate"] == record[0]
    assert 0.05 < abs(result["estimate"] - 0.5) < abs(record[0] / sum(record) - 0.5)


@pytest.mark.parametrize("typed", ["12-3", "12–3", " 12 - 3 ", "12 and 3"])
def test_a_typed_record_against_scipy(terminal, typed):
    result, half = terminal("team", typed, "--wins", 90, "--json"), bundle.parameters().teams.plain_strength / 2
    assert result["chance"] == approx(betabinom(147, half + 12, half + 3).sf(77))


@given(st.integers(0, 80), st.integers(1, 80), st.integers(1, 162))
def test_a_win_for_a_loss_never_hurts(wins, losses, target):
    worse, better = (typed_team(wins + i, losses - i, bundle.parameters().teams).outlook(target) for i in (0, 1))
    assert better.chance >= worse.chance - 1e-12 and better.mean > worse.mean


async def test_run_differential_counts(ask, mlb, open_store):
    earned = (await ask(TeamQuestion("Yankees"))).json()
    mlb.records[2027][YANKEES], mlb.seconds = (21, 9, 120, 130), mlb.seconds + 7200
    lucky = (await ask(TeamQuestion("Yankees"), open_store())).json()
    assert lucky["wins"] == earned["wins"] == 21 and lucky["estimate"] < earned["estimate"] - 0.02


async def test_a_record_that_mlb_drops_is_kept(ask, mlb, open_store):
    await ask(TeamQuestion("Yankees"))
    mlb.records[2027][YANKEES], mlb.seconds = (0, 0, 0, 0), mlb.seconds + 7200
    assert (await ask(TeamQuestion("Yankees"), open_store())).json()["wins"] == 21


async def test_other_commands_agree(ask):
    team = (await ask(TeamQuestion("Yankees", wins=95))).json()
    assert (await ask(Odds("Yankees", "95 w"))).json()["chance"] == team["chance"]
    assert (await ask(Hot(role="team"))).json()["teams"][0]["estimate"] == team["estimate"]


def test_a_former_long_name_is_no_rival(terminal):
    assert terminal("team", "Angels", "--json")["team"] == "LAA"


def test_the_hosts_team_is_the_default(terminal, monkeypatch):
    assert "Which team" in terminal("team", fails=True)
    monkeypatch.setenv("TRUEAVG_TEAM", "Mariners")
    assert terminal("team", "--json")["team"] == "SEA"


@pytest.mark.parametrize("words", [["100-100"], ["Zzyzx"], ["Mariners", "--season", 1950], ["12-3", "--wins", 200]])
def test_refusals(terminal, words):
    assert terminal("team", *words, fails=True)


@pytest.mark.parametrize("record", [None, (400, 9, 170, 120)])
async def test_a_team_that_the_standings_lack_or_garble(ask, mlb, record):
    del mlb.records[2027][147]
    mlb.records[2027] |= {147: record} if record else {}
    with pytest.raises(UserError, match="standings lack the Yankees"):
        await ask(TeamQuestion("Yankees"))
