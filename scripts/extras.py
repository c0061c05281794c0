"""Batted-ball types and minor-league lines from `contact/`, as the product would have had them on a date."""

import csv
import gzip
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Floats, Ints
from trueavg.baseball.extras import CONTACT_SEASONS, Extras, MinorLine, Table
from trueavg.baseball.history import History


class ExtrasFolder:
    """A person stands in for his own MLB id, and everyone else in the minors is -2."""

    def __init__(self, folder: Path, history: History) -> None:
        self._folder, self._person = folder / "contact", {key: i for i, key in enumerate(history.people.lahman_ids)}
        self._history = replace(history, people=replace(history.people, mlb_ids={i: i for i in self._person.values()}))
        self._games, self._table = cache(self._read_games), cache(self._contact)
        self._minors = self._read_minors()

    def on(self, year: int, month_day: str) -> History:
        days = dict.fromkeys(range(year - CONTACT_SEASONS, year), "12-31") | {year: month_day}
        contact = {each: table for each, day in days.items() if (table := self._table(each, day))}
        return replace(self._history, bundled_through=year - 1, extras=Extras(contact, self._minors))

    def _read_games(self, year: int) -> tuple[NDArray[np.str_], Ints, Floats]:
        with gzip.open(self._folder / f"contact_games_{year}.csv.gz", "rt", encoding="utf-8") as file:
            header, *rows = csv.reader(file)
        table = dict(zip(header, zip(*rows, strict=True), strict=True))
        kinds = [[table[f"{kind}_{end}"] for end in ("outs", "hits")] for kind in ("pop", "ground", "fly", "line")]
        people = np.array([self._person[key] for key in table["lahman_id"]])
        return np.array(table["date"]), people, np.array(kinds, float).sum(axis=1).T

    def _contact(self, year: int, month_day: str) -> Table | None:
        if not (self._folder / f"contact_games_{year}.csv.gz").exists():
            return None
        dates, people, balls = self._games(year)
        played = dates <= f"{year}-{month_day}"
        return Table.of_contact(people[played], balls[played])

    def _read_minors(self) -> dict[int, Table]:
        if not (path := self._folder / "minors_seasons.csv.gz").exists():
            return {}
        seasons = defaultdict(list)
        with gzip.open(path, "rt", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                figures = [row[name] for name in ("AVG", "K_rate", "BB_rate", "SLG", "BABIP")]
                if row["level"] in ("AA", "AAA") and all(figures):
                    average, strikeouts, walks, slugging, in_play = map(float, figures)
                    rates, person = (average, strikeouts, walks, slugging - average, in_play), row["lahman_id"]
                    line = MinorLine(
                        self._person.get(person, -2), row["level"] == "AAA", row["league"], int(row["PA"]), rates
                    )
                    seasons[int(row["season"])].append(line)
        return {year: Table.of_minors(lines) for year, lines in seasons.items()}
