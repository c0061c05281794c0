"""Rebuild trueavg/data/starts.json: how hitters started, and what they hit afterwards. Also team_starts.json.

python -m scripts.build_starts DATA
"""

import argparse
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np

from scripts import gamelines, teams
from trueavg.baseball.box import Column
from trueavg.baseball.roles import Role
from trueavg.sources import bundle

CHECKPOINTS = (10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 100, 125, 150)
EARLY_UNTIL = "06-15"


def build(folder: Path) -> bundle.Starts:
    """A hitter counts at a checkpoint after the game that takes him to it, if that is early and he bats again."""
    years = [year for year in gamelines.years(folder, Role.HITTER) if year != 2020]
    table = {at_bats: defaultdict(lambda: np.zeros(3, int)) for at_bats in CHECKPOINTS}  # type: ignore[var-annotated]
    for year in years:
        lines = gamelines.read(folder, year, bundle.history())
        for row in np.flatnonzero(lines.season.specialists):
            his = lines.rows == row
            at_bats, hits = lines.box[his][:, [Column.AB, Column.H]].astype(int).cumsum(axis=0).T
            early = (lines.dates[his] <= np.datetime64(f"{year}-{EARLY_UNTIL}")).sum()
            for checkpoint, game in zip(CHECKPOINTS, np.searchsorted(at_bats, CHECKPOINTS), strict=True):
                if game < early and at_bats[game] < at_bats[-1]:
                    scaled = round(checkpoint * hits[game] / at_bats[game])
                    table[checkpoint][scaled] += (1, hits[-1] - hits[game], at_bats[-1] - at_bats[game])
    rows = {at_bats: {hits: tuple(cells[hits].tolist()) for hits in sorted(cells)} for at_bats, cells in table.items()}
    return bundle.Starts(gamelines.NOTICE, years[0], years[-1], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the table of past starts.")
    parser.add_argument("folder", type=Path, help="as docs/contributing.md describes")
    folder = parser.parse_args().folder
    seasons = {year: games for year, games in teams.read(folder).items() if year != 2020}
    of_teams = bundle.Starts(gamelines.NOTICE, min(seasons), max(seasons), teams.starts(seasons))
    for path, starts in ((bundle.STARTS, build(folder)), (bundle.TEAM_STARTS, of_teams)):
        path.write_bytes(msgspec.json.encode(starts).replace(b"},", b"},\n") + b"\n")


if __name__ == "__main__":
    main()
