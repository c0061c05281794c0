"""MLB and the cache folder, failing in each way."""

import asyncio
import errno
from datetime import date
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.fakes.mlb import batting
from trueavg.commands.debate.question import Debate
from trueavg.commands.hot.question import Hot
from trueavg.commands.line.question import Line
from trueavg.commands.live.question import Live
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.sources.mlb import cache, fetch
from trueavg.sources.mlb import client as requests

FAULTS = {
    "refused this host (HTTP 403)": (403, b"<html>Forbidden</html>"),
    "refused this host (HTTP 406)": (406, b"<html>Not Acceptable</html>"),
    "slow down": (429, b""),
    "had an error": (500, {"messageNumber": 1}),
    "unreadable": (200, b"<html>Down for maintenance</html>"),
    "incomplete": (200, {}),
    "isn't answering": None,
}


@pytest.fixture(params=FAULTS)
def fail(request, mlb, monkeypatch):
    """Call it to start the fault. Returns words that the reply must use."""

    def start():
        response = FAULTS[request.param]
        mlb.fault = (lambda path: response) if response else mlb.hang
        if not response:
            monkeypatch.setattr(requests, "PATIENCE", 0.2)
        return request.param

    return start


@pytest.fixture
def ask_and_settle(ask, store):
    """Also waits for the extras that follow an answer, so that requests can be counted."""

    async def run(question, store=store):
        answered = await ask(question, store)
        await store.finish_downloads(30)
        return answered

    return run


async def test_with_no_cache_the_bundle_answers_and_says_so(ask, fail):
    cause = fail()
    card = (await ask(Player("judge"))).card()
    assert "in 2025" in card.title and "This is 2025, not 2027" in card.text and cause in card.text
    assert "records stop at 2025" in (await ask(Player("judge", hits=9, at_bats=20))).card().text
    assert cause in (await ask(Live("NYY"))).card().text
    with pytest.raises(UserError, match="hits and at_bats"):
        await ask(Player("judge", 2027))


async def test_a_burst_gets_the_last_good_data_with_its_age(ask, ask_and_settle, mlb, open_store, fail):
    await ask_and_settle(Player("judge"))
    mlb.seconds += 2 * 3600
    cause, restarted = fail(), open_store()
    mlb.requests.clear()
    for _ in range(2):
        for answered in await asyncio.gather(*(ask(Player("judge"), restarted) for _ in range(25))):
            text = answered.card().text
            assert "45-for-120" in text and cause in text and "so this is from 2 hours ago" in text
    assert mlb.requests == {"/v1/stats": 1, "/v1/sports/1/players": 1}


async def test_backing_off_and_recovering(ask, ask_and_settle, mlb):
    await ask_and_settle(Player("judge"))
    mlb.fault = lambda path: (403, b"")
    mlb.requests.clear()
    for _ in range(120):
        mlb.seconds += 10
        await ask(Player("judge"))
    assert 3 <= max(mlb.requests.values()) <= 8 and len(mlb.requests) <= 2
    mlb.fault = lambda path: None
    mlb.seconds += fetch.LONGEST_PAUSE
    assert not (await ask(Player("judge"))).json()["notes"]


async def test_retry_after_is_honoured(ask, mlb):
    mlb.fault = lambda path: (429, b"")
    await ask(Player("judge"))
    mlb.requests.clear()
    mlb.seconds += 119
    await ask(Player("judge"))
    assert not mlb.requests


@pytest.mark.parametrize("damage", ["no hits", "a page", "nobody"])
async def test_bad_stats_never_replace_good_ones(ask, mlb, damage):
    await ask(Player("judge"))
    body = mlb.respond("/v1/stats", {"stats": "season", "playerPool": "ALL"})[1]
    if damage == "no hits":
        del body["stats"][0]["splits"][0]["stat"]["hits"]
    elif damage == "a page":
        del body["stats"][0]["splits"][-2:]
    else:
        body["stats"] = []
    mlb.fault = lambda path: (200, body)
    mlb.seconds += 600
    result = (await ask(Player("judge"))).json()
    assert result["hits"] == 45 and "10 minutes ago" in result["notes"][0]


async def test_trueavg_never_asks_mlb(ask, mlb):
    await ask(Line(10, 20))
    assert not mlb.requests


async def test_the_cache_outlives_a_restart_and_damage_is_refetched(ask_and_settle, mlb, open_store):
    await ask_and_settle(Player("judge"))
    asked = mlb.requests.total()
    await ask_and_settle(Player("judge"), open_store())
    assert mlb.requests.total() == asked
    for number, path in enumerate(Path("cache").iterdir()):
        data = path.read_bytes()
        path.write_bytes([data[:-9], b"", data[:40] + b"x" + data[41:]][number % 3])
    assert (await ask_and_settle(Player("judge"), open_store())).json()["hits"] == 45
    assert mlb.requests.total() == 2 * asked


async def test_a_cache_folder_that_cannot_be_written(ask, caplog):
    Path("cache").write_text("a file is in the way, which stops even root")
    assert (await ask(Player("judge"))).json()["hits"] == 45
    assert caplog.text.count("Can't write to the cache") == 1


def test_a_full_disk_leaves_the_old_copy_whole(monkeypatch):
    def half_write(path, data):
        with path.open("wb") as file:
            file.write(data[:5])
        raise OSError(errno.ENOSPC, "No space left on device")

    disk = cache.DiskCache(Path("cache"))
    disk.write("key", b"old")
    monkeypatch.setattr(Path, "write_bytes", half_write)
    disk.write("key", b"new")
    assert disk.read("key") == b"old" and len(list(Path("cache").iterdir())) == 1


def test_the_cache_is_bounded_and_spares_other_files(monkeypatch):
    monkeypatch.setattr(cache, "MAX_FILES", 8)
    Path("notes.json.gz").touch()
    for number in range(40):
        cache.DiskCache(Path()).write(str(number), b"x")
    assert len(list(Path().iterdir())) <= 9 and Path("notes.json.gz").exists()


async def test_a_half_finished_season_is_not_passed_off_as_whole(ask, mlb):
    await ask(Player("judge"))
    mlb.today, mlb.fault = date(2027, 11, 20), lambda path: (500, b"") if "season=2027" in path else None
    with pytest.raises(UserError, match="don't have his final line"):
        await ask(Odds("judge", season=2027))
    mlb.today = date(2028, 1, 10)
    assert (
        "2027 stats for the league date from 254 days ago"
        in (await ask(Player("judge", hits=1, at_bats=4))).card().text
    )


async def test_an_empty_league_in_may_is_nonsense(ask, mlb):
    mlb.schedule(date(2027, 4, 29), code="F")
    mlb.fault = lambda path: (200, {"stats": []}) if "stats=season" in path and "2027" in path else None
    assert "This is 2026, not 2027" in (await ask(Player("judge"))).card().text


async def test_a_debate_never_starts_from_an_old_line(ask, mlb):
    await ask(Player("judge"))
    mlb.seconds, mlb.fault = mlb.seconds + 3600, lambda path: (406, b"")
    with pytest.raises(UserError, match="as of now"):
        await ask(Debate("judge"))


def tamper(mlb, route, change):
    """Let `change` edit each of this season's responses from `route`."""

    def fault(path):
        if route in path and "season=2027" in path:
            url = urlsplit(path.removeprefix("/api"))
            status, body = mlb.respond(url.path, dict(parse_qsl(url.query)))
            for part in [body["people"]] if "people" in body else body["stats"][:1]:
                change(part)
            return status, body
        return None

    mlb.fault = fault


@pytest.mark.parametrize(
    "odd",
    [
        {"height": None},
        {"birthDate": ""},
        {"fullName": ""},
        {"fullName": None},
        {"currentTeam": None},
        {"id": "x"},
        {"mlbDebutDate": "soon"},
        {"primaryPosition": []},
        {"fullName": "x" * 500},
    ],
)
async def test_an_odd_roster_entry_loses_only_that_field(ask, mlb, odd):
    tamper(mlb, "/players", lambda people: (people[1].update(odd), people.extend([None, {"id": 5}])))
    for name, hits in (("judge", 45), ("Hot Rookie", 60)):
        result = (await ask(Player(name))).json()
        assert (result["season"], result["hits"], result["notes"]) == (2027, hits, [])


@pytest.mark.parametrize("odd", [{}, None, {"atBats": 120}, {"atBats": 120, "hits": "many"}])
async def test_an_odd_line_loses_only_that_player(ask, mlb, odd):
    tamper(mlb, "/v1/stats", lambda block: block["splits"][1].update(stat=odd))
    assert (await ask(Player("judge"))).json()["at_bats"] == 120
    with pytest.raises(UserError, match="2027 line for Hot Rookie is incomplete"):
        await ask(Player("Hot Rookie"))


async def test_a_season_line_never_disappears(ask, mlb, open_store):
    def lose_two_fifths(block):
        del block["splits"][:11]
        block["totalSplits"] -= 11

    await ask(Player("judge"))
    tamper(mlb, "/v1/stats", lose_two_fifths)
    for minutes in (10, 20):
        mlb.seconds += 600
        result = (await ask(Player("judge"), open_store())).json()
        assert result["at_bats"] == 120 and f"lack his line, so this is from {minutes} minutes" in result["notes"][0]
    assert not (await ask(Player("Ike Wrigley"))).json()["notes"]
    assert "20 minutes ago" in (await ask(Hot())).card().text
    with pytest.raises(UserError, match="as of now"):
        await ask(Debate("judge"))
    mlb.seconds, mlb.fault = mlb.seconds + 600, lambda path: None
    assert not (await ask(Player("judge"))).json()["notes"]


async def test_a_late_opening_day_is_not_a_fault(ask, mlb):
    for player in mlb.players:
        player.games = [game for game in player.games if game[0].year == 2026]
    result = (await ask(Player("judge"))).json()
    assert (result["season"], result["final"], result["notes"]) == (2026, True, [])


async def test_a_cached_season_outlives_new_year(ask, mlb, open_store):
    mlb.today = date(2027, 12, 31)
    await ask(Player("judge"))
    mlb.today, mlb.fault = date(2028, 1, 1), lambda path: (406, b"")
    assert (await ask(Player("judge", 2026), open_store())).json()["hits"] == 150


async def test_a_line_that_shrinks_is_kept(ask, mlb):
    await ask(Player("judge"))
    tamper(
        mlb,
        "/v1/stats",
        lambda block: block["splits"][0].update(stat=batting({"hits": 1, "atBats": 4}), season="2027.1"),
    )
    mlb.seconds += 600
    assert (await ask(Player("judge"))).json()["at_bats"] == 120


async def test_requests_have_a_ceiling_an_hour(ask, mlb, store, monkeypatch):
    await ask(Player("judge"))
    await store.finish_downloads(30)
    monkeypatch.setattr("trueavg.sources.mlb.fetch.MAX_AN_HOUR", 500 + mlb.requests.total())
    with pytest.raises(UserError, match="enough for this hour"):
        await ask(Player("judge", last=5))
    mlb.seconds += 3601
    assert (await ask(Player("judge", last=5))).json()["last"]["games"] == 5
