"""A folder of Retrosheet game lines, cut at a date into the season so far and the rest.

Each `batting_games_YYYY.csv.gz` has a row per hitter and game, with the columns date, game, team, lahman_id,
AB, H, 2B, 3B, HR, SO, SF, BB, HBP and SH.
"""

import csv
import gzip
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Floats, Ints
from trueavg.baseball.box import UNRECORDED, Box, Column, outcomes
from trueavg.baseball.history import History
from trueavg.baseball.season import Season

NOTICE = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)


@dataclass(frozen=True)
class GameLines:
    season: Season
    """The bundle's, for who played, where and for whom."""
    dates: NDArray[np.datetime64]
    rows: Ints
    box: Box
    teams: NDArray[np.str_]
    games: NDArray[np.str_]
    """These five have an entry per game line, oldest first."""

    def schedules(self) -> dict[str, Ints]:
        """The day number of each of each team's games."""
        days = defaultdict(dict)  # type: ignore[var-annotated]
        for team, game, day in zip(
            self.teams.tolist(), self.games.tolist(), self.dates.astype(int).tolist(), strict=True
        ):
            days[team][game] = day
        return {team: np.array(list(games.values())) for team, games in days.items()}

    def cut(self, month_day: str) -> tuple[Season, Floats]:
        """The season as it stood after that day's games, and each row's outcomes from then on."""
        played = self.dates <= np.datetime64(f"{self.season.year}-{month_day}")
        before, after = np.zeros((2, *self.season.box.shape), np.int16)
        np.add.at(before, self.rows[played], self.box[played])
        np.add.at(after, self.rows[~played], self.box[~played])
        before[:, [Column.SB, Column.GIDP]] = UNRECORDED
        # A later trade was not yet known.
        return replace(self.season, final=False, box=before, team=self.season.first_team), outcomes(after)


def years(folder: Path) -> list[int]:
    return sorted(int(path.name.split("_")[-1][:4]) for path in folder.glob("batting_games_*.csv.gz"))


def read(folder: Path, year: int, history: History) -> GameLines:
    season = history.seasons[year]
    row_of = {history.people.lahman_ids[person]: row for row, person in enumerate(season.person)}
    with gzip.open(folder / f"batting_games_{year}.csv.gz", "rt", encoding="utf-8") as file:
        lines = sorted(csv.DictReader(file), key=lambda line: line["date"])
    return GameLines(
        season,
        np.array([line["date"] for line in lines], "datetime64[D]"),
        np.array([row_of[line["lahman_id"]] for line in lines]),
        np.array([[int(line.get(column.heading, 0)) for column in Column] for line in lines], np.int16),
        np.array([line["team"] for line in lines]),
        np.array([line["game"] for line in lines]),
    )
