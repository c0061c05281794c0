"""The terminal, as whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.workload import Workload
from scripts.tables import table
from tests.fakes.mlb import FakeMlb
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.roles import Role
from trueavg.model.estimates import Estimates
from trueavg.sources import bundle

ROOT = Path(__file__).parents[1]


ON_DAY = str(ROOT / "benchmarks" / "on_day.py")


def terminal(mlb: FakeMlb, work: Workload, env: dict[str, str]) -> None:
    env = env | {"PYTHONDONTWRITEBYTECODE": ""}  # As installed, with our modules compiled as the libraries' are.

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
            times[name].append(seconds(ON_DAY, mlb.clock(), 1, script, *words()))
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
