"""The requests that we make of the MLB Stats API, and how long each answer stays fresh."""

import itertools
import time
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property, partial
from operator import attrgetter
from typing import TypeVar

from trueavg.baseball.box import Box
from trueavg.baseball.calendar import Calendar, baseball_day, last_askable
from trueavg.baseball.extras import Table
from trueavg.baseball.roles import Role
from trueavg.errors import NoData
from trueavg.sources.mlb import extras, lines, schema
from trueavg.sources.mlb.extras import MinorLines
from trueavg.sources.mlb.fetch import PATIENCE, Fetched, Fetcher, Request, Shelf
from trueavg.sources.mlb.lines import GameLog, League, Meetings
from trueavg.sources.mlb.schedule import REGULAR, State, state

S = TypeVar("S")
T = TypeVar("T")
Roster = Mapping[int, schema.Person]
Records = Mapping[int, tuple[int, ...]]
"""By MLB's team id: wins, losses, runs and runs allowed."""

MINUTE, HOUR, DAY = 60, 3600, 86_400
FEED_FRESH, SCHEDULE_FRESH, LINES_FRESH, ROSTER_FRESH = 10, MINUTE, 5 * MINUTE, 3 * HOUR
SETTLED_FRESH = 30 * DAY
_GRACE = 5 * MINUTE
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
    strict: bool
    """Whether it waits for fresh copies. If not, one that is a few minutes older will do while a new one comes."""

    @classmethod
    def open(cls, fetcher: Fetcher | None, now: float, strict: bool) -> "MlbClient":
        return cls(fetcher, now, time.monotonic() + PATIENCE, strict)

    @cached_property
    def today(self) -> date:
        return baseball_day(self.now)

    @cached_property
    def ahead(self) -> "MlbClient":
        """It gives what is at hand and only starts the rest, so that several requests can travel together."""
        return replace(self, deadline=0)

    @property
    def slow(self) -> bool:
        """Whether this question has taken so long that an extra asked for now won't come in time."""
        return PATIENCE - (self.deadline - time.monotonic()) > 3 * EXTRA_PATIENCE

    def briefly(self) -> "MlbClient":
        """For an extra, which a reply can do without."""
        return replace(self, deadline=min(self.deadline, time.monotonic() + EXTRA_PATIENCE))

    def age(self, fetched: Fetched[T]) -> Freshness:
        return Freshness(max(self.now - fetched.at, 0), fetched.trouble)

    async def _get(self, request: Request[S, T], sooner_by: float = 0) -> Fetched[T]:
        if self.fetcher is None:
            raise NoData("MLB data is switched off here", "Type his line instead: /trueavg 10 20.")
        return await self.fetcher.get(request, self.deadline - sooner_by)

    def _shelf(self, seconds: float, season: Calendar | None = None, strict: bool = False) -> Shelf:
        """A finished season keeps for a month, but only a copy that was made after it finished."""
        earliest = season.over_at if season and self.now > season.over_at else 0
        if season and self.now > season.over_at + _SETTLING:
            earliest, seconds = earliest + _SETTLING, SETTLED_FRESH
        usable = seconds if strict or self.strict else seconds + _GRACE
        return Shelf(max(earliest, self.now - seconds), max(earliest, self.now - usable))

    def _winding_up(self, year: int) -> bool:
        """Whether it is so late in a season that an empty list can only be a fault."""
        return last_askable(self.today) > year

    async def calendar(self, year: int) -> Calendar:
        """It gets only half the time, and any old copy does while a new one comes."""

        def read(listed: schema.Seasons) -> Calendar:
            for season in (season for season in listed.seasons if season.season_id == str(year)):
                after = season.all_star_date + timedelta(days=1) if season.all_star_date else None
                return Calendar(season.regular_season_start_date, season.regular_season_end_date, second_half=after)
            return Calendar.usual(year)

        shelf = Shelf(self.now - (DAY if year >= self.today.year else SETTLED_FRESH), 0)
        request = Request(f"/v1/seasons/{year}?sportId=1", schema.Seasons, read, shelf, pinned=True)
        fetched = await or_reason(self._get(request, sooner_by=PATIENCE / 2))
        return Calendar.usual(year) if isinstance(fetched, str) else fetched.value

    async def roster(self, year: int, calendar: Calendar, urgent: bool = False, pinned: bool = True) -> Fetched[Roster]:
        """`urgent` is for when someone seems to be missing from it."""

        def read(listed: schema.Roster) -> Roster:
            return {person.id: person for person in listed.people}

        def accept(new: schema.Roster, old: Fetched[Roster] | None) -> schema.Roster:
            """Nobody leaves a season's roster, so whoever is missing or nameless is kept as he was."""
            if not new.people and self._winding_up(year):
                raise ValueError("a whole season had no players")
            people = dict(old.value if old else {})
            people |= {person.id: person for person in new.people if person.full_name or person.id not in people}
            return schema.Roster(tuple(people.values()))

        path = f"/v1/sports/1/players?season={year}&fields={_ROSTER_FIELDS}"
        shelf = self._shelf(MINUTE if urgent else ROSTER_FRESH, calendar, strict=urgent)
        return await self._get(Request(path, schema.Roster, read, shelf, accept, pinned))

    async def league(
        self, year: int, calendar: Calendar, role: Role, through: date | None = None, since: date | None = None
    ) -> Fetched[League]:
        """Every player's line, in one large page: MLB's pages aren't known to be stable."""
        kind = "byDateRange" if through else "season"

        def read(stats: schema.Stats) -> League:
            return League(role, lines.by_player(stats.block(kind, role), role))

        def accept(new: schema.Stats, old: Fetched[League] | None) -> schema.Stats:
            block = new.block(kind, role)
            if block.total_splits > len(block.splits) or _mostly_other_seasons(block, year):
                raise ValueError("part of the league, or another season")
            if not block.splits and not through and self._winding_up(year):
                raise ValueError("a whole season had no at-bats")
            earlier, then = (old.value, old.at) if old else (League(role, {}), 0)
            return schema.Stats((lines.with_lost_lines(block, earlier, then),))

        path = f"/v1/stats?stats={kind}&group={role.group}&gameType=R&season={year}"
        path += f"&sportIds=1&playerPool=ALL&limit={_PAGE}"
        if through:
            path += f"&startDate={since or date(year, 1, 1)}&endDate={through}"
            calendar = replace(calendar, closes=min(calendar.closes, through))
        shelf, minor = self._shelf(LINES_FRESH, calendar), role is Role.PITCHER or through is not None
        return await self._get(Request(path, schema.Stats, read, shelf, accept, pinned=not through, minor=minor))

    async def game_log(self, mlb_id: int, year: int, calendar: Calendar, role: Role) -> Fetched[GameLog]:
        def read(stats: schema.Stats) -> GameLog:
            return lines.game_log(stats.block("gameLog", role), role)

        def accept(new: schema.Stats, old: Fetched[GameLog] | None) -> schema.Stats:
            if old and len(read(new).days) < len(old.value.days):
                raise ValueError("some of his games are missing")
            return new

        path = f"/v1/people/{mlb_id}/stats?stats=gameLog&group={role.group}&gameType=R&season={year}&sportId=1"
        shelf = self._shelf(LINES_FRESH, calendar)
        return await self._get(Request(path, schema.Stats, read, shelf, accept, minor=True))

    async def splits(self, mlb_id: int, year: int | None, calendar: Calendar, role: Role) -> Fetched[dict[str, Box]]:
        """With no `year`, his career's."""
        kind = "statSplits" if year else "careerStatSplits"

        def read(stats: schema.Stats) -> dict[str, Box]:
            return lines.splits(stats.block(kind, role), role)

        path = f"/v1/people/{mlb_id}/stats?stats={kind}&group={role.group}&gameType=R&sitCodes=vl,vr,risp,h,a"
        path += f"&season={year}" * bool(year)
        return await self._get(Request(path, schema.Stats, read, self._shelf(LINES_FRESH, calendar), minor=True))

    async def meetings(self, batter: int, pitcher: int) -> Fetched[Meetings]:
        def read(stats: schema.Stats) -> Meetings:
            return lines.meetings(stats.block("vsPlayer", Role.HITTER))

        path = f"/v1/people/{batter}/stats?stats=vsPlayer&group=hitting&opposingPlayerId={pitcher}"
        return await self._get(Request(path, schema.Stats, read, self._shelf(ROSTER_FRESH), minor=True))

    async def contact(self, year: int, calendar: Calendar) -> Fetched[Table | None]:
        path = f"/v1/stats?stats=seasonAdvanced&group=hitting&gameType=R&season={year}&sportIds=1"
        path += f"&playerPool=ALL&limit={_PAGE}"
        read, shelf = partial(extras.contact, year=year), self._shelf(ROSTER_FRESH, calendar)
        return await self._get(Request(path, schema.Contact, read, shelf, pinned=True, minor=True))

    async def minors(self, year: int, calendar: Calendar, level: int) -> Fetched[MinorLines]:
        path = f"/v1/stats?stats=season&group=hitting&gameType=R&season={year}&sportId={level}"
        path += f"&playerPool=ALL&limit={2 * _PAGE}&hydrate=person"
        read, shelf = partial(extras.minors, year=year, level=level), self._shelf(DAY, calendar)
        return await self._get(Request(path, schema.Stats, read, shelf, pinned=True, minor=True))

    async def standings(self, year: int, calendar: Calendar) -> Fetched[Records]:
        def accept(new: schema.Standings, old: Fetched[Records] | None) -> schema.Standings:
            now, earlier = new.by_team, old.value if old else {}
            if any(sum(now.get(team, ())[:2]) < sum(counts[:2]) - 1 for team, counts in earlier.items()):
                raise ValueError("a team's games have vanished")
            if not now and self._winding_up(year):
                raise ValueError("a whole season had no games")
            return new

        path, shelf = f"/v1/standings?leagueId=103,104&season={year}", self._shelf(LINES_FRESH, calendar)
        read = attrgetter("by_team")
        return await self._get(Request(path, schema.Standings, read, shelf, accept, pinned=True, minor=True))

    async def _schedule(self, first: date, last: date, shelf: Shelf, team: str = "") -> Fetched[schema.Schedule]:
        path = f"/v1/schedule?sportId=1{team}&startDate={first}&endDate={last}"
        return await self._get(Request(path, schema.Schedule, _as_is, shelf))

    async def played_lately(self) -> bool:
        """Whether any regular-season game ended in the week to yesterday. It tells a late opening from lost stats."""
        listed = await self._schedule(self.today - FIRST_WEEK, self.today - timedelta(days=1), self._shelf(LINES_FRESH))
        return any(game.game_type in REGULAR and state(game.status) is State.FINAL for game in listed.value.games)

    async def this_week(self) -> Fetched[schema.Schedule]:
        """Every team's games, from yesterday's, which may still be going."""
        shelf = self._shelf(SCHEDULE_FRESH, strict=True)
        return await self._schedule(self.today - timedelta(days=1), self.today + timedelta(days=6), shelf)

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
        return await self._schedule(calendar.opens, last, self._shelf(15 * MINUTE), f"&teamId={team_id}")

    async def feed(self, game: int) -> Fetched[schema.Feed]:
        def read(feed: schema.Feed) -> schema.Feed:
            teams = feed.live_data.boxscore.teams
            for player in (*teams.home.players.values(), *teams.away.players.values()):
                for groups, role in itertools.product((player.stats, player.season_stats), Role):
                    if not groups.of(role).blank:
                        groups.of(role).box(role)  # Raises for an impossible line.
            return feed

        shelf = self._shelf(FEED_FRESH, strict=True)
        return await self._get(Request(f"/v1.1/game/{game}/feed/live", schema.Feed, read, shelf))


def _as_is(response: T) -> T:
    return response


def _mostly_other_seasons(block: schema.Block, year: int) -> bool:
    return sum(row.season[:4] not in ("", str(year)) for row in block.splits) > len(block.splits) / 2


async def or_reason(request: Awaitable[T]) -> T | str:
    """What was asked for, or why we can't have it."""
    try:
        return await request
    except NoData as error:
        return error.reason


async def start(*requests: Awaitable[object]) -> None:
    """Send requests that were made through `MlbClient.ahead`, whatever comes of them."""
    for request in requests:
        await or_reason(request)
