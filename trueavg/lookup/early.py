"""Requests about a player, sent before the league's lists are back, so that a fan waits for both at once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from trueavg.baseball.calendar import Calendar
from trueavg.baseball.roles import Role
from trueavg.context import Context
from trueavg.lookup.players import directory, usual_role
from trueavg.sources.mlb.client import MlbClient, or_reason


@dataclass(frozen=True)
class Known:
    """A player in the latest season, as far as we knew before this question."""

    mlb_id: int
    role: Role
    team_id: int
    year: int
    calendar: Calendar


async def known(context: Context, text: str, year: int | None, role: Role | None = None) -> Known | None:
    """None also when the lists are fresh, and so there is nothing to overlap."""
    history = context.store.history
    if context.store.lists_fresh(context.mlb) or year not in (None, history.last_year):
        return None
    match = directory(history).find(text, year, role)
    if not match.plain or (mlb_id := history.people.mlb_ids.get(person := match.people[0])) is None:
        return None
    team, year = history.teams.get(history.careers.known_for[person]), history.last_year
    team_id = history.teams.mlb_ids.get(team.franchise, 0) if team else 0
    return Known(mlb_id, role or usual_role(history, person, year), team_id, year, await context.mlb.calendar(year))


async def start(
    context: Context, him: Known | None, requests: Callable[[MlbClient, Known], Iterable[Awaitable[object]]]
) -> None:
    if him:
        await asyncio.gather(*map(or_reason, requests(context.mlb.briefly(0), him)))


def games(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    return [mlb.game_log(him.mlb_id, him.year, him.calendar, him.role)]


def playing_time(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    """In winter there is none to measure."""
    return [*games(mlb, him), mlb.team_season(him.team_id, him.calendar)] if mlb.now < him.calendar.over_at else []


def splits(mlb: MlbClient, him: Known) -> list[Awaitable[object]]:
    return [mlb.splits(him.mlb_id, year, him.calendar, him.role) for year in (him.year, None)]
