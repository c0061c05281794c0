"""Many commands: at once, and one after another for memory."""

import asyncio
import subprocess
import time
from collections.abc import Sequence

import numpy as np

from benchmarks.replies import milliseconds
from benchmarks.waits import Replay
from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.discord import FakeDiscord, Reply
from tests.fakes.mlb import FakeMlb

FAST_CLOCK = 120
"""For the memory run, which so spans about three hours."""


def memory_mib(discord: FakeDiscord) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(discord.process.pid)])) / 1024


async def burst(bot: FakeDiscord, work: Workload, size: int, cases: Sequence[str]) -> list[object]:
    async def fan(number: int) -> Reply:
        command, options = work.cases[cases[number % len(cases)]]
        bot.user_id = 400_000_000_000_000_000 + number
        return await bot.slash(command, **options())

    began = time.monotonic()
    everyone, typing = asyncio.gather(*map(fan, range(size))), []
    while not everyone.done():
        await asyncio.sleep(0.01)
        if "player" in {command["name"] for command in bot.commands["global"]}:
            typing.append(asyncio.create_task(bot.autocomplete("player", "name", work.name()[:4])))
    answers, took = everyone.result(), time.monotonic() - began
    waits = [milliseconds(reply) for reply in await asyncio.gather(*typing)]
    slowest = max(reply.ack_s or np.inf for reply in answers)
    counts = [sum(reply.missed for reply in answers), sum(bool(reply.files) for reply in answers)]
    return [*counts, slowest, took, f"{np.percentile(waits, 99):.0f}" if waits else ""]


async def bursts(bot: FakeDiscord, baseline: FakeDiscord, work: Workload) -> None:
    lines, mixed = ["/trueavg, a week"], [case for case in work.cases if case not in ("/help", "/debate")]
    bot.timeout = baseline.timeout = 60
    rows = [
        [f"{size:,} {name}", *await burst(bot, work, size, cases)]
        for size in (500, 2000)
        for name, cases in (("/trueavg", lines), ("mixed", mixed))
    ]
    rows.append(["200 to the baseline", *await burst(baseline, work, 200, lines)])
    header = ["Missed the deadline", "With pictures", "Slowest first response s", "All done s", "Autocomplete p99 ms"]
    table(["At once", *header], rows)


async def memory(bot: FakeDiscord, mlb: FakeMlb, work: Workload) -> None:
    """MLB's stats keep changing, so the bot merges them again every few seconds."""
    rows, cases, replay = [], list(work.cases.values()), Replay(mlb, 0)
    mlb.fault = replay
    for done in range(10, 10_001, 10):
        await asyncio.gather(
            *(bot.slash(command, **options()) for command, options in work.random.choices(cases, k=10))
        )
        if done % 100 == 0:
            replay.change()
        if done % 2500 == 0:
            rows.append([f"{done:,}", f"{memory_mib(bot):.0f}"])
    mlb.fault = lambda path: None
    table(["Mixed commands", "Resident MiB"], rows)
