import pytest
from pytest import approx

from stats.matchup import hit_in_game
from trueavg.commands.matchup.question import Matchup


def matchup(terminal, *words):
    return terminal("matchup", *words, "--season", 2024, "--json")


def test_both_players_count(terminal):
    contact, power = matchup(terminal, "Arraez", "Skubal"), matchup(terminal, "Judge", "Skubal")
    soft = matchup(terminal, "Judge", "Patrick Corbin")
    assert contact["strikeout"] < 0.12 < 0.28 < power["strikeout"] and power["homer"] > 3 * contact["homer"]
    assert soft["on_base"] > power["on_base"] + 0.05
    assert power["league"] == approx({"hit": 0.218, "on_base": 0.311, "strikeout": 0.226, "homer": 0.030}, abs=0.006)


@pytest.mark.parametrize(
    ("names", "batter"),
    [
        (("Skubal", "Judge"), "Aaron Judge"),
        (("Skubal", "Ohtani"), "Shohei Ohtani"),
        (("Ohtani", "Judge"), "Aaron Judge"),
        (("Ohtani", "Skubal"), "Shohei Ohtani"),
    ],
)
def test_the_order_is_put_right(terminal, names, batter):
    assert terminal("matchup", *names, "--season", 2023, "--json")["batter"] == batter


def test_a_record_changes_little(terminal):
    plain, owned = matchup(terminal, "Judge", "Skubal"), matchup(terminal, "Judge", "Skubal", "--line", "8-for-15")
    assert 0.002 < owned["hit"] - plain["hit"] < 0.008 and owned["strikeout"] == approx(plain["strikeout"])


def test_an_average_starter_has_a_hit_in_about_two_games_of_three():
    assert hit_in_game(0.222, 0.222, 1) == approx(0.64, abs=0.015)


async def test_their_record_comes_from_mlb_and_is_an_extra(ask, mlb):
    assert "8-for-15, 2 HR against him" in (await ask(Matchup("judge", "Ace Fenway"))).card().text
    mlb.fault = lambda path: (500, b"") if "vsPlayer" in path else None
    result = (await ask(Matchup("Hot Rookie", "Ace Fenway"))).json()
    assert result["record"] is None and 0.15 < result["hit"] < 0.3


@pytest.mark.parametrize(
    ("names", "message"), [(("Ohtani", "Ohtani"), "Both"), (("Judge", "Juan Soto"), "try /compare")]
)
def test_refusals(terminal, names, message):
    assert message in terminal("matchup", *names, fails=True)


def test_retired_players_meet_in_the_last_season_that_both_played_those_roles(terminal):
    assert terminal("matchup", "Ty Cobb", "Babe Ruth", "--json")["season"] == 1921
