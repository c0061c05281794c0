"""The requests that we make of the MLB Stats API, and how long each answer stays fresh."""

import itertools
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeVar

from trueavg.baseball.box import Box
from trueavg.baseball.calendar import Calendar, baseball_day
from trueavg.baseball.roles import Role
from trueavg.errors import NoData
from trueavg.sources.mlb import lines, schema
from trueavg.sources.mlb.fetch import PATIENCE, Fetched, Fetcher, Request
from trueavg.sources.mlb.schedule import REGULAR, State, state

T = TypeVar("T")

MINUTE, HOUR, DAY = 60, 3600, 86_400
FEED_FRESH, SCHEDULE_FRESH, LINES_FRESH, ROSTER_FRESH = 10, MINUTE, 5 * MINUTE, 3 * HOUR
SETTLED_FRESH = 30 * DAY
_SETTLING = 3 * DAY
"""After the last scheduled day, room for make-up games and scoring changes."""
FIRST_WEEK = timedelta(days=7)
EXTRA_PATIENCE = 0.15
_PAGE = 2000
_ROSTER_FIELDS = (
    "people,id,fullName,firstName,birthDate,mlbDebutDate,height,batSide,pitchHand,code,"
    "primaryPosition,abbreviation,currentTeam"
)


@dataclass(frozen=True)
class Freshness:
    """How old some of MLB's data is."""

    seconds: float
    trouble: str | None = None
    """Why it could not be refreshed, if it should have been."""


@dataclass(frozen=True)
class MlbClient:
    """MLB for the length of one question: one moment, and one deadline for all its requests."""

    fetcher: Fetcher | None
    now: float
    deadline: float

    @classmethod
    def open(cls, fetcher: Fetcher | None, now: float) -> "MlbClient":
        return cls(fetcher, now, time.monotonic() + PATIENCE)

    @property
    def today(self) -> date:
        return baseball_day(self.now)

    def briefly(self, seconds: float | None = None) -> "MlbClient":
        """For an extra, which a reply can do without. With 0, a request is only started."""
        patience = EXTRA_PATIENCE if seconds is None else seconds
        return replace(self, deadline=min(self.deadline, time.monotonic() + patience))

    def age(self, fetched: Fetched[T]) -> Freshness:
        return Freshness(max(self.now - fetched.at, 0), fetched.trouble)

    async def _get(self, request: Request[T]) -> Fetched[T]:
        if self.fetcher is None:
            raise NoData("MLB data is switched off here", "Type his line instead: /trueavg 10 20.")
        return await self.fetcher.get(request, self.deadline)

    def _fresh_since(self, calendar: Calendar, in_season: float) -> float:
        """A finished season keeps for a month, but only a copy that was made after it finished."""
        if self.now > calendar.over_at + _SETTLING:
            return max(calendar.over_at + _SETTLING, self.now - SETTLED_FRESH)
        return max(self.now - in_season, calendar.over_at if self.now > calendar.over_at else 0)

    async def calendar(self, year: int) -> Calendar:
        """The stats wait for this, so it gets only half the time, and an old copy does while a new one comes."""
        since = self.now - (DAY if year >= self.today.year else SETTLED_FRESH)
        request = Request(f"/v1/seasons/{year}?sportId=1", schema.Seasons, since, pinned=True)
        fetched = await or_reason(self.briefly(0)._get(request))
        if isinstance(fetched, str) or not fetched.value.seasons:
            fetched = await or_reason(replace(self, deadline=self.deadline - PATIENCE / 2)._get(request))
        listed = () if isinstance(fetched, str) else fetched.value.seasons
        for season in listed:
            if season.season_id == str(year):
                return Calendar(season.regular_season_start_date, season.regular_season_end_date)
        return Calendar.usual(year)

    async def roster(
        self, year: int, calendar: Calendar, urgent: bool = False, pinned: bool = True
    ) -> Fetched[schema.Roster]:
        """`urgent` is for when someone seems to be missing from it."""

        def accept(new: schema.Roster, old: Fetched[schema.Roster] | None) -> schema.Roster:
            """Nobody leaves a season's roster, so whoever is missing or nameless is kept as he was."""
            if not new.people and self.today > calendar.closes:
                raise ValueError("a whole season had no players")
            people = {person.id: person for person in (old.value.people if old else ())}
            people |= {person.id: person for person in new.people if person.full_name or person.id not in people}
            return schema.Roster(tuple(people.values()))

        path = f"/v1/sports/1/players?season={year}&fields={_ROSTER_FIELDS}"
        since = self._fresh_since(calendar, MINUTE if urgent else ROSTER_FRESH)
        return await self._get(Request(path, schema.Roster, since, accept, pinned))

    async def league(
        self, year: int, calendar: Calendar, role: Role, through: date | None = None, since: date | None = None
    ) -> Fetched[schema.Block]:
        """Every player's line, in one large page: MLB's pages aren't known to be stable."""
        kind = "byDateRange" if through else "season"

        def accept(new: schema.Stats, old: Fetched[schema.Stats] | None) -> schema.Stats:
            block = new.block(kind, role)
            if block.total_splits > len(block.splits) or _mostly_other_seasons(block, year):
                raise ValueError("part of the league, or another season")
            if not block.splits and not through and self.today > calendar.closes:
                raise ValueError("a whole season had no at-bats")
            earlier, then = (old.value.block(kind, role), old.at) if old else (schema.Block(), 0)
            return schema.Stats((lines.with_lost_lines(block, earlier, then, role),))

        path = f"/v1/stats?stats={kind}&group={role.group}&gameType=R&season={year}"
        path += f"&sportIds=1&playerPool=ALL&limit={_PAGE}"
        if through:
            path += f"&startDate={since or date(year, 1, 1)}&endDate={through}"
            calendar = replace(calendar, closes=min(calendar.closes, through))
        fresh, minor = self._fresh_since(calendar, LINES_FRESH), role is Role.PITCHER or since is not None
        fetched = await self._get(Request(path, schema.Stats, fresh, accept, pinned=not through, minor=minor))
        return Fetched(fetched.value.block(kind, role), fetched.at, fetched.trouble)

    async def game_log(self, mlb_id: int, year: int, calendar: Calendar, role: Role) -> Fetched[lines.GameLog]:
        def read(stats: schema.Stats) -> lines.GameLog:
            return lines.game_log(stats.block("gameLog", role), role)

        def accept(new: schema.Stats, old: Fetched[schema.Stats] | None) -> schema.Stats:
            if len(read(new).days) < (len(read(old.value).days) if old else 0):
                raise ValueError("some of his games are missing")
            return new

        path = f"/v1/people/{mlb_id}/stats?stats=gameLog&group={role.group}&gameType=R&season={year}&sportId=1"
        fetched = await self._get(Request(path, schema.Stats, self._fresh_since(calendar, LINES_FRESH), accept))
        return Fetched(read(fetched.value), fetched.at, fetched.trouble)

    async def splits(self, mlb_id: int, year: int | None, calendar: Calendar, role: Role) -> Fetched[dict[str, Box]]:
        """With no `year`, his career's."""
        kind = "statSplits" if year else "careerStatSplits"
        path = f"/v1/people/{mlb_id}/stats?stats={kind}&group={role.group}&gameType=R&sitCodes=vl,vr,risp,h,a"
        fresh = self._fresh_since(calendar, LINES_FRESH)
        return await self._read(
            path + f"&season={year}" * bool(year), fresh, lambda s: lines.splits(s.block(kind, role), role)
        )

    async def meetings(self, batter: int, pitcher: int, through: int) -> Fetched[Box]:
        path = f"/v1/people/{batter}/stats?stats=vsPlayer&group=hitting&opposingPlayerId={pitcher}"
        return await self._read(
            path, self.now - ROSTER_FRESH, lambda s: lines.meetings(s.block("vsPlayer", Role.HITTER), through)
        )

    async def contact(self, year: int, calendar: Calendar) -> Fetched[schema.Contact]:
        path = f"/v1/stats?stats=seasonAdvanced&group=hitting&gameType=R&season={year}&sportIds=1"
        path += f"&playerPool=ALL&limit={_PAGE}"
        since = self._fresh_since(calendar, ROSTER_FRESH)
        return await self._get(Request(path, schema.Contact, since, pinned=True, minor=True))

    async def minors(self, year: int, calendar: Calendar, level: int) -> Fetched[schema.Stats]:
        path = f"/v1/stats?stats=season&group=hitting&gameType=R&season={year}&sportId={level}"
        path += f"&playerPool=ALL&limit={2 * _PAGE}&hydrate=person"
        return await self._get(Request(path, schema.Stats, self._fresh_since(calendar, DAY), pinned=True, minor=True))

    async def _read(self, path: str, fresh_since: float, read: Callable[[schema.Stats], T]) -> Fetched[T]:
        """A minor request, which is kept only if `read` makes sense of it."""

        def accept(new: schema.Stats, old: object) -> schema.Stats:
            read(new)
            return new

        fetched = await self._get(Request(path, schema.Stats, fresh_since, accept, minor=True))
        return Fetched(read(fetched.value), fetched.at, fetched.trouble)

    async def standings(self, year: int, calendar: Calendar) -> Fetched[schema.Standings]:
        def accept(new: schema.Standings, old: Fetched[schema.Standings] | None) -> schema.Standings:
            now, earlier = new.by_team, old.value.by_team if old else {}
            if any(sum(now.get(team, ())[:2]) < sum(counts[:2]) - 1 for team, counts in earlier.items()):
                raise ValueError("a team's games have vanished")
            if not now and self.today > calendar.closes:
                raise ValueError("a whole season had no games")
            return new

        path, since = f"/v1/standings?leagueId=103,104&season={year}", self._fresh_since(calendar, LINES_FRESH)
        return await self._get(Request(path, schema.Standings, since, accept, pinned=True, minor=True))

    async def played_lately(self) -> bool:
        """Whether any regular-season game ended in the week to yesterday. It tells a late opening from lost stats."""
        path = f"/v1/schedule?sportId=1&startDate={self.today - FIRST_WEEK}&endDate={self.today - timedelta(days=1)}"
        listed = await self._get(Request(path, schema.Schedule, self.now - LINES_FRESH))
        return any(game.game_type in REGULAR and state(game.status) is State.FINAL for game in listed.value.games)

    async def this_week(self) -> Fetched[schema.Schedule]:
        """Every team's games, from yesterday's, which may still be going."""
        first, last = self.today - timedelta(days=1), self.today + timedelta(days=6)
        path = f"/v1/schedule?sportId=1&startDate={first}&endDate={last}"
        return await self._get(Request(path, schema.Schedule, self.now - SCHEDULE_FRESH))

    async def make_ups_pending(self, calendar: Calendar) -> bool:
        """Whether regular-season games remain just after the last scheduled day."""
        if not calendar.over_at <= self.now < calendar.over_at + _SETTLING:
            return False
        try:
            games = (await self.this_week()).value.games
        except NoData:
            return False
        return any(g.game_type in REGULAR and state(g.status) in (State.UPCOMING, State.PLAYING) for g in games)

    async def team_season(self, team_id: int, calendar: Calendar) -> Fetched[schema.Schedule]:
        last = calendar.closes + timedelta(seconds=_SETTLING)
        path = f"/v1/schedule?sportId=1&teamId={team_id}&startDate={calendar.opens}&endDate={last}"
        return await self._get(Request(path, schema.Schedule, self.now - 15 * MINUTE))

    async def feed(self, game: int) -> Fetched[schema.Feed]:
        def accept(new: schema.Feed, old: object) -> schema.Feed:
            teams = new.live_data.boxscore.teams
            for player in (*teams.home.players.values(), *teams.away.players.values()):
                for groups, role in itertools.product((player.stats, player.season_stats), Role):
                    if not groups.of(role).blank:
                        groups.of(role).box(role)
            return new

        return await self._get(Request(f"/v1.1/game/{game}/feed/live", schema.Feed, self.now - FEED_FRESH, accept))


def _mostly_other_seasons(block: schema.Block, year: int) -> bool:
    return sum(row.season[:4] not in ("", str(year)) for row in block.splits) > len(block.splits) / 2


async def or_reason(request: Awaitable[T]) -> T | str:
    """What was asked for, or why we can't have it."""
    try:
        return await request
    except NoData as error:
        return error.reason
