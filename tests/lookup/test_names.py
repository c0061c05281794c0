"""The right player or team, or else a menu. A guess is always shown."""

import gzip
import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tests.paths import SHARED, needs_shared
from trueavg.baseball.names import without_suffix
from trueavg.commands.compare.question import Compare
from trueavg.commands.debate.question import Debate
from trueavg.commands.hot.question import Hot
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.errors import UserError, WhichOne
from trueavg.lookup.directory import Directory
from trueavg.lookup.players import directory
from trueavg.lookup.teams import match_teams, team_key, team_label
from trueavg.sources import bundle

DIRECTORY, HISTORY = directory(bundle.history()), bundle.history()


def found(text, year=None):
    match = DIRECTORY.find(text, year)
    return HISTORY.people.lahman_ids[match.people[0]] if match.plain else "menu" if match.people else None


@pytest.mark.parametrize(
    ("typed", "lahman_id"),
    [
        *[("Goldy", "goldspa01"), ("Cutch", "mccutan01"), ("J-Ram", "ramirjo01"), ("ikf", "kineris01")],
        *[("The Polar Bear", "alonspe01"), ("Edwin Diaz", "diazed04"), ("Jose Cabrera", "cabrejo01")],
        *[("Griffey Sr.", "griffke01"), ("Ken Griffey Jr", "griffke02"), ("Michael Harris Jr", "harrimi04")],
        *[
            ("Will Smith Braves", "smithwi04"),
            ("Will Smith (ATL)", "smithwi04"),
            ("Max Muncy (LAD)", "muncyma01"),
            ("Max Muncy (ATH)", "muncyma02"),
            ("Max Muncy Athletics", "muncyma02"),
            ("Aaron Jugde", "judgeaa01"),
            ("Goldschmit", "goldspa01"),
        ],
        ("Bobby Witt (KCR, 2022–2025)", "wittbo02"),
    ],
)
def test_plainly_meant(typed, lahman_id):
    assert found(typed) == lahman_id


@pytest.mark.parametrize(
    "typed",
    [
        *["Jett Williams", "Max Clark", "Druw Jones", "Josue De Paula", "Fudge", "Pudge", "Mike Stanton"],
        *["Homer Bush Jr.", "Bobby Witt III", "Cal Ripken Sr.", "Luis Castillo", "Aaron Judge Mets", "Aaron Z. Judge"],
    ],
)
def test_what_could_be_someone_else_gets_a_menu(typed):
    assert found(typed) == "menu"


@pytest.mark.slow
def test_no_later_players_name_is_taken_for_an_earlier_ones():
    """With the records cut at 2018, 1,799 real names are those of strangers."""
    later, people = HISTORY.careers.first_year > 2018, HISTORY.people
    hidden = replace(people, last=["zq" if new else name for new, name in zip(later, people.last, strict=True)])
    cut = replace(HISTORY, people=hidden, seasons={y: s for y, s in HISTORY.seasons.items() if y <= 2018})
    names = Directory(cut, hidden, [])
    matches = {name: names.find(name) for name in map(people.name, np.flatnonzero(later))}
    assert len(matches) > 1700 and [name for name, match in matches.items() if match.plain and not match.exact] == []


@pytest.mark.slow
def test_every_label_reads_back_as_its_player():
    for person in range(len(HISTORY.people.last)):
        match = DIRECTORY.find(DIRECTORY.label(person))
        assert match.plain and match.people == [person], DIRECTORY.label(person)


def test_every_nickname_finds_its_player():
    assert len(bundle.nicknames()) > 300
    for nickname, lahman_id in bundle.nicknames():
        assert HISTORY.people.with_key(lahman_id) in DIRECTORY.find(nickname).people, nickname
    assert DIRECTORY.label(DIRECTORY.suggest("goldy")[0]).startswith("Paul Goldschmidt")


def test_sons_have_their_suffixes(terminal):
    for name, year in (("Bobby Witt", 2024), ("Ken Griffey", 1997), ("Vladimir Guerrero", 2021)):
        assert terminal("player", name, "--season", year, "--json")["name"] == f"{name} Jr."
    assert terminal("player", "Vladimir Guerrero", "--season", 2004, "--json")["name"] == "Vladimir Guerrero"


@needs_shared
def test_suffixed_names_on_a_real_roster():
    roster = json.loads(gzip.decompress((SHARED / "mlb/more-recordings/players_2023_full.json.gz").read_bytes()))
    names = [p["fullName"] for p in roster["people"] if without_suffix(p["fullName"])[1] and "mlbDebutDate" in p]
    assert len(names) > 10 and [name for name in names if found(name, 2023) in ("menu", None)] == []


@pytest.mark.parametrize(
    "question",
    [Player("Aaron Jugde"), Compare("12/30", "Aaron Jugde"), Odds("Aaron Jugde"), Debate("Aaron Jugde")],
)
async def test_a_corrected_spelling_is_shown(ask, question):
    assert "Reading “Aaron Jugde” as Aaron Judge." in (await ask(question)).card().text


async def test_so_is_a_nickname_and_so_it_is_in_an_error(ask):
    assert (await ask(Player("Goldy", 2022))).json()["notes"] == ["Reading “Goldy” as Paul Goldschmidt."]
    assert "Reading" not in (await ask(Player("goldschmidt", 2022))).card().text
    with pytest.raises(UserError, match=r"Reading “Goldy” as Paul Goldschmidt\. .* didn't bat in 1999"):
        await ask(Player("Goldy", 1999))


async def test_an_exact_name_on_the_roster_beats_every_guess(ask, mlb):
    mlb.add("José Cabrera", position="P")
    mlb.add("Homer Bush Jr.").play(mlb.today, 1, 4)
    mlb.add("Jett Williams").play(mlb.today, 2, 4)
    with pytest.raises(UserError, match="José Cabrera never batted"):
        await ask(Player("Jose Cabrera", role="hitter"))
    assert [(await ask(Player(name))).json()["hits"] for name in ("Homer Bush Jr", "jett williams")] == [1, 2]


async def test_any_reply_says_when_newer_players_are_missing(ask, mlb):
    mlb.fault, notice = lambda path: (406, b""), "debuted after 2025 are missing: MLB refused"
    for question in (Player("Murakami"), Compare("Murakami", "1/4", role="hitter"), Odds("Murakami")):
        assert notice in (await ask(question)).card().text
    for question in (Debate("Murakami"), Player("Smith"), Player("Zzyzx"), Player("Skenes", role="hitter")):
        with pytest.raises(UserError, match=notice):
            await ask(question)
    assert notice not in (await ask(Player("Murakami", 1965))).card().text


def test_every_team_of_every_season_can_be_chosen_and_shared():
    for season in HISTORY.seasons.values():
        teams = list({(team := HISTORY.teams.rows[row]).franchise: team for row in np.unique(season.team)}.values())
        assert max(Counter(team_label(team, teams) for team in teams).values()) == 1
        for team in teams:
            assert (
                match_teams(team_key(team), teams).teams == match_teams(team_label(team, teams), teams).teams == [team]
            )


async def test_two_teams_of_one_name(ask):
    with pytest.raises(WhichOne) as asked:
        await ask(Hot(team="Athletics", season=1890))
    lists = {label: (await ask(question)).json()["players"][0]["name"] for label, question in asked.value.choices}
    assert len(lists) == len(set(lists.values())) == 2


async def test_an_old_team_is_shared_and_a_new_name_for_it_is_explained(ask):
    card = (await ask(Hot(team="Newark", season=1915))).card()
    assert (await ask(card.question)).card().text == (await ask(Hot(team="NEW", season=1915))).card().text == card.text
    assert "Reading “Nats” as the Montreal Expos." in (await ask(Hot(team="Nats", season=1994))).card().text
