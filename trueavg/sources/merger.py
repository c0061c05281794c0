"""The latest merged history. It is rebuilt only when one of MLB's lists has changed, and off the event loop."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from msgspec import structs

from trueavg.baseball.extras import Extras
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.client import Roster
from trueavg.sources.mlb.extras import ExtraLists, assemble
from trueavg.sources.mlb.join import Joiner
from trueavg.sources.mlb.lines import League
from trueavg.sources.mlb.merge import MlbSeason, merge, merge_pitching
from trueavg.sources.worker import in_worker

Preparer = Callable[[History], object]


class Merger:
    """`prepare` is given each new history before anyone else sees it, to fill the caches that depend on it."""

    def __init__(self, bundled: Callable[[], History], prepare: Preparer | None) -> None:
        self._bundled, self._prepare, self._lock = bundled, prepare, asyncio.Lock()
        self._latest: dict[Role, tuple[object, History]] = {}
        """What each was built from, and the result."""
        self._met: dict[int, dict[int, schema.Person]] = {}
        """By season and MLB id."""
        self._pitched: Mapping[int, tuple[bool, League]] = {}
        self._assembled: tuple[ExtraLists, Extras | None] = ExtraLists(), None

    @property
    def history(self) -> History:
        return self._latest[Role.HITTER][1] if Role.HITTER in self._latest else self._bundled()

    @cached_property
    def joiner(self) -> Joiner:
        return Joiner(self._bundled())

    def meet(self, year: int, person: schema.Person) -> None:
        """Remember someone who has played before any roster lists him."""
        self._met = {y: met for y, met in self._met.items() if y >= year - 1}
        self._met[year] = {**self._met.get(year, {}), person.id: person}

    def meet_pitchers(self, year: int, roster: Roster, league: League) -> int:
        """Meet those who have pitched and whom `roster` lacks. Gives how many were new."""
        strangers = league.lines.keys() - roster.keys() - self._met.get(year, {}).keys()
        for line in map(league.lines.__getitem__, sorted(strangers)):
            post = line.post if line.post.abbreviation else schema.Post("P")
            self.meet(year, structs.replace(line.player, primary_position=post, current_team=schema.Ref(line.team_id)))
        return len(strangers)

    async def hitting(self, seasons: Sequence[MlbSeason], extras: ExtraLists) -> History:
        met = dict(self._met)

        def build() -> History:
            if not seasons:
                return self._bundled()
            if extras != self._assembled[0]:
                self._assembled = extras, assemble(extras)
            whole = [replace(season, people={**met.get(season.year, {}), **season.people}) for season in seasons]
            return replace(merge(self._bundled(), self.joiner, whole), extras=self._assembled[1])

        return await self._kept(Role.HITTER, (seasons, extras, met), build)

    async def pitching(self, everyone: History, lists: Mapping[int, tuple[bool, League]] | None) -> History:
        """With no `lists`, as for a question about the bundle, the latest serve."""
        self._pitched = self._pitched if lists is None else lists
        usable = {year: listed for year, listed in self._pitched.items() if year in everyone.seasons}
        return await self._kept(Role.PITCHER, (everyone, usable), lambda: merge_pitching(everyone, usable))

    async def _kept(self, role: Role, sources: object, build: Callable[[], History]) -> History:
        """Equal sources are nearly always the very same objects, which makes comparing them quick."""

        def prepared() -> History:
            history = build()
            if self._prepare:
                self._prepare(history)
            return history

        async with self._lock:
            if role not in self._latest or self._latest[role][0] != sources:
                self._latest[role] = sources, await in_worker(prepared)
            return self._latest[role][1]
