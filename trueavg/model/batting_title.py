"""The race for a league's batting title."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stats.playing_time import SHARES, forecast
from trueavg.baseball.season import SEASON_GAMES
from trueavg.baseball.stats import AVG
from trueavg.errors import UserError
from trueavg.model.estimates import Estimates
from trueavg.model.league import league
from trueavg.model.player_season import PlayerSeason
from trueavg.model.playing_time import PlayingTime
from trueavg.model.usage import usage

TRIPS_A_GAME = 3.1
"""The plate appearances that qualify. A hitter who falls short is charged the difference as hitless at-bats."""
SEASONS = 2500
"""How many are simulated."""
_CONTENDERS, _QUANTILES, _SEED = 80, 64, 1941


@dataclass(frozen=True)
class Contender:
    name: str
    chance: float
    average: float | None
    expected: float
    """So far, and at the end."""


@dataclass(frozen=True)
class Race:
    league: str
    him: Contender
    rivals: list[Contender]
    """The likeliest few."""
    winning_average: float
    """In the median season."""
    qualifies: float


@cache
def _draws() -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Each contender's playing time and luck in each season, the same for every question."""
    random, shape = np.random.default_rng(_SEED), (_CONTENDERS + 1, SEASONS)
    return random.integers(_QUANTILES, size=shape).astype(np.int8), random.standard_normal(shape, np.float32)


def race(subject: PlayerSeason, time: PlayingTime | None, at_bats_left: int | None) -> Race:
    """With no `time` the season is over, and the leader's chance is 1."""
    data, history = subject.data, subject.data.history
    if subject.team is None or not subject.team.league:
        raise UserError(f"We don't know which league {subject.name} plays in. Type a mark like .300 instead.")
    everyone = league(data, subject.year)
    teams = [
        row
        for row in np.unique(everyone.season.team)
        if (t := history.teams.get(int(row))) and t.league == subject.team.league
    ]
    rivals = everyone.take(
        np.flatnonzero(np.isin(everyone.season.team, teams) & (everyone.season.person != subject.person))
    )

    def both(read: Callable[[Estimates], NDArray[Any]]) -> NDArray[Any]:
        """His first, then his rivals'."""
        return np.concatenate([read(subject.estimates), read(rivals)])

    counts, now, people = both(lambda e: e.counts), both(lambda e: e.now), both(lambda e: e.season.person)
    strength = both(lambda e: e.strengths(AVG, AVG.trials(e.counts)))
    played_so_far = both(lambda e: e.season.plate_appearances)
    required = np.round(TRIPS_A_GAME * history.teams.games[both(lambda e: e.season.team)].clip(0, SEASON_GAMES))
    trips = np.zeros((len(people), _QUANTILES))
    if time:
        theirs = forecast(usage(history, rivals, time.games_played, time.games_left), data.parameters.playing_time)
        below = np.vstack([time.chances, theirs]).cumsum(axis=1)[:, :-1, None]
        trips = time.full_share * SHARES[(below < (np.arange(_QUANTILES) + 0.5) / _QUANTILES).sum(axis=1)]
        if at_bats_left is not None:
            trips[0] = at_bats_left / AVG.trials(now[0])

    # For each hitter and playing time, the mean and spread of his final average as the title counts it.
    more, talent = trips * AVG.trials(now)[:, None], AVG.rate(now)[:, None]
    short = ((required - played_so_far)[:, None] - trips).clip(0)
    at_bats = np.maximum(AVG.trials(counts)[:, None] + more, 1)
    hits = AVG.successes(counts)[:, None] + talent * more
    mean = hits / (at_bats + short)
    spread = np.sqrt(talent * (1 - talent) * more * (1 + more / strength[:, None])) / (at_bats + short)
    rows = np.concatenate([[0], 1 + np.argsort(-(mean + 2 * spread)[1:].mean(axis=1))[:_CONTENDERS]])
    played, luck = (draws[: len(rows)] for draws in _draws())
    cells = played + _QUANTILES * rows[:, None]
    finals = mean.astype(np.float32).take(cells) + spread.astype(np.float32).take(cells) * luck
    wins = np.bincount(finals.argmax(axis=0), minlength=len(rows)) / SEASONS

    def contender(place: int) -> Contender:
        row = rows[place]
        so_far = float(AVG.rate(counts[row])) if AVG.trials(counts[row]) else None
        return Contender(
            history.people.name(people[row]), wins[place], so_far, float(hits[row].sum() / at_bats[row].sum())
        )

    leaders = 1 + np.lexsort((-mean[rows[1:]].mean(axis=1), -wins[1:]))[:4]
    winning = float(np.median(finals.max(axis=0)))
    return Race(
        subject.team.league, contender(0), list(map(contender, leaders)), winning, float(np.mean(short[0] == 0))
    )
