"""A folder of Retrosheet game lines, cut at a date into the season so far and the rest.

`retrosheet/batting_games_YYYY.csv.gz` and `pitchers/pitching_games_YYYY.csv.gz` have a row per player and game.
docs/contributing.md lists their columns.
"""

import csv
import gzip
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Flags, Floats, Ints
from trueavg.baseball.box import UNRECORDED, Box, Column, outcomes, plate_appearances
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season

NOTICE = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
_FILES = {Role.HITTER: "retrosheet/batting_games_{}.csv.gz", Role.PITCHER: "pitchers/pitching_games_{}.csv.gz"}


@dataclass(frozen=True, eq=False)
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

    def played_by(self, month_day: str) -> Flags:
        return np.asarray(self.dates <= np.datetime64(f"{self.season.year}-{month_day}"))

    def mornings(self) -> Iterator[tuple[np.datetime64, Season]]:
        """Each day of play, and the season as it stood before that day's games."""
        box = np.zeros(self.season.box.shape, np.int16)
        days, starts = np.unique(self.dates, return_index=True)
        for day, today in zip(days, np.split(np.arange(len(self.dates)), starts[1:]), strict=True):
            yield day, self._so_far(box)
            np.add.at(box, self.rows[today], self.box[today].clip(0))

    def _so_far(self, box: Box) -> Season:
        """A later trade was not yet known."""
        box = np.where(self.box[0] == UNRECORDED, UNRECORDED, box).astype(np.int16)
        return replace(self.season, final=False, box=box, team=self.season.first_team)

    @cache  # noqa: B019 - every refit asks for the same cuts, and a script keeps its seasons anyway.
    def cut(self, month_day: str) -> tuple[Season, Floats]:
        """The season as it stood after that day's games, and each row's outcomes from then on."""
        played = self.played_by(month_day)
        before, after = np.zeros((2, *self.season.box.shape), np.int16)
        np.add.at(before, self.rows[played], self.box[played].clip(0))
        np.add.at(after, self.rows[~played], self.box[~played].clip(0))
        return self._so_far(before), outcomes(after)


def years(folder: Path, role: Role) -> list[int]:
    return sorted(int(path.name.split("_")[-1][:4]) for path in folder.glob(_FILES[role].format("*")))


def read(folder: Path, year: int, history: History) -> GameLines:
    season = history.seasons[year]
    row_of = {history.people.lahman_ids[person]: row for row, person in enumerate(season.person)}
    with gzip.open(folder / _FILES[history.role].format(year), "rt", encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    table = dict(zip((name.upper() for name in header), np.array(sorted(rows, key=lambda row: row[0])).T, strict=True))
    box = np.full((len(rows), len(Column)), UNRECORDED, np.int16)
    for column in (column for column in Column if column.heading in table):
        box[:, column] = table[column.heading]
    if history.role is Role.PITCHER:  # As MLB's and Lahman's lines are read.
        box[:, Column.G], box[:, [Column.DOUBLES, Column.TRIPLES]] = 1, UNRECORDED
        box[:, Column.GO] += table["GDP"].astype(np.int16)
        box[:, Column.SH] += table["BF"].astype(np.int16) - plate_appearances(box).astype(np.int16)
    players = np.array([row_of[lahman_id] for lahman_id in table["LAHMAN_ID"].tolist()])
    return GameLines(season, table["DATE"].astype("datetime64[D]"), players, box, table["TEAM"], table["GAME"])


def to_fit(folder: Path, history: History, through: int) -> list[GameLines]:
    """2020 began in July, so the dates that we cut seasons at mean nothing in it."""
    return [read(folder, year, history) for year in years(folder, history.role) if year <= through and year != 2020]
