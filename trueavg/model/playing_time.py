"""How much a player has left to play: his team's games, times a forecast of his share of them."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from stats.arrays import Floats
from stats.playing_time import SHARES, Recent, forecast
from trueavg.baseball.box import plate_appearances
from trueavg.baseball.roles import Role
from trueavg.baseball.season import SEASON_GAMES
from trueavg.errors import NoData
from trueavg.model.player_season import PlayerSeason
from trueavg.model.usage import FULL_SHARE, shares_by_game, usage
from trueavg.sources.mlb import schedule
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.mlb.schedule import REGULAR, State


@dataclass(frozen=True, eq=False)
class PlayingTime:
    role: Role
    games_played: int
    games_left: int
    """These two are his team's."""
    scheduled: bool
    """False if the schedule was out of reach and the games come from the league's progress."""
    chances: Floats
    """Of each of `SHARES`."""

    @property
    def full_share(self) -> float:
        """The plate appearances left for a share of 1."""
        return FULL_SHARE[self.role] * self.games_left

    @property
    def plate_appearances(self) -> float:
        return self.full_share * float(self.chances @ SHARES)


async def playing_time(subject: PlayerSeason) -> PlayingTime:
    data, season = subject.data, subject.data.history.seasons.get(subject.year)
    games, log = await asyncio.gather(_team_games(subject), game_log(subject)) if season else (None, None)
    played = len(games[0]) if games else round(SEASON_GAMES * season.progress) if season else 0
    days_left = (data.calendar(subject.year).closes - data.mlb.today).days + 1
    left = games[1] if games else max(min(SEASON_GAMES - played, days_left), 0)
    known = usage(data.history, subject.estimates, played, left)
    if games and games[0] and log and log.days:
        team, his = (np.array([day.toordinal() for day in days]) for days in (games[0], log.days))
        known = replace(
            known, recent=Recent.of([shares_by_game(subject.role, team, his, plate_appearances(log.boxes))])
        )
    return PlayingTime(subject.role, played, left, games is not None, forecast(known, data.parameters.playing_time)[0])


async def _team_games(subject: PlayerSeason) -> tuple[list[date], int] | None:
    """The days of his team's finished games, and how many are left."""
    data = subject.data
    if (team_id := subject.team_id) is None:
        return None
    try:
        listed = await data.mlb.team_season(team_id, data.calendar(subject.year))
    except NoData:
        return None
    # A game that moved is listed twice, and the later listing wins.
    games = {
        f.game.game_pk: (f.day, f.state)
        for f in schedule.fixtures(listed.value, team_id)
        if f.game.game_type in REGULAR
    }
    final, over = State.FINAL, (State.FINAL, State.CANCELLED)
    done = sorted(day for day, state in games.values() if state is final)
    return (done, sum(state not in over for _, state in games.values())) if games else None


async def game_log(subject: PlayerSeason) -> GameLog | None:
    """None if MLB can't give it."""
    data = subject.data
    if (mlb_id := subject.mlb_id) is None:
        return None
    try:
        return (await data.mlb.game_log(mlb_id, subject.year, data.calendar(subject.year), subject.role)).value
    except NoData:
        return None
