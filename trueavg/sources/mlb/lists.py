"""Asking for the league-wide lists of the seasons after the bundle: all at once, and then waiting for each."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from trueavg.baseball.calendar import Calendar
from trueavg.baseball.extras import CONTACT_SEASONS, MINORS_SEASONS
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.errors import NoData
from trueavg.sources.mlb.client import FIRST_WEEK, Freshness, MlbClient, Records, Roster, or_reason, start
from trueavg.sources.mlb.extras import DOUBLE_A, TRIPLE_A, ExtraLists
from trueavg.sources.mlb.fetch import Fetched
from trueavg.sources.mlb.merge import MlbSeason
from trueavg.sources.mlb.transport import SILENT, UNREADABLE


@dataclass(frozen=True)
class Years:
    """The seasons after the bundle that can be asked about."""

    calendars: Mapping[int, Calendar]
    started: Sequence[int]

    def upcoming(self, mlb: MlbClient, begun: bool, final: bool) -> int | None:
        """The coming season, given what we know of this year's. None in season, and for a question about the bundle."""
        year = mlb.today.year
        if year not in self.calendars:
            return None
        past_make_ups = mlb.today > self.calendars[year].closes + FIRST_WEEK
        return year if not begun else year + 1 if final or past_make_ups else None


async def open_years(
    mlb: MlbClient, years: Sequence[int], begun: int, send: Callable[[int, Calendar], Awaitable[object]]
) -> Years:
    """`send` starts a season's lists. They don't wait for its calendar: until that comes, the usual dates serve.

    `begun` is a season known to be under way.
    """

    def started(year: int, calendar: Calendar) -> bool:
        return calendar.opens <= mlb.today or year <= begun

    calendars = {year: await mlb.ahead.calendar(year) for year in years}
    for year, calendar in calendars.items():
        if started(year, calendar):
            await start(send(year, calendar), mlb.ahead.make_ups_pending(calendar))
    calendars |= {year: await mlb.calendar(year) for year in years if not calendars[year].announced}
    return Years(calendars, [year for year in years if started(year, calendars[year])])


async def send_players(mlb: MlbClient, year: int, calendar: Calendar, role: Role, urgent: bool, awaited: bool) -> None:
    """New lines may name a call-up, so when a fan must wait for them, a new roster travels with them."""
    for each in dict.fromkeys((Role.HITTER, role)):
        held = await or_reason(mlb.ahead.league(year, calendar, each))
        urgent |= awaited and (held if isinstance(held, str) else held.trouble) == SILENT
    await start(mlb.ahead.roster(year, calendar, urgent))


async def hitting(mlb: MlbClient, year: int, calendar: Calendar, urgent: bool) -> tuple[MlbSeason, Freshness] | None:
    """None if the season has yet to open."""
    roster, league = await mlb.roster(year, calendar, urgent), await mlb.league(year, calendar, Role.HITTER)
    if roster.at < league.at - 60 and not league.value.lines.keys() <= roster.value.keys():
        roster = await mlb.roster(year, calendar, urgent=True)
    if not (league.value.lines and roster.value) and mlb.today > calendar.opens + FIRST_WEEK:
        if league.value.lines or await mlb.played_lately():
            raise NoData(UNREADABLE)
        return None
    final = league.at >= calendar.over_at and not await mlb.make_ups_pending(calendar)
    return MlbSeason(year, final, roster.value, league.value), mlb.age(league)


async def roster(mlb: MlbClient, history: History, year: int, calendar: Calendar) -> Fetched[Roster]:
    """Any season's. A bundled season's serves only to find MLB ids, so it may be evicted."""
    return await mlb.roster(year, calendar, pinned=year > history.bundled_through)


async def standings(mlb: MlbClient, year: int, calendar: Calendar) -> Fetched[Records] | None:
    """None if the season has yet to open."""
    listed = await mlb.standings(year, calendar)
    if any(sum(counts[:2]) for counts in listed.value.values()):
        return listed
    if mlb.today > calendar.opens + FIRST_WEEK and await mlb.played_lately():
        raise NoData(UNREADABLE)
    return None


async def extras(mlb: MlbClient, latest: int, calendars: Mapping[int, Calendar]) -> tuple[ExtraLists, bool]:
    """What has arrived for the `latest` season begun and the next, and whether that is all. Nobody waits for more."""
    contact, minors, results = [], [], list[Fetched[Any] | str]()
    for year in range(latest - CONTACT_SEASONS, latest + 1):
        calendar = calendars.get(year) or Calendar.usual(year)
        results.append(balls := await or_reason(mlb.ahead.contact(year, calendar)))
        if not isinstance(balls, str) and balls.value:
            contact.append((year, balls.value))
        for level in (TRIPLE_A, DOUBLE_A) if year >= latest - MINORS_SEASONS else ():
            results.append(lines := await or_reason(mlb.ahead.minors(year, calendar, level)))
            if not isinstance(lines, str):
                minors.append((year, lines.value))
    return ExtraLists(contact, minors), not any(isinstance(each, str) or each.trouble for each in results)
