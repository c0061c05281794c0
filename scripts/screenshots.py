"""Screenshot each command's reply at phone width, in simcord's imitation of Discord.

    pip install "simcord[screenshot]==3.2.1" "linkify-it-py<3"      # and Chromium on the PATH
    python -m scripts.screenshots FOLDER [NAME ...]

Real players appear only with their real, bundled seasons. The current season is invented, and so are its players.
"""

import argparse
import asyncio
import itertools
import shutil
import tempfile
from contextlib import aclosing
from datetime import date, timedelta
from functools import partialmethod
from pathlib import Path
from typing import Any

import numpy as np
import simcord
from playwright.async_api import Browser, BrowserType

from bot import TrueAvg
from tests.fakes.mlb import FakeMlb, batting, pitching
from trueavg.settings import Settings

PHONE = (400, 900)
# Each is a command, its options, and perhaps a button to click.
SHOTS: dict[str, tuple[str, dict[str, Any], str | None]] = {
    "ask": ("ask", {"text": "was Gwynn's 1994 luck?"}, None),
    "trueavg": ("trueavg", {"hits": 10, "at_bats": 20}, None),
    "math": ("trueavg", {"hits": 10, "at_bats": 20}, "Show the math"),
    "why": ("trueavg", {"hits": 10, "at_bats": 20}, "Why"),
    "player": ("player", {"name": "Aaron Judge", "season": 2025}, None),
    "pitcher": ("player", {"name": "Skubal", "season": 2025}, None),
    "team": ("team", {"team": "12-3"}, None),
    "games": ("player", {"name": "Hot Rookie", "last": 7}, None),
    "which": ("player", {"name": "Max Muncy", "season": 2025}, None),
    "hot": ("hot", {"season": 2025}, None),
    "live": ("live", {"team": "Yankees"}, None),
    "matchup": ("matchup", {"batter": "Judge", "pitcher": "Skubal", "season": 2025, "line": "8-for-15"}, None),
    "split": ("split", {"name": "Rafael Devers", "split": "lefties", "season": 2024, "line": "8-for-40"}, None),
    "compare": ("compare", {"first": "Arraez", "second": "Witt", "season": 2024}, None),
    "odds": ("odds", {"who": "20-for-50"}, None),
    "odds-player": ("odds", {"who": "Hot Rookie"}, None),
    "debate": ("debate", {"who": "Hot Rookie"}, None),
    "reveal": ("debate", {"who": "Hot Rookie"}, "Reveal"),
    "help": ("help", {}, None),
}


def invent(mlb: FakeMlb) -> None:
    random, opens = np.random.default_rng(4), date(mlb.today.year, 3, 26)
    names = ["Hot Rookie", "Cold Catcher", "Steady Shortstop", *(f"Extra {number}" for number in range(24))]
    for number, name in enumerate(names):
        player = mlb.add(name, (147, 111, 112)[number // 9])
        if number > 2:
            player.play(date(opens.year - 1, 7, 1), 135, 550, homeRuns=18, doubles=27, strikeOuts=135, baseOnBalls=50)
        for day in (opens + timedelta(days=day) for day in range((mlb.today - opens).days)):
            hits = int(random.binomial(4, {0: 0.33, 1: 0.19}.get(number, 0.25)))
            player.play(day, hits, 4, homeRuns=int(random.binomial(hits, 0.15)), strikeOuts=int(hits < 3))
    for day in (opens + timedelta(days=day) for day in range(162)):
        if day != mlb.today:
            mlb.schedule(day, code="F" if day < mlb.today else "S")
    game = mlb.schedule(mlb.today, code="I", lineup=mlb.players[:9])
    game.arms = [mlb.add(name, team, position="P") for name, team in (("Our Ace", 147), ("Crafty Lefty", 111))]
    for arm, year in itertools.product(game.arms, (opens.year - 1, opens.year)):
        arm.pitch(date(year, 4, 20), 150, 22, 46, strikeOuts=45, baseOnBalls=16, homeRuns=6)
    outing = pitching({"outs": 19, "earnedRuns": 2, "hits": 6, "atBats": 25, "strikeOuts": 7})
    game.lines[game.arms[1].id], game.bases = (outing, pitching(outing, game.arms[1].outings[-1][1])), ("second",)
    game.lineup[0].against[game.arms[1].id] = batting({"hits": 5, "atBats": 8})
    for player, hits in zip(game.lineup, (3, 0, 1), strict=False):
        today = batting({"hits": hits, "atBats": 3})
        game.lines[player.id] = today, batting(today, *(line for _, line in player.games))


async def shoot(folder: Path, names: list[str]) -> None:
    with FakeMlb(date(2027, 5, 10)) as mlb, tempfile.TemporaryDirectory() as cache:
        invent(mlb)
        settings = Settings({"TRUEAVG_MLB_URL": mlb.url, "TRUEAVG_CACHE_DIR": cache, "TRUEAVG_SHARD_COUNT": "1"})
        async with (
            aclosing(settings.open_store(mlb.clock)) as store,
            simcord.run(TrueAvg(settings, store)) as env,
        ):
            env.backend.bot_user.name = "TrueAvg"
            channel = env.create_guild().create_text_channel("game-thread")
            fan = env.guild.add_member(env.create_user("fan"))
            for name in names:
                command, options, button = SHOTS[name]
                result = await fan.slash(channel, command, **options)
                if button and result.response:
                    result = await fan.click(result.response, label=button)
                async with env.preview(channel, viewers=[fan], display="fixed") as preview:
                    await preview.screenshot(
                        folder / f"{name}.png", target=result, viewport=PHONE, allow_incomplete=True
                    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Screenshot each command's reply.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=list(SHOTS), metavar="NAME", help=f"any of: {' '.join(SHOTS)}")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    # simcord offers no way to choose the browser, or a phone's pixel density.
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    setattr(BrowserType, "launch", launch)  # noqa: B010
    context = Browser.new_context
    setattr(Browser, "new_context", lambda self, **kw: context(self, **kw | {"device_scale_factor": 2}))  # noqa: B010
    asyncio.run(shoot(options.folder, options.names))


if __name__ == "__main__":
    main()
