"""Seasons after the bundle, through the real client and a loopback MLB."""

import asyncio
import gc
import weakref
from datetime import UTC, date, datetime
from itertools import permutations

import msgspec
import pytest
from pytest import approx

from tests.fakes.mlb import batting
from tests.fakes.small_league import APRIL, named
from tests.looks import legible_labels
from trueavg.baseball.calendar import baseball_day
from trueavg.baseball.roles import Role
from trueavg.commands.hot.question import Hot
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.sources import bundle
from trueavg.sources.mlb import lines, schema
from trueavg.sources.mlb.join import Joiner


def line_of(*rows, blocks=()):
    splits = [{"player": {"id": 1}, **row} for row in rows]
    block = {"type": {"displayName": "season"}, "group": {"displayName": "hitting"}, "splits": splits}
    stats = msgspec.convert({"stats": [*blocks, block], "new": "field"}, schema.Stats)
    box = lines.by_player(stats.block("season", Role.HITTER), Role.HITTER)[1].box
    return box[1], box[0]


def row(hits, at_bats, **more):
    return {"stat": batting({"hits": hits, "atBats": at_bats}) | {"plateAppearances": 200}, **more}


def test_a_traded_players_rows():
    teams = [row(60, 185, team={"id": 1}), row(41, 137, team={"id": 2})]
    for rows in (*permutations([*teams, row(101, 322, numTeams=2)]), teams):
        assert line_of(*rows) == (101, 322)


def test_only_regular_season_hitting_counts():
    pitching = {"type": {"displayName": "season"}, "group": {"displayName": "pitching"}, "splits": [row(1, 9)]}
    others = row(15, 30, gameType="S"), row(2, 12, gameType="D"), row(25, 70, sport={"id": 0})
    assert line_of(*others, row(20, 50, team={"id": 1}), blocks=[pitching, {}]) == (20, 50)


def test_the_join_prefers_a_miss_to_a_stranger():
    history = bundle.history()

    def join(name, born, debut=None):
        found = Joiner(history).join([schema.Person(1, name, birth_date=born, mlb_debut_date=debut)])
        return found and history.people.lahman_ids[found[1]]

    assert join("Ronald Acuna Jr.", date(1997, 12, 18)) == "acunaro01"
    assert join("Max Muncy", date(2002, 8, 25)) == "muncyma02"
    assert join("Tyler Rogers", date(1990, 12, 17)) == "rogerty01"  # Not his twin.
    assert join("Kiké Hernández", date(1991, 8, 24), date(2014, 7, 1)) == "hernaen02"
    assert not join("Aaron Judge", date(2005, 1, 1))
    assert not join("Twin Judge", date(1992, 4, 26))


def test_a_utc_host_keeps_the_ballparks_date():
    assert baseball_day(datetime(2027, 5, 1, 2, 30, tzinfo=UTC).timestamp()) == date(2027, 4, 30)


async def test_the_current_season_builds_on_the_last(ask, mlb, open_store):
    result = (await ask(Player("judge"))).json()
    assert (result["season"], result["hits"], result["at_bats"], result["history_through"]) == (2027, 45, 120, 2026)
    assert (result["lahman_id"], result["mlbam_id"]) == ("judgeaa01", 900_000)
    named(mlb, "Aaron Judge").games[0] = date(2026, 7, 1), batting({"hits": 90, "atBats": 500, "strikeOuts": 220})
    mlb.today = date(2027, 6, 15)
    assert (await ask(Player("judge"), open_store())).json()["expected"] < result["expected"] - 0.02


async def test_a_hundred_fans_cause_one_request_each_for_what_they_need(ask, mlb, store):
    await asyncio.gather(*(ask(Player("judge")) for _ in range(100)))
    await store.finish_downloads(30)
    lists = 2 + 5 + 8  # Hitting, batted balls and the minors.
    assert mlb.requests == {"/v1/seasons/2026": 1, "/v1/seasons/2027": 1, "/v1/sports/1/players": 2, "/v1/stats": lists}
    assert mlb.user_agent.startswith("TrueAvg/")


async def test_bundled_seasons_ask_nothing(ask, mlb):
    await ask(Player("judge", 2024))
    assert not mlb.requests


async def test_a_rookie_who_appears_later(ask, mlb):
    await ask(Player("judge"))
    mlb.add("Brand New")
    mlb.seconds += 61
    answered = await ask(Player("Brand New"))
    assert answered.json()["lahman_id"] is None and "no at-bats in 2027" in answered.card().title
    assert "being a rookie" in answered.card("math").text


async def test_the_clock_crosses_new_year_and_opening_day(ask, mlb):
    async def seen():
        result = (await ask(Player("judge"))).json()
        return result["season"], result["at_bats"], result["final"]

    mlb.calendars[2027] = date(2027, 4, 1), date(2027, 9, 30)
    games, hidden = named(mlb, "Aaron Judge").games, [(player, player.games) for player in mlb.players]
    for mlb.today in (date(2026, 12, 31), date(2027, 1, 1), date(2027, 1, 10), date(2027, 3, 31)):
        assert await seen() == (2026, 500, True)
    mlb.today = date(2027, 4, 1)
    for player, all_games in hidden:
        player.games = [game for game in all_games if game[0].year == 2026]
    assert await seen() == (2027, 0, False)
    assert (await ask(Hot())).json()["season"] == 2026
    named(mlb, "Aaron Judge").games = games
    mlb.seconds += 601
    assert await seen() == (2027, 4, False)


async def test_last_games_count_a_doubleheader_twice(ask, mlb):
    named(mlb, "Aaron Judge").play(mlb.today, 1, 4).play(mlb.today, 2, 5)
    answered = await ask(Player("judge", last=2))
    result, card = answered.json(), answered.card()
    assert "Last 2 games: 3-for-9" in card.text and (result["hits"], result["at_bats"]) == (48, 129)
    assert result["last"]["estimate_before"] == approx(result["estimate"], abs=0.004)
    assert "Last 2" in legible_labels(card.chart)


async def test_through_is_what_we_would_have_said_then(ask, mlb, open_store):
    answered = await ask(Player("judge", through="April 10"))
    assert "Afterwards: 30-for-80 (.375), for .375 in all" in answered.card().text and legible_labels(
        answered.card().chart
    )
    mlb.today = APRIL[9]
    then = (await ask(Player("judge"), open_store())).json()
    assert (then["at_bats"], then["estimate"]) == (40, approx(answered.json()["estimate"], abs=1e-9))
    with pytest.raises(UserError, match="hasn't happened"):
        await ask(Player("judge", through="June 1"))


async def test_a_refresh_frees_the_histories_before_it(ask, mlb, store):
    earlier = weakref.WeakSet()
    for _ in range(8):
        named(mlb, "Aaron Judge").play(mlb.today, 1, 4)
        mlb.seconds += 601
        await ask(Player("judge"))
        earlier.add(store.history)
    gc.collect()
    assert len(earlier) <= 2
