import pytest
import scipy.stats
from pytest import approx

from tests.fakes.small_league import APRIL, YANKEES, named
from tests.looks import legible_labels
from trueavg.commands.odds.question import Odds


def test_odds_for_a_line(terminal):
    words = ["odds", "20-for-50", "--remaining", 500, "--target"]
    assert terminal(*words, ".300", "--json")["chance"] == approx(0.3904, abs=5e-5)
    assert terminal(*words, "400", "--json")["chance"] == approx(0.000571, abs=5e-7)
    assert "about 1 in 1,750" in terminal(*words, ".400")
    text = terminal("odds", "20 for 50")
    assert "550 at-bat season" in text and "145-for-500" in text


def test_only_arithmetic_is_certain(terminal):
    assert "no chance" in terminal("odds", "100-for-540", "--remaining", 10)
    assert "certain" in terminal("odds", "200-for-540", "--remaining", 10)
    assert "over 99% chance" in terminal("odds", "200-for-540")


def test_a_finished_season_gets_the_fact(terminal):
    text = terminal("odds", "Ted Williams", "--season", 1941, "--target", ".400")
    assert text.startswith("Ted Williams finished 1941 at .406, reaching .400") and "%" not in text


async def test_odds_for_a_player_come_from_the_schedule(ask, season):
    answered = await ask(Odds("judge", home_runs=50))
    result, card = answered.json(), answered.card()
    assert "100 games left on the schedule" in answered.card("why").text and 300 < result["remaining"] < 400
    assert "He has 15, on pace for 65" in card.text and 15 < result["home_runs"]["expected"] < 65
    assert "50 or more" in legible_labels(card.chart) and card.title.endswith("chance to reach 50 home runs in 2027")
    assert ".300 or better" in legible_labels((await ask(Odds("judge"))).card().chart)


async def test_a_call_up_is_not_taken_for_a_part_timer(ask, season, mlb):
    for name, days in (("Late Arrival", APRIL[-8:]), ("Bench Warmer", APRIL[1::4])):
        player = mlb.add(name, YANKEES)
        for day in days:
            player.play(day, 2, 4)
    late, bench = [(await ask(Odds(name))).json()["remaining"] for name in ("Late Arrival", "Bench Warmer")]
    assert late > 1.3 * bench


async def test_a_regular_who_missed_weeks_is_still_a_regular(ask, season, mlb):
    player = named(mlb, "Abe Pinstripe")
    player.games = [game for game in player.games if not APRIL[3] < game[0] < APRIL[-8]]
    back, healthy = [(await ask(Odds(f"{name} Pinstripe"))).json()["remaining"] for name in ("Abe", "Bo")]
    assert 0.75 * healthy < back < healthy  # He has played 40% of the games.


async def test_doubt_about_playing_time_widens_a_total(ask, season):
    unknown = (await ask(Odds("judge", "150 h"))).json()
    known = (await ask(Odds("judge", "150 h", unknown["remaining"]))).json()
    assert unknown["finish"]["estimate"] == approx(known["finish"]["estimate"], abs=1)
    assert unknown["finish"]["low"] < known["finish"]["low"] - 15


def test_a_total_of_hits(terminal):
    result = terminal("odds", "20-for-50", "--target", "165 hits", "--remaining", 500, "--json")
    assert result["chance"] == approx(scipy.stats.betabinom(500, 70, 180).sf(144)) == approx(0.3904, abs=5e-5)


async def test_a_lower_strikeout_rate_is_the_harder_mark(ask, season):
    low, high = [(await ask(Odds("judge", f"{rate} k"))).json()["chance"] for rate in (".200", ".320")]
    assert low < 0.1 < 0.8 < high


@pytest.mark.parametrize(
    ("who", "year", "won"),
    [
        ("Tony Gwynn", 1996, 1),
        ("Ellis Burks", 1996, 0),
        ("Mauer", 2009, 1),
        ("Trea Turner", 2025, 1),
        ("Bichette", 2025, 0),
    ],
)
def test_past_batting_titles(terminal, who, year, won):
    assert terminal("odds", who, "--season", year, "--target", "batting title", "--json")["chance"] == won


async def test_a_title_race_is_repeatable_and_within_his_league(ask, season):
    results = [(await ask(Odds(name, "title"))).json() for name in ("Hot Rookie", "Hot Rookie", "Cold Catcher")]
    assert results[0] == results[1] and results[0]["chance"] > 0.3 > 0.01 > results[2]["chance"]
    assert results[0]["chance"] + sum(rival["chance"] for rival in results[0]["rivals"]) <= 1
    assert not [rival for rival in results[0]["rivals"] if "Wrigley" in rival["name"]]
