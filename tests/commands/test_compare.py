from pytest import approx

from tests.looks import legible_labels
from trueavg.commands.compare.question import Compare


def test_compare_lines(terminal):
    assert terminal("compare", "12-for-30", "45-for-150", "--json")["chance_first_better"] == approx(0.4778, abs=5e-5)
    assert "toss-up" in terminal("compare", "12-for-30", "45-for-150")


def test_fewer_strikeouts_are_better(terminal):
    result = terminal("compare", "arraez", "judge", "--stat", "k", "--season", 2025, "--json")
    assert result["first"]["estimate"] < result["second"]["estimate"] and result["chance_first_better"] > 0.99
    assert "Over 99% chance that Luis Arraez" in terminal("compare", "judge", "arraez", "--stat", "k")


async def test_a_name_against_a_line(ask):
    card = (await ask(Compare("judge", "5/40"))).card()
    assert card.title == "Aaron Judge probably has a higher true batting average than 5-for-40"
    assert {"Aaron Judge", "5-for-40"} <= set(legible_labels(card.chart))
