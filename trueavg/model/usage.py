"""A season's hitters, gathered into what the playing-time model takes."""

import numpy as np

from stats.arrays import Floats, Ints
from stats.outcomes import chances
from stats.playing_time import Usage
from stats.talent.inputs import PRIME_AGE
from trueavg.baseball.history import History
from trueavg.baseball.season import FULL_LINEUP_SPOT, SEASON_GAMES
from trueavg.baseball.stats import WOBA
from trueavg.model.estimates import Estimates

GAME_SPOT = FULL_LINEUP_SPOT / SEASON_GAMES
"""The plate appearances that one place in a batting order gets in a game."""


def usage(history: History, estimates: Estimates, played: Floats | float, left: Floats | float) -> Usage:
    """`played` and `left` are each hitter's team's games."""
    cast, past = estimates.season, estimates.priors.shares
    games_played, games_left = (
        np.broadcast_to(np.asarray(games, float), cast.person.shape) for games in (played, left)
    )
    return Usage(
        past,
        np.nan_to_num(history.people.ages(cast.person, cast.year), nan=PRIME_AGE),
        WOBA.rate(estimates.now) - WOBA.rate(chances(estimates.priors.league)),
        estimates.priors.catcher,
        games_played,
        games_left,
        cast.plate_appearances / np.maximum(GAME_SPOT * games_played, 1),
    )


def shares_by_game(team_days: Ints, his_days: Ints, plate_appearances: Floats) -> Floats:
    """His share in each of his team's games, given as day numbers in order. A doubleheader's is split evenly."""
    days, which, games = np.unique(team_days, return_inverse=True, return_counts=True)
    nearest = np.searchsorted(days, his_days).clip(0, len(days) - 1)  # He may have played for another team.
    return np.asarray((np.bincount(nearest, plate_appearances, len(days)) / games / GAME_SPOT)[which].clip(0, 1.5))
