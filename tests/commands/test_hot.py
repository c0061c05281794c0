from datetime import date

import pytest
from pytest import approx

from tests.fakes.small_league import APRIL
from tests.looks import legible_labels
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.question import Live
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.sources.store import DataStore


def test_hot_lists_batting_champions_and_knows_the_direction_of_good(terminal):
    def first(*words):
        return terminal("hot", *words, "--json")["players"][0]["name"]

    assert first("--season", 1980) == "George Brett"
    assert first("--season", 2018, "--view", "cold", "--min-at-bats", 450) == "Chris Davis"
    assert first("--season", 2025, "--stat", "k") == first("--season", 2024, "--view", "best") == "Luis Arraez"
    assert (
        first("--season", 1949, "--team", "Dodgers")
        == first("--season", 1949, "--team", "Brooklyn")
        == "Jackie Robinson"
    )


def test_hot_keeps_tiny_samples_out_of_old_seasons(terminal):
    assert terminal("hot", "--season", 1901, "--json")["players"][0]["name"] == "Nap Lajoie"
    assert "Josh Gibson .466" in terminal("hot", "--season", 1943)


async def test_hot(ask):
    everyone = (await ask(Hot(min_at_bats=20, limit=0))).json()["players"]
    assert len(everyone) == 27 and everyone[0]["name"] == "Hot Rookie" and everyone[-1]["name"] == "Cold Catcher"
    alone = (await ask(Player("judge"))).json()
    assert all(alone[key] == approx(value) for key, value in everyone[1].items())
    assert (await ask(Hot("best"))).json()["players"][0]["name"] in ("Aaron Judge", "Hot Rookie")
    card = (await ask(Hot("best", team="cubs"))).card()
    assert card.text.count("Wrigley") == 8 and legible_labels(card.chart)


async def test_hots_minimum_follows_the_calendar(ask, mlb):
    mlb.today = APRIL[2]
    assert (await ask(Hot())).json()["min_at_bats"] == 6
    mlb.today = APRIL[-1]
    assert (await ask(Hot())).json()["min_at_bats"] == 60


async def test_the_projected_best_needs_no_network(ask, mlb):
    mlb.today, offline = date(2027, 1, 4), DataStore(clock=mlb.clock)
    answered = await ask(Hot("best", None, "woba", 2027), offline)
    assert answered.json()["players"][0]["name"] == "Aaron Judge" and "records stop at 2025" in answered.card().footer
    assert (await ask(Odds("judge"), offline)).json()["season"] == 2027
    assert (await ask(Player("judge"), offline)).json()["next_season"]["season"] == 2027
    assert "don't have the date of Opening Day" in (await ask(Live("NYY"), offline)).card().text
    with pytest.raises(UserError, match="view best"):
        await ask(Hot(season=2027), offline)
