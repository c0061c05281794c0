from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fakes.small_league import named
from trueavg.baseball.names import squash
from trueavg.commands.ask.meaning import meanings
from trueavg.commands.ask.question import Ask
from trueavg.commands.ask.sentence import Scene
from trueavg.lookup.teams import find_club
from trueavg.sources import bundle

SENTENCES = [line.split("\t") for line in Path(__file__).with_name("sentences.tsv").read_text("utf-8").splitlines()[1:]]
SCENE = Scene(date(2027, 7, 25), find_club("Mariners"), date(2027, 7, 14), in_season=True)


def verdict(sentence, label):
    """Right, wrong, or declined. A name that several players have stays as typed, and its command asks which."""
    found = meanings(sentence, bundle.history(), SCENE)
    if len(found) != 1:
        return "right" if label == ("menu" if found else "none") else "declined"
    (command, _, options), shown = label.partition(" "), found[0].shown
    if command == "menu":
        return "wrong" if found[0].entered.get("name", "#").startswith("#") else "right"
    wanted = dict(option.split("=") for option in options.split(";") if option)
    same = wanted.keys() == shown.keys() and all(squash(wanted[name]) in squash(str(shown[name])) for name in wanted)
    return "right" if command == found[0].command and same else "wrong"


@pytest.mark.parametrize(("sentence", "label"), SENTENCES)
def test_sentences(sentence, label):
    assert verdict(sentence, label) == "right", meanings(sentence, bundle.history(), SCENE)


def test_a_claim_is_found_in_a_long_message():
    chatter = "We drove four hours and the price of parking was a story in itself. " * 28
    (found,) = meanings(f"{chatter}Anyway, Betts is 2 for his last 25. {chatter}", bundle.history(), SCENE)
    assert found.written == "/player name:Mookie Betts streak:2/25"


@given(st.lists(st.sampled_from(sorted({word for sentence, _ in SENTENCES for word in sentence.split()})) | st.text()))
def test_any_words_are_read_the_same_way_twice(words):
    one, other = (meanings(" ".join(words), bundle.history(), SCENE) for _ in range(2))
    assert [each.written for each in one] == [each.written for each in other]


def test_json_is_the_answers_own(terminal):
    asked = terminal("ask", "was Gwynn's 1994 luck", "--json")
    assert asked["read_as"] == {"command": "player", "name": "Tony Gwynn", "season": 1994}
    assert asked["estimate"] == terminal("player", "Gwynn 1994", "--json")["estimate"]


def test_an_ace_who_missed_last_season_is_still_the_one_meant(terminal):
    assert terminal("ask", "Devers is 8-for-15 against Cole, he owns him", "--json")["pitcher"] == "Gerrit Cole"


@pytest.mark.parametrize("name", ["Konnor Griffin", "Druw Jones", "Ethan Holliday", "Kevin McGonigle"])
def test_a_name_that_we_lack_is_never_taken_for_a_namesake(terminal, name):
    assert f"called “{name}”" in terminal("ask", f"is {name} for real?", fails=True).replace("exactly ", "")


def test_we_means_the_hosts_team(terminal, monkeypatch):
    assert "couldn't find" in terminal("ask", "are we actually good", fails=True)
    monkeypatch.setenv("TRUEAVG_TEAM", "M's")
    assert terminal("ask", "are", "we", "actually", "good", "--json")["team"] == "SEA"
    assert terminal("ask", "are we actually good", "--team", "Cubs", "--json")["team"] == "CHC"


async def test_a_players_week_and_second_half(ask, mlb):
    assert (await ask(Ask("Judge has been hot this week"))).json()["last"]["games"] == 6  # April 25 to 30.
    mlb.today = date(2027, 7, 20)
    named(mlb, "Aaron Judge").play(date(2027, 7, 11), 4, 4).play(date(2027, 7, 16), 0, 5)
    assert (await ask(Ask("Judge is ice cold since the break"))).json()["last"]["at_bats"] == 5


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Skubal 4 ER in 24 IP", "Tarik Skubal"),
        ("Judge is 2 for his last 25", "Aaron Judge"),
        ("he went 3-for-5 with a homer", None),
        ("twenty-one scoreless innings", None),
    ],
)
def test_a_name_beside_a_typed_line_is_not_ignored(terminal, typed, name):
    result = terminal("player", typed, "--json")
    assert result.get("name") == name and (name or result.get("at_bats", result.get("outs")) in (5, 63))


@pytest.mark.parametrize(
    ("sentence", "topic", "offer"),
    [
        ("the Cubs are 20-9 in one-run games, no way that holds", "close games", "/team team:Cubs"),
        ("Altuve owns the Yankees", "a record against one team", "/player name:Jose Altuve"),
        ("is Soto good for 120 RBI", "RBI", "/player name:Juan Soto"),
    ],
)
def test_a_claim_that_we_cant_judge_is_named_and_gets_the_nearest(terminal, sentence, topic, offer):
    error = terminal("ask", sentence, fails=True)
    assert f"We don't judge {topic}" in error and offer in error


@pytest.mark.parametrize(
    ("sentence", "team", "name"),
    [
        ("is duran for real", "Phillies", "Jhoan Duran"),
        ("raley can't hit", "Cubs", "Luke Raley"),
        ("raley is unhittable", "Cubs", "Brooks Raley"),
        ("is soto washed", "Mets", "Juan Soto"),
        ("is luis washed", "Mariners", "Luis Castillo"),
        ("harpers power is gone", "Cubs", "Bryce Harper"),
    ],
)
def test_whom_a_teams_own_fans_mean(terminal, sentence, team, name):
    assert terminal("ask", sentence, "--team", team, "--json")["name"] == name


@pytest.mark.parametrize(
    ("sentence", "dropped"),
    [
        ("Bader is hitting .340 since the trade", "“since the trade”"),
        ("Wheeler is awful the third time through", "“third time through”"),
        ("Judge has been hot this week", "that stretch"),
        ("the Cubs are 9-1 in their last 10", "that stretch"),
    ],
)
def test_a_part_of_the_season_is_never_dropped_in_silence(terminal, sentence, dropped):
    assert f"This is the whole season: we can't pick out {dropped}." in terminal("ask", sentence)
