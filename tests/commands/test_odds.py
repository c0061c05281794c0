from pytest import approx

from tests.fakes.small_league import APRIL, YANKEES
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
    assert "100 games left on the schedule" in card.text and result["remaining"] == approx(400, abs=15)
    assert "15 so far, on pace for 65" in card.text and 15 < result["home_runs"]["expected"] < 65
    assert "50 or more" in legible_labels(card.chart) and card.title.endswith("chance to reach 50 home runs")
    assert ".300 or better" in legible_labels((await ask(Odds("judge"))).card().chart)


async def test_a_call_up_is_not_taken_for_a_part_timer(ask, season, mlb):
    player = mlb.add("Late Arrival", YANKEES)
    for day in APRIL[-8:]:
        player.play(day, 2, 4)
    assert (await ask(Odds("Late Arrival"))).json()["remaining"] > 320
