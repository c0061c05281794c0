"""The wait that fans feel: round trips to an MLB that takes half a second over each request."""

import tempfile
import time
from contextlib import aclosing

from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.mlb import FakeMlb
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
