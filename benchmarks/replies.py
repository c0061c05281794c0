"""Each command, button and autocomplete alone, through a loopback Discord."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median

import numpy as np

from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.discord import FakeDiscord, Reply
from trueavg.baseball.clubs import CLUBS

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
