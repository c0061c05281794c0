"""How many times a fan waits for MLB. Round trips are counted, never timed."""

import asyncio
import time
from contextlib import aclosing
from datetime import date

import pytest

from tests.fakes.small_league import named, schedule_season, start_game
from trueavg.commands.ask.question import Ask
from trueavg.commands.compare.question import Compare
from trueavg.commands.debate.question import Debate, Settle
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.question import Live
from trueavg.commands.matchup.question import Matchup
from trueavg.commands.odds.question import Odds
from trueavg.commands.player.question import Player
from trueavg.commands.split.question import SplitQuestion
from trueavg.commands.team.question import TeamQuestion
from trueavg.errors import UserError, WhichOne
from trueavg.settings import Settings
from trueavg.sources.mlb.client import MlbClient
from trueavg.sources.mlb.fetch import Fetcher
from trueavg.sources.mlb.transport import Transport

LISTS_ALONE = [
    Player("judge"),
    Player("Ace Fenway"),
    Hot(),
    Hot(role="pitcher", days=14),
    Compare("judge", "Hot Rookie"),
    TeamQuestion("Cubs"),
    Ask("is Abe Pinstripe for real?"),
]
HIS_OWN_TOO = [
    Player("judge", last=5),
    Player("judge", 2026, by_game=True),
    Player("Ace Fenway", through="April 20"),
    Odds("judge"),
    Odds("Ace Fenway", "200 k"),
    Odds("judge", "title"),
    SplitQuestion("judge", "risp"),
    Matchup("Ace Fenway", "judge"),
    Ask("Judge since April 20"),
]
TO_THE_MINUTE = [
    Player("Aaron Jugde"),
    Live("NYY"),
    Debate("judge"),
    Settle("#judgeaa01", 2027, date(2027, 4, 20), ".300 avg", 5000, ""),
]
EVERY = [*LISTS_ALONE, *HIS_OWN_TOO, *TO_THE_MINUTE]


@pytest.fixture
def trips(ask, mlb, store, monkeypatch):
    """Asks, and counts the waits. Nothing is answered until the fan waits, and then everything already sent is."""
    schedule_season(mlb)
    start_game(mlb)
    get, arrival, held, waits = Transport.get, Fetcher._arrival, {}, []

    async def hold(self, url):
        if asking:
            await held.setdefault(url, asyncio.Event()).wait()
        return await get(self, url)

    def release():
        while held:
            held.popitem()[1].set()

    async def wait(self, path, entry, deadline):
        task = self._flights[path]
        if deadline > time.monotonic() and asyncio.current_task() not in background():
            for _ in range(5):  # Until every request that has been started is held.
                await asyncio.sleep(0)
            if mlb.url + path in held:
                waits.append(path)
                release()
        return await arrival(self, path, entry, deadline) if self._flights.get(path) is task else None

    def background():
        return [task for _, task in store._freshening.values()]

    asking = []
    monkeypatch.setattr(Transport, "get", hold)
    monkeypatch.setattr(Fetcher, "_arrival", wait)
    monkeypatch.setattr(MlbClient, "slow", True)

    async def count(question, store=store):
        waits.clear()
        asking.append(question)
        count.answered = await ask(question, store)
        asking.clear()
        release()
        await store.finish_downloads(30)
        return len(waits)

    return count


@pytest.mark.parametrize("question", EVERY, ids=repr)
async def test_from_an_empty_cache_and_after_a_quiet_spell(trips, mlb, question):
    assert await trips(question) <= 1 + (question not in LISTS_ALONE)
    mlb.seconds += 6 * 60
    assert await trips(question) == (question in TO_THE_MINUTE)
    mlb.seconds += 7 * 3600
    mlb.add("Called Up").play(mlb.today, 1, 4)
    assert await trips(question) == 1


@pytest.mark.parametrize("question", EVERY, ids=repr)
async def test_the_terminal_waits_once_too(trips, mlb, question, tmp_path):
    await trips(question)
    mlb.seconds += 6 * 60
    settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": str(tmp_path / "cache")})
    async with aclosing(settings.open_store(mlb.clock)) as store:
        assert await trips(question, store) == 1


@pytest.mark.parametrize("question", [Live("NYY"), Debate("judge")], ids=repr)
async def test_a_new_days_game_takes_two(trips, mlb, question):
    await trips(question)
    mlb.games[30].code, mlb.today = "F", date(2027, 5, 2)
    assert await trips(question) == 2


async def test_a_recent_copy_gives_its_age_and_is_refreshed_behind(trips, mlb):
    await trips(Player("judge"))
    named(mlb, "Aaron Judge").play(mlb.today, 4, 4)
    mlb.seconds += 7 * 60
    for words in ("45-for-120", "MLB data from 7 minutes ago"), ("49-for-124", "MLB data from just now"):
        assert await trips(Player("judge")) == 0
        assert all(each in trips.answered.card().text for each in words)


async def test_a_refresh_that_failed_behind_is_owned_up_to(trips, mlb):
    await trips(Player("judge"))
    mlb.seconds, mlb.fault = mlb.seconds + 7 * 60, lambda path: (500, b"")
    await trips(Player("judge"))
    await trips(Player("judge"))
    assert "had an error (HTTP 500), so this is from 7 minutes ago" in trips.answered.card().text


async def test_a_debate_never_starts_from_a_recent_copy(trips, mlb):
    await trips(Debate("Abe Wrigley"))
    named(mlb, "Abe Wrigley").play(mlb.today, 4, 4)
    mlb.seconds += 7 * 60
    await trips(Debate("Abe Wrigley"))
    assert "34-for-124" in trips.answered.card().text


async def test_a_sentence_finds_a_call_up(trips, mlb):
    await trips(Player("judge"))
    mlb.add("Called Upton").play(mlb.today, 1, 4)
    mlb.seconds += 20 * 60
    assert await trips(Ask("is Called Upton for real?")) == 1 and trips.answered.json()["at_bats"] == 4


async def test_nothing_runs_while_nobody_asks(trips, mlb):
    """With no task and no timer left, no request can follow."""
    for question in EVERY:
        await trips(question)
        mlb.seconds += 6 * 60
    assert asyncio.all_tasks() == {asyncio.current_task()}
    timers = (timer for timer in asyncio.get_running_loop()._scheduled if not timer.cancelled())
    assert not [timer for timer in timers if "trueavg" in getattr(timer._callback, "__module__", "")]


async def test_a_sentence_is_never_settled_on_old_names(trips, mlb):
    await trips(Ask("is Koufax for real"))
    mlb.add("Zed Koufax").play(mlb.today, 3, 4)
    mlb.seconds += 3600
    with pytest.raises(WhichOne, match="fits more than one"):
        await trips(Ask("is Koufax for real"))


async def test_typing_a_name_refreshes_only_the_lines(trips, mlb, store):
    await trips(Player("judge"))
    mlb.requests.clear()
    mlb.seconds += 301
    store.freshen()
    await store.finish_downloads(30)
    assert mlb.requests == {"/v1/stats": 1}


async def test_an_unknown_name_in_a_bundled_season_asks_nothing(ask, mlb, store):
    with pytest.raises(UserError):
        await ask(Player("Xyzzyq", 1990))
    await store.finish_downloads(30)
    assert not mlb.requests
