"""The wait that fans feel: round trips to an MLB that takes half a second over each request."""

import asyncio
import itertools
import tempfile
import time
from contextlib import aclosing
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import msgspec

from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.mlb import FakeMlb, Response
from trueavg.commands.player.question import Player
from trueavg.options import build
from trueavg.registry import COMMANDS, ask
from trueavg.settings import Settings

DELAY, QUIET = 0.5, 20 * 60
_SLOWEST = {"player": "/player last", "odds": "/odds, a name", "compare": "/compare, names", "hot": "/hot days"}


async def waits(mlb: FakeMlb, work: Workload) -> None:
    rows, began_at, mlb.fault = [], mlb.seconds, lambda path: time.sleep(DELAY)
    for command in (each for each in COMMANDS if each.needs_data and each.options):
        options, row = work.cases[_SLOWEST.get(command.name, f"/{command.name}")][1], [f"/{command.name}"]
        with tempfile.TemporaryDirectory() as cache:
            settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache})
            async with aclosing(settings.open_store(mlb.clock)) as store:
                for _ in range(2):
                    began = time.monotonic()
                    await ask(build(command.handler.question, options(), lambda setting: None), store)
                    row.append(f"{(time.monotonic() - began) / DELAY:.1f}")
                    await store.finish_downloads(10)
                    mlb.seconds += QUIET
        rows.append(row)
    mlb.fault, mlb.seconds = lambda path: None, began_at
    table(["Wait, in round trips", "From an empty cache", "After 20 quiet minutes"], rows)


async def stall(mlb: FakeMlb, work: Workload) -> None:
    """The event loop's longest pause while a league ten times the size is refreshed."""
    real, bodies, longest = list(mlb.players), dict[str, bytes](), 0.0
    for copy, player in itertools.product(range(1, 10), real):
        mlb.players.append(
            replace(player, id=player.id + 10**6 * copy, name=f"{player.name}{'x' * copy}", born="2003-01-01")
        )

    def prepared(path: str) -> Response:
        """Built once, so that the loopback server isn't what holds the interpreter."""
        if path not in bodies:
            url = urlsplit(path.removeprefix("/api"))
            bodies[path] = msgspec.json.encode(mlb.respond(url.path, dict(parse_qsl(url.query)))[1])
        return 200, bodies[path]

    with tempfile.TemporaryDirectory() as cache:
        mlb.fault, began_at = prepared, mlb.seconds
        settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache})
        async with aclosing(settings.open_store(mlb.clock)) as store:
            for _ in range(4):
                await store.load(store.client())
                await store.finish_downloads(60)
            bodies |= {path: body.replace(b'"stolenBases":0', b'"stolenBases":1') for path, body in bodies.items()}
            mlb.seconds += QUIET
            asking = asyncio.create_task(ask(Player(work.name()), store))
            while not asking.done():
                began = time.monotonic()
                await asyncio.sleep(0.001)
                longest = max(longest, time.monotonic() - began)
            asking.result()
    mlb.players, mlb.fault, mlb.seconds = real, lambda path: None, began_at
    print(f"The longest stall while a league ten times the size is refreshed: {1000 * longest:.0f} ms.")
