"""A season of Retrosheet's plate appearances, from `splits/plate_appearances_YYYY.csv.gz`."""

import csv
import gzip
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Flags, Floats, Ints
from stats.matchup import Situation
from stats.outcomes import TALLIES
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role

_FILE = "splits/plate_appearances_{}.csv.gz"
_TALLY = {name: i for i, name in enumerate(TALLIES)}
_TALLY |= {"intentional_walk": _TALLY["walk"], "interference": _TALLY["bunt"]}


@dataclass(frozen=True)
class Plays:
    """An entry for each, in order of play within a game."""

    year: int
    dates: NDArray[np.datetime64]
    hosts: NDArray[np.str_]
    rows: dict[Role, Ints]
    """The batter's and the pitcher's, in their seasons."""
    against_lefty: dict[Role, Flags]
    situation: Situation
    counts: Floats
    """(plays, tallies), with a single 1 in each row."""

    def inside(self, role: Role, axis: str) -> Flags:
        home = self.situation.home == (role is Role.HITTER)
        return np.asarray({"lefties": self.against_lefty[role], "risp": self.situation.bases >= 2, "home": home}[axis])


def years(folder: Path) -> list[int]:
    return sorted(int(path.name.split("_")[-1][:4]) for path in folder.glob(_FILE.format("*")))


def read(folder: Path, year: int, history: History) -> Plays:
    with gzip.open(folder / _FILE.format(year), "rt", encoding="utf-8") as file:
        header, *lines = csv.reader(file)
    table, rows = dict(zip(header, zip(*lines, strict=True), strict=True)), {}
    for role, column in ((Role.HITTER, "batter"), (Role.PITCHER, "pitcher")):
        people = history.of(role).seasons[year].person
        row_of = {history.people.lahman_ids[person]: row for row, person in enumerate(people)}
        rows[role] = np.array([row_of[lahman_id] for lahman_id in table[column]])
    met, faced = Counter[tuple[str, str]](), []
    for outing in zip(table["game"], table["pitcher"], strict=True):
        faced.append(met[outing])
        met[outing] += 1
    home, outs, bases, starter = (np.array(table[name], int) for name in ("home", "outs", "bases", "starter"))
    return Plays(
        year,
        np.array(table["date"], "datetime64[D]"),
        np.array(table["game"], "U3"),
        rows,
        {Role.HITTER: np.array(table["hand"]) == "L", Role.PITCHER: np.array(table["side"]) == "L"},
        Situation(home, outs, bases, starter, np.array(faced)),
        np.eye(len(TALLIES))[[_TALLY[outcome] for outcome in table["outcome"]]],
    )
