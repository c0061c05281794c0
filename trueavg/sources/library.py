"""The bundle and MLB behind one view. Nothing loads until a question needs it."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from trueavg.errors import NoData
from trueavg.lookup.directory import Directory
from trueavg.settings import Settings
from trueavg.sources import bundle, wire
from trueavg.sources.cache import DiskCache
from trueavg.sources.calendar import Calendar
from trueavg.sources.fetch import UNREADABLE, Clock, Fetcher
from trueavg.sources.history import History
from trueavg.sources.join import Joiner
from trueavg.sources.merge import MlbSeason, merge
from trueavg.sources.mlb import FIRST_WEEK, LINES_FRESH, Age, Mlb


@dataclass(frozen=True, eq=False)
class Shelf:
    """A history, and what is derived from it once."""

    history: History
    made_from: Sequence[MlbSeason] = ()

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.history, bundle.history().people, bundle.nicknames())


@dataclass(frozen=True, eq=False)
class View:
    """What one question sees."""

    mlb: Mlb
    shelf: Shelf
    calendars: Mapping[int, Calendar] = field(default_factory=dict)
    ages: Mapping[int, Age] = field(default_factory=dict)
    missing: Mapping[int, str] = field(default_factory=dict)
    """Seasons that have begun but that we lack, and why."""

    def carried(self, year: int, person: int) -> Age | None:
        """How old his line is, if MLB's latest list lacks it and we kept an earlier one."""
        as_of = self.history.carried.get((year, person))
        return None if as_of is None else Age(max(self.mlb.now - as_of, 0), "MLB's latest stats lack his line")

    @property
    def history(self) -> History:
        return self.shelf.history

    def calendar(self, year: int) -> Calendar:
        return self.calendars.get(year) or Calendar.usual(year)


class Library:
    def __init__(self, fetcher: Fetcher | None = None, clock: Clock = time.time) -> None:
        self._fetcher, self._clock = fetcher, clock
        self._shelf: Shelf | None = None
        self._freshening: asyncio.Task[View] | None = None
        self._freshened = 0.0
        self._met: dict[tuple[int, int], wire.Person] = {}

    @classmethod
    def open(cls, settings: Settings, clock: Clock = time.time) -> Self:
        url = settings.mlb_url
        return cls(Fetcher(url, DiskCache(settings.cache_dir), clock) if url else None, clock)

    async def aclose(self) -> None:
        if self._freshening:
            self._freshening.cancel()
        if self._fetcher:
            await self._fetcher.close()

    def visit(self) -> Mlb:
        """Begin a question: its clock and its patience start here."""
        return Mlb.open(self._fetcher, self._clock())

    @property
    def shelf(self) -> Shelf:
        """Whatever was last loaded, with no waiting."""
        self._shelf = self._shelf or Shelf(bundle.history())
        return self._shelf

    def freshen(self) -> None:
        """Start bringing the shelf up to date, without waiting. Autocomplete learns of call-ups this way."""
        if self._fetcher and self._clock() - self._freshened > LINES_FRESH:
            self._freshened = self._clock()
            self._freshening = asyncio.create_task(self.view(self.visit()))

    @cached_property
    def _joiner(self) -> Joiner:
        return Joiner(bundle.history())

    def meet(self, year: int, person: wire.Person) -> None:
        """Remember someone seen in a game before any roster lists him."""
        self._met = {key: old for key, old in self._met.items() if key[0] >= year} | {(year, person.id): person}

    async def view(self, mlb: Mlb, year: int | None = None, *, urgent: bool = False, begun: int = 0) -> View:
        """Up to date for `year`, or for today. A bundled season needs no network.

        `urgent` rereads the roster if it is over a minute old. `begun` is a season known to be under way.
        """
        bundled = bundle.history().last_year
        if year is not None and year <= bundled:
            return View(mlb, self.shelf)
        years = range(bundled + 1, max(mlb.today.year, begun) + 1)
        calendars = dict(zip(years, await asyncio.gather(*map(mlb.calendar, years)), strict=True))
        started = [year for year in years if calendars[year].opens <= mlb.today or year <= begun]
        loaded = await asyncio.gather(*(self._season(mlb, year, calendars[year], urgent) for year in started))
        seasons = [result[0] for result in loaded if isinstance(result, tuple)]
        if not _same(seasons, self.shelf.made_from):
            self._shelf = Shelf(merge(bundle.history(), self._joiner, seasons), seasons)
        ages = {result[0].year: result[1] for result in loaded if isinstance(result, tuple)}
        missing = {year: result for year, result in zip(started, loaded, strict=True) if isinstance(result, str)}
        return View(mlb, self.shelf, calendars, ages, missing)

    async def mlb_id(self, view: View, person: int, year: int) -> int:
        """For someone on no recent roster, this reads the roster of a season that he played in."""
        if (known := view.history.people.mlb_ids.get(person)) is not None:
            return known
        roster = await view.mlb.roster(year, view.calendar(year), pinned=year > view.history.bundled_through)
        for mlb_id, match in self._joiner.join(roster.value.people).items():
            if match == person:
                return mlb_id
        raise NoData(f"MLB lists no games for him in {year}", "Ask about his whole season instead.")

    async def _season(
        self, mlb: Mlb, year: int, calendar: Calendar, urgent: bool
    ) -> tuple[MlbSeason, Age] | str | None:
        """The season, or why there is none, or None if it has yet to open."""
        try:
            roster, league = await asyncio.gather(mlb.roster(year, calendar, urgent), mlb.league(year, calendar))
            if roster.at < league.at - 60 and self._has_strangers(roster.value, league.value):
                roster = await mlb.roster(year, calendar, urgent=True)
            if not (league.value.splits and roster.value.people) and mlb.today > calendar.opens + FIRST_WEEK:
                return UNREADABLE if league.value.splits or await mlb.played_lately() else None
        except NoData as error:
            return error.reason
        people: Sequence[wire.Person] = roster.value.people
        if met := [person for key, person in self._met.items() if key[0] == year]:
            people = (*met, *people)
        final = league.at >= calendar.over_at and not await mlb.make_ups_pending(calendar)
        season = MlbSeason(year, final, people, league.value)
        return season, mlb.age(league)

    def _has_strangers(self, roster: wire.Roster, league: wire.Block) -> bool:
        if any(season.league is league for season in self.shelf.made_from):
            return False  # These lines were checked when they arrived.
        listed = {person.id for person in roster.people}
        return any(split.player and split.player.id not in listed for split in league.splits)


def _same(new: Sequence[MlbSeason], old: Sequence[MlbSeason]) -> bool:
    """Quick when true: tuples compare their items by identity first."""
    return [(s.year, s.final, s.people, s.league) for s in new] == [(s.year, s.final, s.people, s.league) for s in old]
