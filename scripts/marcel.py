"""The backtest's baseline: Tom Tango's Marcel, updated with the season so far."""

import numpy as np

from stats.arrays import Floats
from stats.outcomes import trips
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.baseball.stats import Stat

WEIGHTS = {Role.HITTER: (5, 5, 4, 3), Role.PITCHER: (4, 3, 2, 1)}
"""This season, then each of the last three."""
LEAGUE_PLATE_APPEARANCES = 1200


def marcel(history: History, season: Season, stat: Stat) -> Floats:
    """Three weighted seasons, padded with the league and adjusted for age. This season then joins them."""
    past, league = np.zeros_like(season.counts), np.zeros(season.counts.shape[1])
    for back, weight in enumerate(WEIGHTS[season.role][1:], 1):
        old = history.seasons[season.year - back]
        rows, found = old.find(season.person)
        past += weight * old.counts[rows] * found[:, None]
        league += weight * old.counts[old.specialists].sum(axis=0)
    padded = past + LEAGUE_PLATE_APPEARANCES * league / trips(league)
    last = history.seasons[season.year - 1]
    rebased = stat.rate(last.counts[last.specialists].sum(axis=0)) / stat.rate(league)
    young = 29 - np.nan_to_num(history.people.ages(season.person, season.year), nan=29)
    prior = stat.rate(padded) * rebased * (1 + young * np.where(young > 0, 0.006, 0.003)) ** stat.good
    worth = stat.trials(padded) / WEIGHTS[season.role][0]
    return np.asarray(
        (prior * worth + stat.scale * stat.successes(season.counts)) / (worth + stat.trials(season.counts))
    )
