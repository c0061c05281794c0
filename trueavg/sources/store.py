"""The bundle and MLB behind one store. Nothing loads until a question needs it."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import structs

from trueavg.baseball.calendar import Calendar, last_askable
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import TeamRecord
from trueavg.errors import NoData
from trueavg.sources import bundle
from trueavg.sources.bundle import Fitted
from trueavg.sources.dataset import Dataset, TeamDataset
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.client import FIRST_WEEK, LINES_FRESH, Freshness, MlbClient, or_reason
from trueavg.sources.mlb.extras import ExtrasLoader
from trueavg.sources.mlb.fetch import UNREADABLE, Clock, Fetched, Fetcher
from trueavg.sources.mlb.join import Joiner
from trueavg.sources.mlb.merge import MlbSeason, merge, merge_pitching

_A_FEW_GAMES = 0.02


class DataStore:
    """Without a `fetcher` it has only the bundle. `bundled` and `parameters` replace the shipped ones."""

    def __init__(
        self,
        fetcher: Fetcher | None = None,
        clock: Clock = time.time,
        bundled: Callable[[], History] = bundle.history,
        parameters: Callable[[], Fitted] = bundle.parameters,
    ) -> None:
        self._bundled, self._parameters = bundled, parameters
        self._fetcher, self._clock = fetcher, clock
        self._merged: History | None = None
        self._merged_from: Sequence[MlbSeason] = ()
        self._pitched: dict[int, tuple[bool, schema.Block]] = {}
        self._pitching: tuple[object, History] | None = None
        self._freshening: asyncio.Task[Dataset] | None = None
        self._freshened = 0.0
        self._extras, self._merging = ExtrasLoader(), asyncio.Lock()
        self._listed_at = dict.fromkeys(Role, 0.0)
        self._met: dict[tuple[int, int], schema.Person] = {}

    async def aclose(self) -> None:
        if self._freshening:
            self._freshening.cancel()
        if self._fetcher:
            await self._fetcher.close()

    async def finish_downloads(self, seconds: float) -> None:
        """For a process about to exit, so that the next one finds the extras in the cache."""
        if self._fetcher and self._extras.pending:
            await self._fetcher.settle(seconds)

    def client(self) -> MlbClient:
        """A client for one question, whose clock and patience start now."""
        return MlbClient.open(self._fetcher, self._clock())

    @property
    def history(self) -> History:
        """Whatever was last loaded, with no waiting."""
        return self._merged or self._bundled()

    @property
    def fitted(self) -> Fitted:
        return self._parameters()

    def lists_fresh(self, mlb: MlbClient) -> bool:
        return self._fetcher is None or mlb.now - min(self._listed_at.values()) < LINES_FRESH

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
        self._met = {key: old for key, old in self._met.items() if key[0] >= year - 1} | {(year, person.id): person}

    async def load(
        self, mlb: MlbClient, year: int | None = None, role: Role = Role.HITTER, *, urgent: bool = False, begun: int = 0
    ) -> Dataset:
        """Up to date for `year`, or for today. A bundled season needs no network.

        `urgent` rereads the roster if it is over a minute old. `begun` is a season known to be under way.
        """
        calendars, started = await self._calendars(mlb, year, begun)
        lists = (or_reason(mlb.league(y, calendars[y], role)) for y in started if role is Role.PITCHER)
        data, pitched = await asyncio.gather(
            self._load_hitting(mlb, calendars, started, urgent), asyncio.gather(*lists)
        )
        if role is Role.HITTER:
            return data
        found = {y: result for y, result in zip(started, pitched, strict=True) if y in data.ages}
        if self._meet_strangers(data.history, found):
            data = await self._load_hitting(mlb, calendars, started, urgent=True)
        return self._with_pitching(data, found)

    async def load_for_game(self, mlb: MlbClient, begun: int = 0) -> Dataset:
        """The pitching is asked for alongside the hitting, but is an extra: it gets only a moment longer."""
        calendars, started = await self._calendars(mlb, None, begun)

        async def pitching(client: MlbClient) -> list[Fetched[schema.Block] | str]:
            return await asyncio.gather(*(or_reason(client.league(y, calendars[y], Role.PITCHER)) for y in started))

        data, _ = await asyncio.gather(self._load_hitting(mlb, calendars, started, False), pitching(mlb.briefly(0)))
        lists = zip(started, await pitching(mlb.briefly()), strict=True)
        return self._with_pitching(data, {year: result for year, result in lists if year in data.ages})

    async def load_teams(self, mlb: MlbClient, year: int | None = None) -> TeamDataset:
        (calendars, started), bundled = await self._calendars(mlb, year), self._bundled().teams
        records, ages, missing, unfinished = dict(bundled.records), {}, {}, set()
        loaded = await asyncio.gather(*(or_reason(_standings(mlb, y, calendars[y])) for y in started))
        for y, result in zip(started, loaded, strict=True):
            if isinstance(result, str):
                missing[y] = result
            elif result:
                listed = result.value.by_team
                records[y] = [TeamRecord(row, *listed[club]) for club, row in bundled.today.items() if club in listed]
                ages[y] = mlb.age(result)
                if result.at < calendars[y].over_at or await mlb.make_ups_pending(calendars[y]):
                    unfinished.add(y)
        this = mlb.today.year
        upcoming = _upcoming(
            mlb, calendars, this in records or this in missing, this in records and this not in unfinished
        )
        return TeamDataset(mlb, bundled, records, self.fitted.teams, unfinished, ages, missing, upcoming)

    async def _calendars(
        self, mlb: MlbClient, year: int | None, begun: int = 0
    ) -> tuple[dict[int, Calendar], list[int]]:
        """Those of the seasons after the bundle, and which of them have started. None, if `year` is in the bundle."""
        bundled = self._bundled().last_year
        years = range(bundled + 1, max(last_askable(mlb.today), begun) + 1) if year is None or year > bundled else ()
        calendars = dict(zip(years, await asyncio.gather(*map(mlb.calendar, years)), strict=True))
        return calendars, [year for year in years if calendars[year].opens <= mlb.today or year <= begun]

    async def _load_hitting(
        self, mlb: MlbClient, calendars: Mapping[int, Calendar], started: Sequence[int], urgent: bool
    ) -> Dataset:
        loaded = await asyncio.gather(*(self._season(mlb, year, calendars[year], urgent) for year in started))
        seasons = [result[0] for result in loaded if isinstance(result, tuple)]
        async with self._merging:
            if calendars and not _same(seasons, self._merged_from):
                merged = await asyncio.to_thread(lambda: merge(self._bundled(), self._joiner, seasons))
                self._merged, self._merged_from = merged, seasons
        # Only now, so that they never queue ahead of what a fan is waiting for.
        extras = await self._extras.latest(mlb, seasons[-1].year, calendars) if seasons else None
        if extras and self._merged and extras is not self._merged.extras:
            self._merged = replace(self._merged, extras=extras)
        ages = {result[0].year: result[1] for result in loaded if isinstance(result, tuple)}
        missing = {year: result for year, result in zip(started, loaded, strict=True) if isinstance(result, str)}
        this = self.history.seasons.get(mlb.today.year)
        upcoming = _upcoming(mlb, calendars, bool(this) or mlb.today.year in missing, bool(this and this.final))
        parameters = self._parameters().players[Role.HITTER]
        return Dataset(mlb, self.history, self._bundled(), parameters, calendars, ages, missing, upcoming)

    def _meet_strangers(self, history: History, lists: Mapping[int, Fetched[schema.Block] | str]) -> bool:
        """Whether anyone has pitched whom no roster lists."""
        met = False
        for year, listed in lists.items():
            if not isinstance(listed, str) and listed.value is not self._pitched.get(year, (0, None))[1]:
                for row in listed.value.splits:
                    person = history.people.by_mlb_id.get(row.player.id, -1) if row.player else None
                    if (
                        row.player
                        and history.seasons[year].row(person or 0) is None
                        and (year, row.player.id) not in self._met
                    ):
                        post = row.position if row.position.abbreviation else schema.Post("P")
                        self.meet(year, structs.replace(row.player, primary_position=post, current_team=row.team))
                        met = True
        return met

    def _with_pitching(self, data: Dataset, lists: Mapping[int, Fetched[schema.Block] | str]) -> Dataset:
        ages, missing = {}, dict(data.missing)
        for year, listed in lists.items():
            season = data.history.seasons[year]
            if isinstance(listed, str) or (not listed.value.splits and season.progress > _A_FEW_GAMES):
                missing[year] = listed if isinstance(listed, str) else UNREADABLE
                self._pitched.pop(year, None)
            else:
                self._pitched[year] = season.final and listed.at >= data.calendar(year).over_at, listed.value
                ages[year] = data.mlb.age(listed)
                self._listed_at[Role.PITCHER] = max(self._listed_at[Role.PITCHER], listed.at)
        usable = {year: listed for year, listed in self._pitched.items() if year in data.history.seasons}
        if self._pitching is None or self._pitching[0] != (data.history, usable):
            self._pitching = (data.history, usable), merge_pitching(data.history, usable)
        role = Role.PITCHER
        history, bundled, parameters = self._pitching[1], self._bundled().of(role), self._parameters().players[role]
        return Dataset(data.mlb, history, bundled, parameters, data.calendars, ages, missing, data.upcoming, data)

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
            roster, league = await asyncio.gather(
                mlb.roster(year, calendar, urgent), mlb.league(year, calendar, Role.HITTER)
            )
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
        self._listed_at[Role.HITTER] = max(self._listed_at[Role.HITTER], league.at)
        season = MlbSeason(year, final, people, league.value)
        return season, mlb.age(league)

    def _has_strangers(self, roster: schema.Roster, league: schema.Block) -> bool:
        if any(season.league is league for season in self._merged_from):
            return False  # These lines were checked when they arrived.
        listed = {person.id for person in roster.people}
        return any(row.player and row.player.id not in listed for row in league.splits)


async def _standings(mlb: MlbClient, year: int, calendar: Calendar) -> Fetched[schema.Standings] | None:
    """None if the season has yet to open."""
    standings = await mlb.standings(year, calendar)
    if any(sum(counts[:2]) for counts in standings.value.by_team.values()):
        return standings
    if mlb.today > calendar.opens + FIRST_WEEK and await mlb.played_lately():
        raise NoData(UNREADABLE)
    return None


def _upcoming(mlb: MlbClient, calendars: Mapping[int, Calendar], begun: bool, final: bool) -> int | None:
    """The coming season, given what we know of this year's. None in season, and for a question about the bundle."""
    year = mlb.today.year
    if year not in calendars:
        return None
    past_make_ups = mlb.today > calendars[year].closes + FIRST_WEEK
    return year if not begun else year + 1 if final or past_make_ups else None


def _same(new: Sequence[MlbSeason], old: Sequence[MlbSeason]) -> bool:
    """Quick when true: tuples compare their items by identity first."""
    return [(s.year, s.final, s.people, s.league) for s in new] == [(s.year, s.final, s.people, s.league) for s in old]
