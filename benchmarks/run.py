"""Time everything through a loopback Discord and the terminal, beside the baseline bot. Prints Markdown.

python -m benchmarks.run [--only replies bursts memory terminal waits stall] [--seed N]
"""

import argparse
import asyncio
import gc
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from datetime import date

from benchmarks.load import FAST_CLOCK, bursts, memory
from benchmarks.replies import fill_cache, replies
from benchmarks.terminal import ON_DAY, ROOT, terminal
from benchmarks.waits import stall, waits
from benchmarks.workload import Workload
from tests.fakes.discord import FakeDiscord
from tests.fakes.full_league import populate
from tests.fakes.mlb import FakeMlb
from trueavg.registry import COMMANDS
from trueavg.sources import bundle

BASELINE = str(ROOT / "benchmarks" / "baseline_bot.py")
PARTS = ("replies", "bursts", "memory", "terminal", "waits", "stall")


async def run(parts: Sequence[str], seed: int) -> None:
    with FakeMlb(date(bundle.history().last_year + 2, 8, 15)) as mlb, tempfile.TemporaryDirectory() as cache:
        populate(mlb, seed)
        work, env = Workload(mlb, seed), {"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache}
        if untimed := {command.name for command in COMMANDS} - {command for command, _ in work.cases.values()}:
            raise SystemExit(f"Add a case to benchmarks/workload.py for: {', '.join(sorted(untimed))}")
        gc.freeze()
        gc.set_threshold(200_000)  # The loopback servers' own pauses would be counted against the bot.

        def start(speed: int = 1) -> FakeDiscord:
            return FakeDiscord(ON_DAY, str(mlb.clock()), str(speed), str(ROOT / "bot.py"), env=env, spec=None)

        async with start() as bot, FakeDiscord(BASELINE, spec=None) as baseline:
            await fill_cache(bot, work)
            if "replies" in parts:
                await replies(bot, baseline, work)
            if "bursts" in parts:
                await bursts(bot, baseline, work)
        if "terminal" in parts:
            terminal(mlb, work, env)
        if "memory" in parts:  # After the others that share its cache, which it leaves dated hours ahead.
            async with start(FAST_CLOCK) as bot:
                await memory(bot, mlb, work)
        if "waits" in parts:
            await waits(mlb, work)
        if "stall" in parts:
            await stall(mlb, work)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time TrueAvg beside the baseline bot.")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", type=int, default=time.time_ns() % 10**6, help="default: a new one each run")
    options = parser.parse_args()
    print(f"Seed {options.seed}, {os.cpu_count()} cores, Python {sys.version.split()[0]}\n")
    asyncio.run(run(options.only, options.seed))


if __name__ == "__main__":
    main()
