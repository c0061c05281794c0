"""One season for every player, as columns. The bundle, MLB and the backtest all produce this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property
from typing import Self

import numpy as np

from stats.arrays import Flags, Floats, Ints
from stats.outcomes import NEVER, SKILLS, Evidence
from trueavg.baseball.box import Box, Column, outcomes, plate_appearances, unrecorded
from trueavg.baseball.roles import Role

NO_TEAM = -1
SEASON_GAMES = 162
FULL_LINEUP_SPOT = 680
"""The plate appearances that one place in a batting order gets in those games."""
_STEADYING = 500
"""The tries at the majors' rate that are added to each circuit's."""
_STRIKEOUT = SKILLS.index("strikeout")


class Position(IntEnum):
    OTHER = 0
    PITCHER = 1
    CATCHER = 2
    MIDDLE_INFIELD = 3
    TWO_WAY = 4


def plays_both_ways(hitting: int | None, pitching: int | None) -> bool:
    """From his position in a season of each role, if he is in it."""
    return bool(hitting == Position.TWO_WAY or (pitching == Position.PITCHER and hitting != Position.PITCHER))


@dataclass(frozen=True, eq=False)
class Leagues:
    """Totals of a season's specialists, a row per circuit: the majors, and Black baseball before 1949."""

    evidence: Evidence
    rates: Floats
    """These two are (circuits, skills), and the next three (circuits,)."""
    lineup_spot: Floats
    """The plate appearances that one place in a batting order has had."""
    steals: Floats
    double_plays: Floats
    """These two are per plate appearance."""
    outsiders: Evidence
    """Everyone else's in all circuits together, as (skills,)."""
    boxes: Floats
    """(circuits, columns)."""
    teams: Ints
    by_team: Evidence
    """(teams, skills), for the `teams` in order."""


@dataclass(frozen=True, eq=False)
class Season:
    """A row per player, in order of `person`. A traded player has one row."""

    year: int
    final: bool
    role: Role
    person: Ints
    box: Box
    """(players, columns). The other arrays are (players,)."""
    position: Ints
    circuit: Ints
    team: Ints
    first_team: Ints

    @classmethod
    def of(cls, year: int, final: bool, role: Role, rows: Mapping[int, tuple[Sequence[int], int, int]]) -> "Season":
        """From each person's (box, position, team)."""
        people = sorted(rows)
        box = np.array([rows[person][0] for person in people], np.int16).reshape(-1, len(Column))
        position, team = (np.array([rows[person][i] for person in people], np.intp) for i in (1, 2))
        return cls(year, final, role, np.array(people, np.intp), box, position, np.zeros_like(team), team, team)

    def take(self, rows: Ints) -> Self:
        return replace(self, **{field.name: getattr(self, field.name)[rows] for field in fields(self)[3:]})

    def find(self, people: Ints) -> tuple[Ints, Flags]:
        """Each person's row, and whether he has one."""
        if not len(self.person):
            return np.zeros_like(people), np.zeros(len(people), bool)
        rows = np.searchsorted(self.person, people).clip(0, len(self.person) - 1)
        return rows, self.person[rows] == people

    def row(self, person: int) -> int | None:
        row = int(self.person.searchsorted(person))
        return row if row < len(self.person) and self.person[row] == person else None

    def column(self, column: Column) -> Box:
        return self.box[:, column]

    @property
    def counts(self) -> Floats:
        """(players, tallies)."""
        return outcomes(self.box)

    @property
    def plate_appearances(self) -> Floats:
        return plate_appearances(self.box)

    @property
    def unrecorded(self) -> Flags:
        """(players, tallies)."""
        return unrecorded(self.box)

    @property
    def specialists(self) -> Flags:
        """Those for whom this role is their job. In a season of pitching, a two-way player's position is PITCHER."""
        return np.asarray((self.position == Position.PITCHER) == (self.role is Role.PITCHER))

    def evidence(self, leagues: Leagues) -> Evidence:
        return Evidence.of(self.counts, self.unrecorded, leagues.rates[self.circuit, _STRIKEOUT])

    @property
    def progress(self) -> float:
        return 1.0 if self.final else min(float(self.leagues.lineup_spot[0]) / FULL_LINEUP_SPOT, 1.0)

    @cached_property
    def leagues(self) -> Leagues:
        counts, unrecorded, appearances = self.counts, self.unrecorded, self.plate_appearances
        members = np.array([self.circuit == 0, self.circuit == 1], float)
        players = members * self.specialists
        recorded = Evidence.of(counts, unrecorded, 0)
        strikeouts = _rates(players @ recorded.yes, players @ recorded.tries)[self.circuit, _STRIKEOUT]
        rows = Evidence.of(counts, unrecorded, strikeouts)
        totals = Evidence(players @ rows.yes, players @ rows.tries)
        steals, double_plays = (
            _rates(players @ column.clip(0), players @ (appearances * (column >= 0)))
            for column in (self.column(Column.SB), self.column(Column.GIDP))
        )
        clubs = [np.bincount(self.team - NO_TEAM, circuit * appearances, 1)[1:] for circuit in members]
        # Weighting clubs by their own size keeps one that folded after a week from dragging the figure down.
        spot = np.array([(club**2).sum() / max(club.sum(), 1) / 9 for club in clubs])
        outsiders = Evidence(~self.specialists @ rows.yes, ~self.specialists @ rows.tries)
        teams = np.unique(self.team)
        squads = ((teams[:, None] == self.team) & self.specialists).astype(float)
        by_team, boxes = Evidence(squads @ rows.yes, squads @ rows.tries), players @ self.box.clip(0)
        return Leagues(
            totals, _rates(totals.yes, totals.tries), spot, steals, double_plays, outsiders, boxes, teams, by_team
        )


def _rates(yes: Floats, tries: Floats) -> Floats:
    """A rate per circuit. One with only a few recorded games leans on the majors' rate."""
    majors = yes[0] / np.maximum(tries[0], 1)
    return np.asarray((yes + _STEADYING * majors) / (tries + _STEADYING)).clip(NEVER, 1 - NEVER)


@dataclass(frozen=True)
class TeamRecord:
    """A team's season."""

    team: int
    wins: int
    losses: int
    runs: int
    allowed: int

    @property
    def games(self) -> int:
        return self.wins + self.losses
