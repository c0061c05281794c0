"""A club's game today, with data that is sure to hold its players."""

import asyncio
from functools import partial

from trueavg.baseball.box import Column
from trueavg.baseball.clubs import Club
from trueavg.baseball.roles import Role
from trueavg.context import Context
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.game_day import GameDay, Week, team_week
from trueavg.sources.mlb.schedule import State

SHOWN = 3


async def data_with_game(context: Context, club: Club) -> tuple[Dataset, Week]:
    """Pitching, and its hitting, with the season of the club's game and everyone shown, whatever MLB's lists say."""
    store, mlb = context.store, context.mlb
    load = partial(store.load, mlb, role=Role.PITCHER, optional=True)
    data, week = await asyncio.gather(load(), team_week(mlb, club.mlb_id))
    if (game := week.game) and (ids := featured(game) + game.starters):
        year, history = game.fixture.game.official_date.year, data.everyone.history
        ids += [game.at_bat.batter, game.at_bat.pitcher] if game.at_bat else []
        if year not in history.seasons or any(mlb_id not in history.people.by_mlb_id for mlb_id in ids):
            for person in filter(lambda person: person.full_name, map(game.person, ids)):
                store.meet(year, person)
            data = await load(begun=year)
    return data, week


def featured(game: GameDay) -> list[int]:
    """The next three up, or the top of the order, or once play has stopped those with the most hits today."""
    if game.state is State.PLAYING:
        return game.due_up[1]
    if game.lineup:
        return game.lineup[:SHOWN]
    batted = sorted({player.person.id for player in game.players if player.stats.batting.hits})
    lines = {mlb_id: game.today(mlb_id) for mlb_id in batted}
    return sorted(lines, key=lambda mlb_id: (-lines[mlb_id][Column.H], lines[mlb_id][Column.AB]))[:SHOWN]
