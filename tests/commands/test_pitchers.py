"""Pitchers, against the record books and through a loopback MLB."""

import pytest
from pytest import approx

from tests.fakes.small_league import APRIL, named, schedule_season
from trueavg.commands.hot.question import Hot
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.commands.team.question import TeamQuestion
from trueavg.errors import UserError
from trueavg.lookup.innings import read_pitching_line


@pytest.mark.parametrize(
    ("name", "stat", "observed"),
    [
        ("Bob Gibson 1968", "era", 1.12),
        ("Pedro Martinez 2000", "whip", 0.74),
        ("Pedro Martinez 2000", "avg", 0.167),
        ("Gerrit Cole 2019", "k", 0.399),
        ("Cliff Lee 2010", "era", 3.18),  # Traded.
        ("Old Hoss Radbourn 1884", "era", 1.38),
    ],
)
def test_a_pitchers_name_means_his_pitching(terminal, name, stat, observed):
    result = terminal("player", name, "--stat", stat, "--json")
    assert result["role"] == "pitcher" and result["observed"] == approx(observed, rel=0.005)
    assert result["low"] < result["estimate"] < result["high"]


def test_fip_is_near_the_published_one(terminal):
    assert terminal("player", "Skubal 2025", "--json")["fip"] == approx(2.45, abs=0.03)


def test_role_or_stat_picks_the_other_side(terminal):
    def role(*words):
        return terminal("player", *words, "--json")["role"]

    assert role("Ohtani 2022") == role("Bumgarner 2014", "--stat", "slg") == "hitter"
    assert role("Ohtani 2022", "--stat", "era") == role("Ohtani 2022", "--role", "pitcher") == "pitcher"
    assert "for pitchers" in terminal("player", "Ohtani", "--stat", "era", "--role", "hitter", fails=True)


async def test_ohtani_has_a_button_to_his_pitching(ask):
    link = next(link for link in (await ask(Player("Ohtani", 2022))).card().buttons if "itching" in link.label)
    assert (await ask(link.question)).json()["observed"] == approx(2.33, abs=0.005)


@pytest.mark.parametrize("name", ["Wade Boggs", "Jose Canseco", "Ichiro", "Miguel Rojas 2025"])
def test_a_position_player_is_a_poor_pitcher(terminal, name):
    assert 5.5 < terminal("player", name, "--role", "pitcher", "--json")["estimate"] < 11


async def test_no_outs_recorded(ask):
    answer = await ask(Player("Cold Catcher", stat="era"))
    assert answer.json()["observed"] is None and answer.json()["earned_runs"] == 3
    assert "inf" not in answer.card().text and "nan" not in answer.card("why").text


@pytest.mark.parametrize(
    "typed",
    ["4 ER in 24.1 IP", "4er/24.1ip", "24.1 IP, 4 ER", "4 earned runs in 24 1/3 innings", "1.48 ERA in 24.1 IP"],
)
def test_typed_lines(terminal, typed):
    result = terminal("player", typed, "--json")
    assert (result["earned_runs"], result["outs"]) == (4, 73) and 1.48 < result["estimate"] < 4.2


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        *[(f"3 ER in {third} IP", (3, 2)) for third in ("2/3", "⅔", ".2", "0.2")],
        *[(f"2 ER in {five} innings", (2, 17)) for five in ("5-2/3", "5 and 2/3", "5⅔", "5 2/3", "5,2")],
        ("1,096 ER in 2,827.1 IP", (1096, 8482)),
        ("6 IP, 3 runs, 2 unearned", (1, 18)),
        ("one run in 7 innings", (1, 21)),
        ("1.50 in 24 IP", (4, 72)),
        ("IP: 24.1 ER: 4", (4, 73)),
        ("2 ER in 5+ IP", (2, 15)),
    ],
)
def test_innings_as_fans_write_them(typed, line):
    assert read_pitching_line(typed) == line


def test_a_pitchers_streak(terminal):
    result = terminal("player", "Skubal 2025", "--streak", "10 ER in 8 IP", "--json")
    assert result["stat"] == "era" and result["last"]["estimate_before"] < result["estimate"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["player", "Judge", "--stat", "era", "--season", 2025], "Aaron Judge never pitched"),
        (["compare", "Skubal", "12-for-30"], "/matchup"),
        (["odds", "Skubal", "--target", "20 wins"], "only on a team's wins"),
        (["player", "Skubal 4 ER in 24 IP", "--streak", "2-for-25"], "Type his name"),
    ],
)
def test_no_other_player_or_role_stands_in(terminal, words, message):
    assert message in terminal(*words, fails=True)


def test_a_two_way_player_takes_the_others_role(terminal):
    assert terminal("compare", "Ohtani", "Skubal", "--season", 2023, "--json")["role"] == "pitcher"


@pytest.mark.parametrize("typed", ["4 ER in 24.5 IP", "1.50 ERA", "4 ER in 999999 IP"])
def test_lines_that_cannot_be_read(terminal, typed):
    assert terminal("player", typed, fails=True)


async def test_a_hot_start_is_partly_believed(ask):
    ace, other = [(await ask(Player(name))).json() for name in ("Ace Fenway", "Buck Fenway")]
    assert (ace["observed"], other["observed"]) == (1.5, 4.5)
    assert 2.5 < ace["estimate"] < ace["expected"] and ace["estimate"] < other["estimate"]


async def test_last_and_through_count_his_own_games(ask):
    assert (await ask(Player("Ace Fenway", through="April 10"))).json()["outs"] == 36
    assert "1.50 in 18 IP" in (await ask(Player("Ace Fenway", last=3))).card().text


async def test_the_list_counts_batters_faced(ask):
    async def listed(least):
        return {p["name"] for p in (await ask(Hot(role="pitcher", min_at_bats=least, limit=0))).json()["players"]}

    assert "Long Relief" in await listed(48) - await listed(49)


async def test_a_starter_has_more_innings_ahead_than_a_reliever(ask, mlb):
    schedule_season(mlb)
    starter, reliever = [(await ask(Odds(name))).json()["remaining"] / 3 for name in ("Ace Fenway", "Long Relief")]
    assert 70 < starter < 125 and 15 < reliever < 50


@pytest.mark.parametrize("failure", [(500, b""), (200, b"<html>"), (200, {"stats": "none"})])
async def test_hitters_answer_when_pitching_and_standings_fail(ask, mlb, failure):
    mlb.fault = lambda path: failure if "group=pitching" in path or "standings" in path else None
    for question in (Player("Skubal"), TeamQuestion("Yankees")):
        assert "This is 2025, not" in (await ask(question)).card().footer
    with pytest.raises(UserError):
        await ask(Player("Ace Fenway"))
    assert (await ask(Player("judge"))).json()["hits"] == 45


async def test_a_line_that_mlb_drops_is_kept(ask, mlb, open_store):
    before = (await ask(Player("Ace Fenway"))).json()["outs"]
    ace = named(mlb, "Ace Fenway")
    ace.outings = [outing for outing in ace.outings if outing[0] < APRIL[0]]
    mlb.seconds += 7200
    assert (await ask(Player("Ace Fenway"), open_store())).json()["outs"] == before == 108
