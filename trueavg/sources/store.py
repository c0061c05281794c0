"""The bundle and MLB behind one store. Nothing loads until a question needs it."""

import asyncio
import time
from collections.abc import Callable, Mapping
from functools import partial

from trueavg.baseball.calendar import last_askable
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import TeamRecord
from trueavg.errors import NoData
from trueavg.sources import bundle
from trueavg.sources.bundle import Fitted
from trueavg.sources.dataset import Dataset, TeamDataset
from trueavg.sources.merger import Merger, Preparer
from trueavg.sources.mlb import lists, schema
from trueavg.sources.mlb.client import LINES_FRESH, Freshness, MlbClient, or_reason
from trueavg.sources.mlb.extras import ExtraLists
from trueavg.sources.mlb.fetch import Clock, Fetched, Fetcher
from trueavg.sources.mlb.lines import League
from trueavg.sources.mlb.lists import Years
from trueavg.sources.mlb.merge import MlbSeason
from trueavg.sources.mlb.transport import UNREADABLE

_A_FEW_GAMES = 0.02
_RECHECK = 60
"""The seconds for which a complete set of extras is used without looking at its age."""


class DataStore:
    """Without a `fetcher` it has only the bundle, which `bundled` replaces.

    A process that outlives its answers passes `prepare`, for the `Merger`. Only then is anything refreshed behind.
    """

    def __init__(
        self,
        fetcher: Fetcher | None = None,
        clock: Clock = time.time,
        bundled: Callable[[], History] = bundle.history,
        prepare: Preparer | None = None,
    ) -> None:
        self._fetcher, self._clock, self._bundled, self._strict = fetcher, clock, bundled, prepare is None
        self._merger = Merger(bundled, prepare)
        self._extras, self._extras_complete_at = ExtraLists(), 0.0
        self._freshening: dict[Role, tuple[float, asyncio.Task[Dataset]]] = {}

    async def aclose(self) -> None:
        for _, task in self._freshening.values():
            task.cancel()
        if self._fetcher:
            await self._fetcher.close()

    async def finish_downloads(self, seconds: float) -> None:
        """For a process about to exit, so that the next one finds the extras in the cache."""
        until = time.monotonic() + seconds
        if tasks := [task for _, task in self._freshening.values() if not task.done()]:
            await asyncio.wait(tasks, timeout=seconds)
        if self._fetcher:
            await self._fetcher.settle(until - time.monotonic())

    def client(self, strict: bool = False) -> MlbClient:
        """A client for one question, whose clock and patience start now."""
        return MlbClient.open(self._fetcher, self._clock(), strict or self._strict)

    @property
    def history(self) -> History:
        """Whatever was last loaded, with no waiting."""
        return self._merger.history

    @property
    def fitted(self) -> Fitted:
        return bundle.parameters()

    async def held(self, mlb: MlbClient, year: int | None = None) -> History:
        """As `history`, but a new process reads its cache folder first. It never waits on MLB."""
        if self._fetcher and self.history is self._bundled():
            await self.load(mlb.ahead, year)
        return self.history

    def freshen(self, role: Role = Role.HITTER) -> None:
        """Start bringing the history up to date, without waiting. Autocomplete learns of call-ups this way."""
        if self._fetcher and (role not in self._freshening or self._clock() - self._freshening[role][0] > LINES_FRESH):
            self._freshening[role] = (
                self._clock(),
                asyncio.create_task(self.load(self.client(strict=True), role=role, awaited=False)),
            )

    def meet(self, year: int, person: schema.Person) -> None:
        """Remember someone seen in a game before any roster lists him."""
        self._merger.meet(year, person)

    async def load(
        self,
        mlb: MlbClient,
        year: int | None = None,
        role: Role = Role.HITTER,
        *,
        urgent: bool = False,
        begun: int = 0,
        optional: bool = False,
        awaited: bool = True,
    ) -> Dataset:
        """Up to date for `year`, or for today. A bundled season needs no network.

        `urgent` rereads the roster if it is over a minute old. `begun` is a season known to be under way. `optional`
        pitching is an extra: it gets only a moment longer than the hitting. `awaited` says that a fan is waiting.
        """
        years = await lists.open_years(
            mlb,
            self._years(mlb, year),
            begun,
            partial(lists.send_players, mlb, role=role, urgent=urgent, awaited=awaited),
        )
        seasons, ages, missing = await self._hitting(mlb, years, urgent)
        pitched: dict[int, Fetched[League] | str] = {}
        if role is Role.PITCHER:
            patient = mlb.briefly() if optional else mlb
            pitched = {y: await or_reason(patient.league(y, years.calendars[y], role)) for y in seasons}
            found = {y: listed.value for y, listed in pitched.items() if not isinstance(listed, str)}
            met = sum(self._merger.meet_pitchers(y, seasons[y].people, league) for y, league in found.items())
            seasons, ages, missing = await self._hitting(mlb, years, urgent or met > 0)  # They may be newer by now.
        history = await self._merged(mlb, years, seasons) if years.calendars else self.history
        this = history.seasons.get(mlb.today.year)
        upcoming = years.upcoming(mlb, bool(this) or mlb.today.year in missing, bool(this and this.final))
        parameters = self.fitted.players[Role.HITTER]
        data = Dataset(mlb, history, self._bundled(), parameters, years.calendars, ages, missing, upcoming)
        if role is Role.PITCHER:
            data = await self._with_pitching(data, {y: listed for y, listed in pitched.items() if y in seasons})
        if not mlb.strict and (data.overdue or data.everyone.overdue):
            self.freshen(role)  # So that the next fan doesn't wait for the merge.
        return data

    async def load_teams(self, mlb: MlbClient, year: int | None = None) -> TeamDataset:
        years, bundled = (
            await lists.open_years(mlb, self._years(mlb, year), 0, mlb.ahead.standings),
            self._bundled().teams,
        )
        records, ages, missing, unfinished = dict(bundled.records), {}, {}, set()
        for y in years.started:
            if isinstance(result := await or_reason(lists.standings(mlb, y, years.calendars[y])), str):
                missing[y] = result
            elif result:
                listed = result.value
                records[y] = [TeamRecord(row, *listed[club]) for club, row in bundled.today.items() if club in listed]
                ages[y] = mlb.age(result)
                if result.at < years.calendars[y].over_at or await mlb.make_ups_pending(years.calendars[y]):
                    unfinished.add(y)
        this = mlb.today.year
        upcoming = years.upcoming(mlb, this in records or this in missing, this in records and this not in unfinished)
        return TeamDataset(mlb, bundled, records, self.fitted.teams, unfinished, ages, missing, upcoming)

    async def mlb_id(self, data: Dataset, person: int, year: int) -> int:
        """For someone on no recent roster, this reads the roster of a season that he played in."""
        if (known := data.history.people.mlb_ids.get(person)) is not None:
            return known
        roster = await lists.roster(data.mlb, data.history, year, data.calendar(year))
        for mlb_id, match in self._merger.joiner.join(roster.value.values()).items():
            if match == person:
                return mlb_id
        raise NoData(f"MLB lists no games for him in {year}", "Ask about his whole season instead.")

    def _years(self, mlb: MlbClient, year: int | None) -> range:
        """Those after the bundle, or none if `year` is in it."""
        bundled = self._bundled().last_year
        return range(bundled + 1, last_askable(mlb.today) + 1 if year is None or year > bundled else 0)

    async def _hitting(
        self, mlb: MlbClient, years: Years, urgent: bool
    ) -> tuple[dict[int, MlbSeason], dict[int, Freshness], dict[int, str]]:
        """Each season that has opened and its age, and why we lack any others."""
        seasons, ages, missing = {}, {}, {}
        for year in years.started:
            if isinstance(result := await or_reason(lists.hitting(mlb, year, years.calendars[year], urgent)), str):
                missing[year] = result
            elif result:
                seasons[year], ages[year] = result
        return seasons, ages, missing

    async def _merged(self, mlb: MlbClient, years: Years, seasons: Mapping[int, MlbSeason]) -> History:
        """The extras are asked for only now, so that they never queue ahead of what a fan is waiting for."""
        if seasons and not 0 <= mlb.now - self._extras_complete_at < _RECHECK:
            self._extras, complete = await lists.extras(mlb, max(seasons), years.calendars)
            self._extras_complete_at = mlb.now * complete
        return await self._merger.hitting(list(seasons.values()), self._extras)

    async def _with_pitching(self, data: Dataset, pitched: Mapping[int, Fetched[League] | str]) -> Dataset:
        role, ages, missing, usable = Role.PITCHER, {}, dict(data.missing), {}
        for year, listed in pitched.items():
            season = data.history.seasons[year]
            if isinstance(listed, str) or (not listed.value.lines and season.progress > _A_FEW_GAMES):
                missing[year] = listed if isinstance(listed, str) else UNREADABLE
            else:
                usable[year] = season.final and listed.at >= data.calendar(year).over_at, listed.value
                ages[year] = data.mlb.age(listed)
        history = await self._merger.pitching(data.history, usable if data.calendars else None)
        bundled, parameters = self._bundled().of(role), self.fitted.players[role]
        return Dataset(data.mlb, history, bundled, parameters, data.calendars, ages, missing, data.upcoming, data)
