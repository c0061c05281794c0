"""The backtest's baseline: Tom Tango's Marcel, updated with the season so far."""

import numpy as np

from stats.arrays import Floats
from trueavg.baseball.history import History
from trueavg.baseball.season import Season
from trueavg.baseball.stats import Stat

WEIGHTS = (5, 4, 3)
LEAGUE_PLATE_APPEARANCES = 1200


def marcel(history: History, season: Season, stat: Stat) -> Floats:
    """Three seasons weighted 5/4/3, padded with the league, adjusted for age. This season then joins at weight 5."""
    past, league = np.zeros_like(season.counts), np.zeros(season.counts.shape[1])
    for back, weight in enumerate(WEIGHTS, 1):
        old = history.seasons[season.year - back]
        rows, found = old.find(season.person)
        past += weight * old.counts[rows] * found[:, None]
        league += weight * old.counts[old.hitters].sum(axis=0)
    padded = past + LEAGUE_PLATE_APPEARANCES * league / league.sum()
    last = history.seasons[season.year - 1]
    rebased = stat.rate(last.counts[last.hitters].sum(axis=0)) / stat.rate(league)
    young = 29 - np.nan_to_num(history.people.ages(season.person, season.year), nan=29)
    prior = stat.rate(padded) * rebased * (1 + young * np.where(young > 0, 0.006, 0.003)) ** stat.good
    worth = stat.trials(padded) / WEIGHTS[0]
    return np.asarray((prior * worth + stat.successes(season.counts)) / (worth + stat.trials(season.counts)))
