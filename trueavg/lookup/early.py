"""Requests about a player, sent before the league's lists are back, so that a fan waits for both at once."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date

from trueavg.baseball.calendar import Calendar
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.sources.mlb import lists
from trueavg.sources.mlb.client import MlbClient, start
from trueavg.sources.mlb.game_day import team_week


@dataclass(frozen=True)
class Known:
    """A player in one season, as far as we knew before this question."""

    mlb_id: int
    role: Role
    team_id: int | None
    year: int
    calendar: Calendar


Requests = Callable[[MlbClient, Known], Sequence[Awaitable[object]]]


async def _known(mlb: MlbClient, history: History, person: int, year: int | None, role: Role) -> Known | None:
    """None if no roster that we hold lists him. For an old season, its roster is then sent for."""
    year, team = year or int(history.careers.last_year[person]), history.teams.get(history.careers.known_for[person])
    if not history.careers.first_year[person] <= year <= history.careers.last_year[person]:
        return None
    calendar = await mlb.ahead.calendar(year) if year > history.bundled_through else Calendar.usual(year)
    if (mlb_id := history.people.mlb_ids.get(person)) is not None:
        return Known(mlb_id, role, history.teams.mlb_ids.get(team.franchise) if team else None, year, calendar)
    if not history.careers.active[person]:
        await start(lists.roster(mlb.ahead, history, year, calendar))
    return None


async def send(mlb: MlbClient, history: History, person: int, year: int | None, role: Role, requests: Requests) -> None:
    if him := await _known(mlb, history, person, year, role):
        await start(*requests(mlb.ahead, him))


def games(mlb: MlbClient, him: Known, through: date | None = None) -> list[Awaitable[object]]:
    """`through` is a day in any year. With it, also the league as it stood then."""
    requests: list[Awaitable[object]] = [mlb.game_log(him.mlb_id, him.year, him.calendar, him.role)]
    if through and (day := through.replace(year=him.year)) < min(mlb.today, him.calendar.closes):
        requests.append(mlb.league(him.year, him.calendar, him.role, day))
    return requests


def playing_time(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    """Once the season is over there is none to measure."""
    if mlb.now >= him.calendar.over_at or not him.team_id:
        return []
    return [*games(mlb, him), mlb.team_season(him.team_id, him.calendar)]


def to_the_minute(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    return [*playing_time(mlb, him), team_week(mlb, him.team_id)] if him.team_id else []


def splits(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    return [mlb.splits(him.mlb_id, year, him.calendar, him.role) for year in (him.year, None)]
