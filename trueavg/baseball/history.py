"""Everything known at one moment: people, teams and seasons. It never changes; newer data makes a new one."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Flags, Floats, Ints
from trueavg.baseball.extras import Extras
from trueavg.baseball.names import without_suffix
from trueavg.baseball.roles import Role
from trueavg.baseball.season import NO_TEAM, Season, TeamRecord


@dataclass(frozen=True, eq=False)
class People:
    """Columns indexed by person. Lahman's come first, in order of id, then those whom only MLB knows."""

    lahman_ids: Sequence[str]
    first: Sequence[str]
    last: Sequence[str]
    given: Sequence[str]
    born: NDArray[np.int32]
    """As 19920426, with zeros for unknown parts."""
    height: NDArray[np.int8]
    """Inches, or 0 if unknown."""
    left_handed: Mapping[Role, Flags]
    """Whether he bats, and throws, left-handed."""
    switch_hitter: Flags
    suffixes: Mapping[int, str]
    """Jr. and the like, which Lahman leaves out."""
    mlb_ids: Mapping[int, int] = field(default_factory=dict)
    mlb_names: Mapping[int, str] = field(default_factory=dict)

    def name(self, person: int) -> str:
        name = self.mlb_names.get(person) or f"{self.first[person]} {self.last[person]}".strip()
        return f"{name} {self.suffixes[person]}" if person in self.suffixes and not without_suffix(name)[1] else name

    def lahman_id(self, person: int) -> str | None:
        return self.lahman_ids[person] if person < len(self.lahman_ids) else None

    def with_key(self, key: str) -> int | None:
        key = key.removeprefix("#")
        row = bisect_left(self.lahman_ids, key)
        if row < len(self.lahman_ids) and self.lahman_ids[row] == key:
            return row
        return self.by_mlb_id.get(int(key)) if key.isascii() and key.isdigit() else None

    @cached_property
    def by_mlb_id(self) -> dict[int, int]:
        return {mlb_id: person for person, mlb_id in self.mlb_ids.items()}

    def key(self, person: int) -> str:
        """What a button or an autocomplete choice carries. It stays valid from release to release."""
        return f"#{self.lahman_id(person) or self.mlb_ids[person]}"

    def hands(self, role: Role, people: Ints) -> NDArray[np.str_]:
        """L or R, or S for a switch hitter."""
        switches = self.switch_hitter[people] & (role is Role.HITTER)
        return np.where(switches, "S", np.where(self.left_handed[role][people], "L", "R"))

    def ages(self, people: Ints, year: int) -> Floats:
        """On July 1, or NaN if unknown."""
        born_year, month = self.born[people] // 10_000, self.born[people] // 100 % 100
        return np.where(born_year > 0, year - born_year + np.where(month > 0, 6.5 - month, 0) / 12, np.nan)


@dataclass(frozen=True)
class Team:
    franchise: str
    abbreviation: str
    name: str
    league: str = ""
    lahman_id: str = ""


@dataclass(frozen=True, eq=False)
class Teams:
    """A row per club and bundled season, then a row per club for every later season."""

    rows: Sequence[Team]
    park: Floats
    """One row longer, so that NO_TEAM finds a neutral park."""
    today: Mapping[int, int]
    """The row for each of MLB's team ids."""
    games: Ints
    """Those played, or for a later season those scheduled."""
    records: Mapping[int, Sequence[TeamRecord]] = field(default_factory=dict)
    """For each bundled season."""

    @cached_property
    def mlb_ids(self) -> dict[str, int]:
        """MLB's id for each franchise that still exists."""
        return {self.rows[row].franchise: mlb_id for mlb_id, row in self.today.items()}

    def get(self, team: int) -> Team | None:
        return None if team == NO_TEAM else self.rows[team]


@dataclass(frozen=True, eq=False)
class Careers:
    """Columns indexed by person."""

    first_year: Ints
    last_year: Ints
    known_for: Ints
    """His team if he still plays, or else that of his fullest season."""
    position: Ints
    plate_appearances: Floats
    recent: Floats
    """Plate appearances in the last two seasons that we have."""
    seasons: Ints
    active: Flags
    """Whether he is in our latest season, or in the one before while the latest is unfinished."""


@dataclass(frozen=True, eq=False)
class History:
    people: People
    teams: Teams
    seasons: Mapping[int, Season]
    """From the earliest to the latest, all for one role."""
    bundled_through: int
    pitching: "History | None" = None
    """A history of hitting lists everyone, and carries the bundle's history of pitching."""
    carried: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """By (year, person): when we last had a line that MLB has since dropped or garbled."""
    unreadable: frozenset[tuple[int, int]] = frozenset()
    """Each (year, person) whose line MLB garbled before we ever had it. His row holds zeros."""
    extras: Extras | None = None
    """For hitters, in the seasons after the bundle."""

    def of(self, role: Role) -> "History":
        """The bundle's, for a role."""
        return self.pitching if role is Role.PITCHER and self.pitching else self

    @property
    def role(self) -> Role:
        return self.seasons[self.first_year].role

    @property
    def first_year(self) -> int:
        return next(iter(self.seasons))

    @property
    def last_year(self) -> int:
        return max(self.seasons)

    def known_before(self, year: int) -> int:
        """The last season before `year` that we have with no hole before it."""
        known = min(year - 1, self.bundled_through)
        while known + 1 < year and known + 1 in self.seasons:
            known += 1
        return known

    def played_for(self, person: int, franchise: str) -> bool:
        """As his first or last team in any season."""
        for year in range(self.careers.first_year[person], self.careers.last_year[person] + 1):
            if (season := self.seasons.get(year)) and (row := season.row(person)) is not None:
                teams = map(self.teams.get, (season.team[row], season.first_team[row]))
                if any(team and team.franchise == franchise for team in teams):
                    return True
        return False

    @cached_property
    def careers(self) -> Careers:
        size = len(self.people.last)
        first, last, team, fullest_team, position, seasons = np.zeros((6, size), np.intp)
        total, recent, fullest = np.zeros((3, size))
        for year, season in self.seasons.items():
            who, appearances = season.person, season.plate_appearances
            first[who] = np.where(first[who] > 0, first[who], year)
            last[who], team[who], position[who] = year, season.team, season.position
            fullest_team[who] = np.where(appearances >= fullest[who], season.team, fullest_team[who])
            fullest[who] = np.maximum(fullest[who], appearances)
            total[who] += appearances
            seasons[who] += 1
            if year >= self.last_year - 1:
                recent[who] += appearances
        known_for = np.where(last >= self.last_year - 1, team, fullest_team)
        active = last >= self.last_year - (not self.seasons[self.last_year].final)
        return Careers(first, last, known_for, position, total, recent, seasons, active)
