"""The bundle and MLB behind one store. Nothing loads until a question needs it."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from stats.talent.parameters import Parameters
from trueavg.baseball.calendar import Calendar, last_askable
from trueavg.baseball.history import History
from trueavg.errors import NoData
from trueavg.sources import bundle
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.client import FIRST_WEEK, LINES_FRESH, Freshness, MlbClient
from trueavg.sources.mlb.fetch import UNREADABLE, Clock, Fetcher
from trueavg.sources.mlb.join import Joiner
from trueavg.sources.mlb.merge import MlbSeason, merge


@dataclass(frozen=True, eq=False)
class Dataset:
    """The data that one question sees. It stays the same however the store is refreshed meanwhile."""

    mlb: MlbClient
    history: History
    bundled: History
    """The part of `history` that never changes."""
    parameters: Parameters
    calendars: Mapping[int, Calendar] = field(default_factory=dict)
    ages: Mapping[int, Freshness] = field(default_factory=dict)
    missing: Mapping[int, str] = field(default_factory=dict)
    """Seasons that have begun but that we lack, and why."""
    upcoming: int | None = None
    """The coming season, if we are between seasons."""

    def carried(self, year: int, person: int) -> Freshness | None:
        """How old his line is, if MLB's latest list lacks it and we kept an earlier one."""
        as_of = self.history.carried.get((year, person))
        return None if as_of is None else Freshness(max(self.mlb.now - as_of, 0), "MLB's latest stats lack his line")

    def calendar(self, year: int) -> Calendar:
        return self.calendars.get(year) or Calendar.usual(year)


class DataStore:
    """Without a `fetcher` it has only the bundle. `bundled` and `parameters` replace the shipped ones."""

    def __init__(
        self,
        fetcher: Fetcher | None = None,
        clock: Clock = time.time,
        bundled: Callable[[], History] = bundle.history,
        parameters: Callable[[], Parameters] = bundle.parameters,
    ) -> None:
        self._bundled, self._parameters = bundled, parameters
        self._fetcher, self._clock = fetcher, clock
        self._merged: History | None = None
        self._merged_from: Sequence[MlbSeason] = ()
        self._freshening: asyncio.Task[Dataset] | None = None
        self._freshened = 0.0
        self._met: dict[tuple[int, int], schema.Person] = {}

    async def aclose(self) -> None:
        if self._freshening:
            self._freshening.cancel()
        if self._fetcher:
            await self._fetcher.close()

    def client(self) -> MlbClient:
        """A client for one question, whose clock and patience start now."""
        return MlbClient.open(self._fetcher, self._clock())

    @property
    def history(self) -> History:
        """Whatever was last loaded, with no waiting."""
        return self._merged or self._bundled()

    def freshen(self) -> None:
        """Start bringing the history up to date, without waiting. Autocomplete learns of call-ups this way."""
        if self._fetcher and self._clock() - self._freshened > LINES_FRESH:
            self._freshened = self._clock()
            self._freshening = asyncio.create_task(self.load(self.client()))

    @cached_property
    def _joiner(self) -> Joiner:
        return Joiner(self._bundled())

    def meet(self, year: int, person: schema.Person) -> None:
        """Remember someone seen in a game before any roster lists him."""
        self._met = {key: old for key, old in self._met.items() if key[0] >= year} | {(year, person.id): person}

    async def load(self, mlb: MlbClient, year: int | None = None, *, urgent: bool = False, begun: int = 0) -> Dataset:
        """Up to date for `year`, or for today. A bundled season needs no network.

        `urgent` rereads the roster if it is over a minute old. `begun` is a season known to be under way.
        """
        bundled = self._bundled().last_year
        if year is not None and year <= bundled:
            return Dataset(mlb, self.history, self._bundled(), self._parameters())
        years = range(bundled + 1, max(last_askable(mlb.today), begun) + 1)
        calendars = dict(zip(years, await asyncio.gather(*map(mlb.calendar, years)), strict=True))
        started = [year for year in years if calendars[year].opens <= mlb.today or year <= begun]
        loaded = await asyncio.gather(*(self._season(mlb, year, calendars[year], urgent) for year in started))
        seasons = [result[0] for result in loaded if isinstance(result, tuple)]
        if not _same(seasons, self._merged_from):
            self._merged, self._merged_from = merge(self._bundled(), self._joiner, seasons), seasons
        ages = {result[0].year: result[1] for result in loaded if isinstance(result, tuple)}
        missing = {year: result for year, result in zip(started, loaded, strict=True) if isinstance(result, str)}
        data = Dataset(mlb, self.history, self._bundled(), self._parameters(), calendars, ages, missing)
        return replace(data, upcoming=_upcoming(data))

    async def mlb_id(self, data: Dataset, person: int, year: int) -> int:
        """For someone on no recent roster, this reads the roster of a season that he played in."""
        if (known := data.history.people.mlb_ids.get(person)) is not None:
            return known
        roster = await data.mlb.roster(year, data.calendar(year), pinned=year > data.history.bundled_through)
        for mlb_id, match in self._joiner.join(roster.value.people).items():
            if match == person:
                return mlb_id
        raise NoData(f"MLB lists no games for him in {year}", "Ask about his whole season instead.")

    async def _season(
        self, mlb: MlbClient, year: int, calendar: Calendar, urgent: bool
    ) -> tuple[MlbSeason, Freshness] | str | None:
        """The season, or why there is none, or None if it has yet to open."""
        try:
            roster, league = await asyncio.gather(mlb.roster(year, calendar, urgent), mlb.league(year, calendar))
            if roster.at < league.at - 60 and self._has_strangers(roster.value, league.value):
                roster = await mlb.roster(year, calendar, urgent=True)
            if not (league.value.splits and roster.value.people) and mlb.today > calendar.opens + FIRST_WEEK:
                return UNREADABLE if league.value.splits or await mlb.played_lately() else None
        except NoData as error:
            return error.reason
        people: Sequence[schema.Person] = roster.value.people
        if met := [person for key, person in self._met.items() if key[0] == year]:
            people = (*met, *people)
        final = league.at >= calendar.over_at and not await mlb.make_ups_pending(calendar)
        season = MlbSeason(year, final, people, league.value)
        return season, mlb.age(league)

    def _has_strangers(self, roster: schema.Roster, league: schema.Block) -> bool:
        if any(season.league is league for season in self._merged_from):
            return False  # These lines were checked when they arrived.
        listed = {person.id for person in roster.people}
        return any(row.player and row.player.id not in listed for row in league.splits)


def _upcoming(data: Dataset) -> int | None:
    year, season = data.mlb.today.year, data.history.seasons.get(data.mlb.today.year)
    if season is None and year not in data.missing:
        return year
    past_make_ups = data.mlb.today > data.calendar(year).closes + FIRST_WEEK
    return year + 1 if past_make_ups or (season and season.final) else None


def _same(new: Sequence[MlbSeason], old: Sequence[MlbSeason]) -> bool:
    """Quick when true: tuples compare their items by identity first."""
    return [(s.year, s.final, s.people, s.league) for s in new] == [(s.year, s.final, s.people, s.league) for s in old]
