"""Batted-ball types and minor-league lines, each measured against its own season and league."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Self

import numpy as np
from msgspec import Struct

from stats.arrays import Floats, Ints
from stats.talent.extras import CONTACT, MINORS, Pooled
from trueavg.baseball.names import squash, surname, without_suffix

CONTACT_SEASONS, MINORS_SEASONS = 4, 3
"""How many earlier ones count."""
_FADE = 0.6
FEWEST_IN_MINORS = 50


class MinorLine(Struct, frozen=True, gc=False):
    player: int
    triple_a: bool
    league: str
    plate_appearances: int
    rates: tuple[float, ...]
    """For each of MINORS but the last."""


class Prospect(Struct, frozen=True, gc=False):
    """Someone with a recent minor-league line, who may or may not have reached the majors."""

    mlb_id: int
    name: str
    born: date | None
    bats: str


@dataclass(frozen=True, eq=False)
class Table:
    """One season's evidence, a row for each of the sorted `players`."""

    players: Ints
    pooled: Pooled

    @classmethod
    def of(cls, players: Ints, sizes: Floats, excess: Floats) -> Self:
        """A player's several rows are summed."""
        ids, rows = np.unique(players, return_inverse=True)
        totals = np.array([np.bincount(rows, column, len(ids)) for column in (sizes, *excess.T)], float).T
        return cls(ids, Pooled(totals[:, :1], totals[:, 1:]))

    @classmethod
    def of_contact(cls, players: Ints, balls: Floats) -> Self:
        """`balls` counts each of CONTACT, and then the other kinds. Scorers' habits drift from year to year."""
        sizes = balls.sum(axis=1)
        return cls.of(
            players, sizes, (balls - np.outer(sizes, balls.sum(axis=0) / max(sizes.sum(), 1)))[:, : len(CONTACT)]
        )

    @classmethod
    def of_minors(cls, lines: Sequence[MinorLine]) -> Self:
        lines = [line for line in lines if line.plate_appearances >= FEWEST_IN_MINORS]
        sizes, level = np.array([x.plate_appearances for x in lines], float), np.array([x.triple_a for x in lines])
        rates = np.array([line.rates for line in lines], float).reshape(-1, len(MINORS) - 1)
        leagues = np.array([f"{line.triple_a} {line.league}" for line in lines])
        for rows in (leagues == league for league in np.unique(leagues)):
            rates[rows] -= np.average(rates[rows], axis=0, weights=sizes[rows])
        return cls.of(np.array([x.player for x in lines], np.intp), sizes, sizes[:, None] * np.c_[rates, level])


@dataclass(frozen=True, eq=False)
class Extras:
    """Players go by MLB id."""

    contact: Mapping[int, Table] = field(default_factory=dict)
    minors: Mapping[int, Table] = field(default_factory=dict)
    minor_lines: Mapping[int, Mapping[int, MinorLine]] = field(default_factory=dict)
    """By season and player: his fullest, to quote."""
    prospects: Mapping[int, Prospect] = field(default_factory=dict)

    def earlier_contact(self, players: Ints, year: int) -> Pooled:
        return _pooled(self.contact, players, {year - i: _FADE**i for i in range(1, CONTACT_SEASONS + 1)}, CONTACT)

    def contact_in(self, players: Ints, year: int) -> Pooled:
        return _pooled(self.contact, players, {year: 1}, CONTACT)

    def earlier_minors(self, players: Ints, year: int) -> Pooled:
        return _pooled(self.minors, players, {year - 1 - i: _FADE**i for i in range(MINORS_SEASONS)}, MINORS)

    @cached_property
    def by_name(self) -> dict[str, list[Prospect]]:
        names = defaultdict(list)
        for who in self.prospects.values():
            names["".join(without_suffix(who.name)[0])].append(who)
        return names

    def named(self, text: str) -> list[Prospect]:
        return self.by_name.get("".join(without_suffix(text.partition("(")[0])[0]), [])

    def starting_with(self, text: str) -> list[Prospect]:
        """By their whole names or their last."""
        typed = squash(text)
        return [
            who
            for name, each in self.by_name.items()
            if typed in name
            for who in each
            if name.startswith(typed) or squash(surname(who.name)).startswith(typed)
        ]

    def latest_minor_line(self, player: int, before: int) -> tuple[int, MinorLine] | None:
        years = range(before - 1, before - 1 - MINORS_SEASONS, -1)
        return next(((year, line) for year in years if (line := self.minor_lines.get(year, {}).get(player))), None)


def _pooled(tables: Mapping[int, Table], players: Ints, weights: Mapping[int, float], names: Sequence[str]) -> Pooled:
    size, excess = np.zeros((len(players), 1)), np.zeros((len(players), len(names)))
    for year, weight in weights.items():
        if (table := tables.get(year)) and len(table.players):
            rows = np.searchsorted(table.players, players).clip(max=len(table.players) - 1)
            found = weight * (table.players[rows] == players)[:, None]
            size, excess = size + found * table.pooled.size[rows], excess + found * table.pooled.excess[rows]
    return Pooled(size, excess)
