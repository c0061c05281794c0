"""Time everything through a loopback Discord and the terminal, beside the baseline bot. Prints Markdown.

python -m benchmarks.run [--only replies bursts memory terminal waits stall] [--seed N]
"""

import argparse
import asyncio
import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.waits import stall, waits
from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.discord import FakeDiscord, Reply
from tests.fakes.full_league import populate
from tests.fakes.mlb import FakeMlb
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.roles import Role
from trueavg.model.estimates import Estimates
from trueavg.registry import COMMANDS
from trueavg.sources import bundle

ROOT = Path(__file__).parents[1]
ON_DAY, BASELINE = str(ROOT / "benchmarks" / "on_day.py"), str(ROOT / "benchmarks" / "baseline_bot.py")
PARTS = ("replies", "bursts", "memory", "terminal", "waits", "stall")
ROUNDS = 60
BUTTONS = {
    "Show the math": "/player",
    "Why": "/player",
    "Normal model": "/trueavg, a week",
    "Share": "/player",
    "Refresh": "/live",
    "Reveal": "/debate",
    "Settle it": "/debate",
}


def milliseconds(reply: Reply) -> float:
    if reply.final_s is None or reply.errors or not (reply.data or reply.files or reply.messages[0]["embeds"]):
        raise RuntimeError(f"Not a real answer, so not a timing: {reply.errors or reply.text}")
    return 1000 * reply.final_s


def memory_mib(discord: FakeDiscord) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(discord.process.pid)])) / 1024


async def fill_cache(bot: FakeDiscord, work: Workload) -> None:
    await bot.slash("hot", days=14)
    for name in work.followed:
        await bot.slash("matchup", batter=name, pitcher=work.followed_pitchers[0])
        await bot.slash("split", name=name, split="home")
    for name in work.followed + work.followed_pitchers:
        await bot.slash("odds", who=name)
    for day in work.dates:
        await bot.slash("player", name=work.followed[0], through=day)
    for club in CLUBS[::2]:
        await bot.slash("live", team=club.nickname)


async def replies(bot: FakeDiscord, baseline: FakeDiscord, work: Workload) -> None:
    """Each round asks everything once, baseline included, so that any drift in the machine hits all alike."""

    def slash(case: str) -> Callable[[], Awaitable[Reply]]:
        command, options = work.cases[case]
        return lambda: bot.slash(command, **options())

    def click(label: str) -> Callable[[], Awaitable[Reply]]:
        async def run() -> Reply:
            command, options = work.cases[BUTTONS[label]]
            first = await bot.slash(command, **options() | {"private": label == "Share"})
            return await bot.click(first, first.button(label))

        return run

    async def by_game() -> Reply:
        first = await bot.slash("player", name=work.random.choice(work.followed), stat=work.stat())
        return await bot.click(first, first.button("Game by game"))

    async def menu() -> Reply:
        first = await slash("/hot")()
        select = first.components[0]
        return await bot.click(first, select["custom_id"], [work.random.choice(select["options"])["value"]])

    actions: dict[str, Callable[[], Awaitable[Reply]]] = {
        "Baseline /trueavg": lambda: baseline.slash("trueavg", **work.counts(5, 150)),
        **{case: slash(case) for case in work.cases},
        **{f"Button: {label}": click(label) for label in BUTTONS},
        "Button: Game by game": by_game,
        "Menu: open a player": menu,
        "Autocomplete, a name": lambda: bot.autocomplete("player", "name", work.name()[: work.random.randint(0, 9)]),
        "Autocomplete, misspelt": lambda: bot.autocomplete("odds", "who", work.misspelt()),
        "Autocomplete, a team": lambda: bot.autocomplete("live", "team", work.random.choice(CLUBS).nickname[:3]),
    }
    times: dict[str, list[float]] = {name: [] for name in actions}
    for _ in range(ROUNDS):
        for name, action in actions.items():
            times[name].append(milliseconds(await action()))
            await asyncio.sleep(0.003)  # Let the bot finish reading Discord's response.
    plain = median(times["Baseline /trueavg"])
    rows = [[name, median(ms), np.percentile(ms, 95), f"{plain / median(ms):.1f}×"] for name, ms in times.items()]
    table(["Through Discord", "Median ms", "95th percentile ms", "Faster than baseline"], rows)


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


async def memory(bot: FakeDiscord, work: Workload) -> None:
    rows, cases = [], list(work.cases.values())
    for done in range(10, 10_001, 10):
        await asyncio.gather(
            *(bot.slash(command, **options()) for command, options in work.random.choices(cases, k=10))
        )
        if done % 2500 == 0:
            rows.append([f"{done:,}", f"{memory_mib(bot):.0f}"])
    table(["Mixed commands", "Resident MiB"], rows)


def terminal(mlb: FakeMlb, work: Workload, env: dict[str, str]) -> None:
    def seconds(*argv: object) -> float:
        began = time.monotonic()
        subprocess.run([sys.executable, *map(str, argv)], env=os.environ | env, check=True, stdout=subprocess.DEVNULL)
        return time.monotonic() - began

    plot = ["--plot", Path(env["TRUEAVG_CACHE_DIR"], "plot.png")]
    commands: dict[str, Callable[[], Sequence[object]]] = {
        "trueavg 10 20": lambda: work.line(5, 150),
        "trueavg 10 20 --plot": lambda: [*work.line(5, 15_000), *plot],
        "trueavg player, a bundled season": lambda: [
            "player",
            (one := work.random.choice(work.veterans))[0],
            "--season",
            one[1],
        ],
        "trueavg player": lambda: ["player", work.name()],
        "trueavg player --plot": lambda: ["player", work.name(), *plot],
        "trueavg hot --limit 0 --json": lambda: [
            "hot",
            "--limit",
            0,
            "--min-at-bats",
            1,
            "--stat",
            work.stat(),
            "--json",
        ],
        "trueavg live": lambda: ["live", work.random.choice(CLUBS[::2]).nickname],
        "trueavg compare": lambda: ["compare", work.name(), work.typed(5, 15_000)],
        "trueavg team": lambda: ["team", "Mariners"],
        "trueavg matchup": lambda: ["matchup", work.random.choice(work.followed), work.followed_pitchers[0]],
        "trueavg split": lambda: ["split", work.random.choice(work.followed), "lefties"],
        "trueavg odds": lambda: ["odds", work.random.choice(work.followed)],
    }
    script, times = ROOT / "trueavg" / "__main__.py", {name: list[float]() for name in ("Imports", *commands)}
    for _ in range(7):
        times["Imports"].append(seconds("-c", "import scipy.stats, matplotlib.pyplot"))
        for name, words in commands.items():
            times[name].append(seconds(ON_DAY, mlb.clock(), script, *words()))
    imports = median(times.pop("Imports"))
    rows = [[f"`{name}`", f"{median(each):.2f}", f"{median(each) / imports:.0%}"] for name, each in times.items()]
    table(
        ["Terminal", "Median s", "Of the imports"], [["Importing scipy.stats and pyplot", f"{imports:.2f}", ""], *rows]
    )

    history, took = bundle.history(), []
    for year in range(history.last_year - 9, history.last_year + 1):
        began, season = time.monotonic(), history.seasons[year]
        _ = Estimates.of(history, season, np.arange(len(season.person)), bundle.parameters().players[Role.HITTER]).now
        took.append(1000 * (time.monotonic() - began))
    print(f"Estimating a whole league from scratch: {median(took):.0f} ms.")


async def run(parts: Sequence[str], seed: int) -> None:
    with FakeMlb(date(bundle.history().last_year + 2, 8, 15)) as mlb, tempfile.TemporaryDirectory() as cache:
        populate(mlb, seed)
        work, env = Workload(mlb, seed), {"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache}
        if untimed := {command.name for command in COMMANDS} - {command for command, _ in work.cases.values()}:
            raise SystemExit(f"Add a case to benchmarks/workload.py for: {', '.join(sorted(untimed))}")
        gc.freeze()
        gc.set_threshold(200_000)  # The loopback servers' own pauses would be counted against the bot.

        def start() -> FakeDiscord:
            return FakeDiscord(ON_DAY, str(mlb.clock()), str(ROOT / "bot.py"), env=env, spec=None)

        async with start() as bot, FakeDiscord(BASELINE, spec=None) as baseline:
            await fill_cache(bot, work)
            if "replies" in parts:
                await replies(bot, baseline, work)
            if "bursts" in parts:
                await bursts(bot, baseline, work)
        if "memory" in parts:
            async with start() as bot:
                await memory(bot, work)
        if "terminal" in parts:
            terminal(mlb, work, env)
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
