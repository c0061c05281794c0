import pytest
from pytest import approx

from tests.fakes.mlb import batting
from tests.fakes.small_league import named
from trueavg.commands.split.question import SplitQuestion
from trueavg.lookup.splits import read_split


def split(terminal, name, which, *more):
    return terminal("split", name, which, *more, "--json")


@pytest.mark.parametrize(
    ("key", "spellings"),
    [
        (
            "lefties",
            ["vs LHP", "Lefty", "against left-handers", "v. L", "southpaws", "vs. left-handed pitching", "vsL"],
        ),
        ("righties", ["RHP", "vs righties", "right-handed batters"]),
        ("risp", ["RISP", "w/RISP", "with runners in scoring position", "men in scoring position"]),
        ("home", ["at home", "Home games"]),
        ("away", ["on the road", "road", "away from home"]),
    ],
)
def test_spellings(key, spellings):
    assert {read_split(text) for text in spellings} == {key}


def test_hands_and_parks_go_the_way_that_fans_know(terminal):
    def gap(name, which):
        return split(terminal, name, which)["gap"]["usual"]

    assert -0.04 < gap("Devers 2024", "lefties") < -0.015 < 0.005 < gap("Judge 2024", "lefties") < 0.03
    assert gap("Charlie Blackmon 2019", "home") > 0.04 > gap("Buster Posey 2019", "home")
    assert gap("Chris Sale 2018", "lefties") < 0 < gap("Gerrit Cole 2019", "lefties")


def test_a_typed_line_leaves_his_season_in_place(terminal):
    typed, player = (
        split(terminal, "Devers 2024", "lefties", "--line", "8-for-40"),
        terminal("player", "Devers 2024", "--json"),
    )
    assert (typed["observed"], typed["talent"]) == (0.2, approx(player["estimate"]))
    assert typed["opposite"]["trials"] == player["at_bats"] - 40
    assert sum(typed["gap"].values()) == approx(0.2 - typed["opposite"]["observed"])
    assert typed["high"] - typed["low"] > player["high"] - player["low"] and abs(typed["gap"]["own"]) < 0.005


def test_opposites_mirror_each_other(terminal):
    home, away = (split(terminal, "Blackmon 2019", which) for which in ("home", "away"))
    assert home["opposite"]["estimate"] == approx(away["estimate"]) and home["observed"] is None


async def test_lines_come_from_mlb_and_a_career_counts_for_more(ask, mlb, open_store):
    season = (await ask(SplitQuestion("judge", "lefties"))).json()
    assert (season["successes"], season["trials"], season["opposite"]["trials"]) == (5, 30, 90)
    assert (await ask(SplitQuestion("judge", "risp"))).json()["opposite"]["successes"] == 45 - 12
    career = {"vl": {"hits": 200, "atBats": 1200}, "vr": {"hits": 1000, "atBats": 3300}}
    named(mlb, "Aaron Judge").career_splits = {code: batting(line) for code, line in career.items()}
    mlb.seconds += 3600
    assert (await ask(SplitQuestion("judge", "lefties"), open_store())).json()["estimate"] < season["estimate"] - 0.02


@pytest.mark.parametrize("failure", [(500, b""), (200, {"stats": []}), (200, b"[")])
async def test_it_answers_without_his_splits(ask, mlb, failure):
    mlb.fault = lambda path: failure if "Splits" in path else None
    answered = await ask(SplitQuestion("judge", "lefties"))
    assert "can't get his splits" in answered.card().footer and answered.json()["observed"] is None


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Judge", "night"], "don't know the split"),
        (["Skubal", "lefties", "--stat", "era"], "no ERA"),
        (["Judge", "home", "--line", "8-for-40", "--stat", "ops"], "only his batting average"),
        (["Judge", "home", "--line", "lots"], "as a line"),
        (["Judge", "home", "--line", "40-for-8"], "more hits"),
    ],
)
def test_refusals(terminal, words, message):
    assert message in terminal("split", *words, fails=True)
