"""How many at-bats a hitter has left: his team's games, times his recent share of them."""

import asyncio
from dataclasses import dataclass
from datetime import date

from trueavg.baseball.box import Column
from trueavg.baseball.season import FULL_LINEUP_SPOT
from trueavg.errors import NoData
from trueavg.model.player_season import PlayerSeason
from trueavg.sources.mlb import schedule
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.mlb.schedule import REGULAR, State

SEASON_GAMES = 162
_RECENT_GAMES = 30
_USUAL_WEIGHT = 5
"""The games' worth of last season's playing time that steadies the first week."""
_NEWCOMER_AT_BATS = 2.5


@dataclass(frozen=True)
class PlayingTime:
    games_played: int
    games_left: int
    """His team's."""
    at_bats_a_game: float
    scheduled: bool
    """False if the schedule was out of reach and the games come from the league's progress."""

    @property
    def at_bats(self) -> int:
        return round(self.games_left * self.at_bats_a_game)


async def playing_time(subject: PlayerSeason) -> PlayingTime:
    season = subject.data.history.seasons.get(subject.year)
    played = round(SEASON_GAMES * season.progress) if season else 0
    games, log = await asyncio.gather(_team_games(subject), _log(subject)) if season else (None, None)
    days_left = (subject.data.calendar(subject.year).closes - subject.data.mlb.today).days + 1
    left = games[1] if games else max(min(SEASON_GAMES - played, days_left), 0)
    played = len(games[0]) if games else played
    at_bats, span = subject.hits_and_at_bats[1], played
    if games and log and log.days:
        # Counting from his first game keeps a June call-up from looking like a part-timer.
        recent = [day for day in games[0] if day >= log.days[0]][-_RECENT_GAMES:] or log.days[:1]
        at_bats = sum(int(box[Column.AB]) for day, box in zip(log.days, log.boxes, strict=True) if day >= recent[0])
        span = max(len(recent), sum(day >= recent[0] for day in log.days))
    rate = (at_bats + _USUAL_WEIGHT * _last_season(subject)) / (span + _USUAL_WEIGHT)
    return PlayingTime(played, left, min(rate, 4.4), games is not None)


def _last_season(subject: PlayerSeason) -> float:
    """At-bats per team game."""
    history = subject.data.history
    last = history.seasons[history.known_before(subject.year)]
    if (row := last.row(subject.person)) is None:
        return _NEWCOMER_AT_BATS
    games = SEASON_GAMES * last.leagues.lineup_spot[0] / FULL_LINEUP_SPOT
    return max(float(last.column(Column.AB)[row] / max(games, 1)), _NEWCOMER_AT_BATS * bool(last.hitters[row]))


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
    games = {f.game.game_pk: f for f in schedule.fixtures(listed.value, team_id) if f.game.game_type in REGULAR}
    done = [fixture.day for fixture in games.values() if fixture.state is State.FINAL]
    left = sum(fixture.state not in (State.FINAL, State.CANCELLED) for fixture in games.values())
    return (sorted(done), left) if games else None


async def _log(subject: PlayerSeason) -> GameLog | None:
    data = subject.data
    if (mlb_id := subject.mlb_id) is None:
        return None
    try:
        return (await data.mlb.game_log(mlb_id, subject.year, data.calendar(subject.year))).value
    except NoData:
        return None
