"""The wait that fans feel: an MLB that takes half a second over each request, and the event loop meanwhile."""

import asyncio
import gc
import itertools
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import msgspec

from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.mlb import FakeMlb, Response
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.options import build
from trueavg.registry import COMMANDS, ask
from trueavg.settings import Settings
from trueavg.sources.store import DataStore

DELAY = 0.5
SPELLS = {"From an empty cache": 0, "After 6 quiet minutes": 6 * 60, "After 7 quiet hours": 7 * 3600}


class Replay:
    """Builds each response once, so that the loopback server isn't what holds the interpreter."""

    def __init__(self, mlb: FakeMlb, delay: float) -> None:
        self._mlb, self._delay, self._bodies = mlb, delay, dict[str, bytes]()

    def __call__(self, path: str) -> Response:
        due = time.monotonic() + self._delay
        if path not in self._bodies:
            url = urlsplit(path.removeprefix("/api"))
            self._bodies[path] = msgspec.json.encode(self._mlb.respond(url.path, dict(parse_qsl(url.query)))[1])
        time.sleep(max(due - time.monotonic(), 0))
        return 200, self._bodies[path]

    def change(self) -> None:
        """Alter one count in every list of stats, so that it has to be merged again."""
        self._bodies = {path: body.replace(b'"sacBunts":0', b'"sacBunts":1', 1) for path, body in self._bodies.items()}


@asynccontextmanager
async def new_bot(mlb: FakeMlb, replay: Replay) -> AsyncIterator[DataStore]:
    """The store of a bot with an empty cache."""
    mlb.fault, began_at = replay, mlb.seconds
    with tempfile.TemporaryDirectory() as cache:
        settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache})
        async with aclosing(settings.open_store(mlb.clock, lasting=True)) as store:
            await ask(Player("Babe Ruth", 1927), store)
            yield store
    mlb.fault, mlb.seconds = lambda path: None, began_at


async def waits(mlb: FakeMlb, work: Workload) -> None:
    """Each command's row is the slowest of its cases."""
    rows, replay = [], Replay(mlb, DELAY)
    for command in (each for each in COMMANDS if each.needs_data and each.options):
        slowest = dict.fromkeys(SPELLS, 0.0)
        for options in (options for name, options in work.cases.values() if name == command.name):
            question = build(command.handler.question, options(), lambda setting: None)
            async with new_bot(mlb, replay) as store:
                for spell, seconds in SPELLS.items():
                    mlb.seconds += seconds
                    replay.change()
                    began = time.monotonic()
                    (await ask(question, store)).card()
                    slowest[spell] = max(slowest[spell], time.monotonic() - began)
                    await store.finish_downloads(10)
        rows.append([f"/{command.name}", *(f"{took // DELAY:.0f} ({took:.2f} s)" for took in slowest.values())])
    table(["Round trips", *SPELLS], rows)


async def stall(mlb: FakeMlb, work: Workload) -> None:
    """The event loop's longest pause while a league ten times the size is refreshed."""
    real, replay, longest = list(mlb.players), Replay(mlb, 0), 0.0
    for copy, player in itertools.product(range(1, 10), real):
        mlb.players.append(
            replace(player, id=player.id + 10**6 * copy, name=f"{player.name}{'x' * copy}", born="2003-01-01")
        )
    threshold = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(700)  # As in the bot.
    async with new_bot(mlb, replay) as store:
        for name in (work.name(), work.pitchers[0]) * 3:
            with suppress(UserError):  # Building the responses may outlast a question's patience.
                await ask(Player(name), store)
            await store.finish_downloads(60)
        mlb.seconds += SPELLS["After 7 quiet hours"]
        replay.change()
        asking = asyncio.gather(ask(Player(work.name()), store), ask(Player(work.pitchers[0]), store))
        while not asking.done():
            began = time.monotonic()
            await asyncio.sleep(0.001)
            longest = max(longest, time.monotonic() - began)
        asking.result()
    gc.set_threshold(*threshold)
    mlb.players = real
    print(f"The longest stall while a league ten times the size is refreshed: {1000 * longest:.0f} ms.")
