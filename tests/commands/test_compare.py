from datetime import date

from pytest import approx

from tests.looks import legible_labels
from trueavg.commands.compare.question import Compare


def test_compare_lines(terminal):
    assert terminal("compare", "12-for-30", "45-for-150", "--json")["chance_first_better"] == approx(0.4778, abs=5e-5)
    assert "toss-up" in terminal("compare", "12-for-30", "45-for-150")


def test_fewer_strikeouts_are_better(terminal):
    result = terminal("compare", "arraez", "judge", "--stat", "k", "--season", 2025, "--json")
    assert result["first"]["estimate"] < result["second"]["estimate"] and result["chance_first_better"] > 0.99
    assert "Over 99% chance that it's Arraez" in terminal("compare", "judge", "arraez", "--stat", "k")


async def test_a_name_against_a_line(ask):
    card = (await ask(Compare("judge", "5/40"))).card()
    assert card.title == "Aaron Judge probably has a higher true batting average than 5-for-40"
    assert {"Aaron Judge", "5-for-40"} <= set(legible_labels(card.chart))


def test_the_better_average_is_not_the_better_hitter(terminal):
    result = terminal("compare", "arraez", "judge", "--season", 2024, "--json")
    assert result["chance_first_better"] > 0.9 and result["all_round"]["chance_first_better"] < 0.01


def test_across_eras_each_is_judged_against_his_own_league(terminal):
    result = terminal("compare", "Yastrzemski 1968", "Lefty O'Doul (1932)", "--json")
    assert (result["first"]["hits"], result["second"]["hits"]) == (162, 219)
    assert result["leagues"] == approx([0.245, 0.286], abs=0.006)  # Position players only.
    gap = result["first"]["estimate"] - result["second"]["estimate"]
    assert result["edge"]["estimate"] == approx(gap - result["leagues"][0] + result["leagues"][1])
    assert "his own league" in terminal("compare", "Gwynn 1994", "Williams 1941")


async def test_in_winter_from_here_is_next_season(ask, mlb):
    mlb.today = date(2027, 12, 1)
    answered = await ask(Compare("judge", "Cold Catcher"))
    assert (answered.json()["first"]["season"], answered.json()["season_ahead"]) == (2027, 2028)
    assert "In 2028:" in answered.card().text
