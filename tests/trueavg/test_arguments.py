from datetime import date

import pytest
from pytest import approx

from tests.league import APRIL, YANKEES, named, schedule_season
from tests.looks import legible_labels
from trueavg.errors import UserError
from trueavg.questions import Compare, Debate, Odds


def test_compare_lines(terminal):
    assert terminal("compare", "12-for-30", "45-for-150", "--json")["chance_first_better"] == approx(0.4778, abs=5e-5)
    assert "toss-up" in terminal("compare", "12-for-30", "45-for-150")


def test_fewer_strikeouts_are_better(terminal):
    result = terminal("compare", "arraez", "judge", "--stat", "k", "--season", 2025, "--json")
    assert result["first"]["estimate"] < result["second"]["estimate"] and result["chance_first_better"] > 0.99
    assert "Over 99% chance that Luis Arraez" in terminal("compare", "judge", "arraez", "--stat", "k")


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


def test_sceptics_lines(terminal):
    assert "hitters started about this hot. They hit .276" in terminal(10, 20)
    assert "90% sure that he's a true .300 hitter" in terminal(10, 20)
    assert "below .220" in terminal(2, 40) and "never gets there" in terminal(28, 100)
    for line in ((19, 20), (150, 500), (1, 2)):
        assert "What happened before" not in terminal(*line)
    assert "What happened before" not in terminal("player", "Babe Ruth")  # 72 at-bats, but a whole season.


@pytest.fixture
def season(mlb):
    schedule_season(mlb)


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


async def test_a_name_against_a_line(ask):
    card = (await ask(Compare("judge", "5/40"))).card()
    assert card.title == "Aaron Judge probably has a higher true batting average than 5-for-40"
    assert {"Aaron Judge", "5-for-40"} <= set(legible_labels(card.chart))


async def test_a_debate_is_settled_from_its_buttons(ask, season, mlb, open_library):
    opening = (await ask(Debate("judge"))).card()
    reveal, settle = (link.question for link in opening.buttons)
    assert opening.poll and not opening.chart and "%" not in opening.text and reveal.target % 10 == 0
    call = (await ask(reveal)).card()
    assert 40 <= int(call.title.split()[2].rstrip("%")) <= 60
    assert "Too soon" in (await ask(settle)).card().title

    named(mlb, "Aaron Judge").play(date(2027, 6, 1), 40, 100)
    mlb.today = date(2027, 7, 1)
    assert (await ask(settle, open_library())).card().title == "Yes leads. Aaron Judge is 40-for-100 (.400) since May 1"
    named(mlb, "Aaron Judge").play(date(2027, 9, 1), 20, 200)
    mlb.today = date(2028, 1, 10)
    assert (await ask(settle)).card().title.startswith("Final: No wins. Aaron Judge went 60-for-300")
    assert (await ask(reveal)).card().text == call.text


async def test_a_winter_debate_is_about_next_season(ask, mlb):
    mlb.today = date(2027, 11, 20)
    assert "end of the 2028 regular season" in (await ask(Debate("judge"))).card().text
    with pytest.raises(UserError, match="last played in 1935"):
        await ask(Debate("Babe Ruth"))
