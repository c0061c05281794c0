"""A season's hitters, gathered into what the playing-time model takes."""

import numpy as np

from stats.arrays import Floats, Ints
from stats.playing_time import Usage
from stats.talent.inputs import PRIME_AGE
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import FULL_LINEUP_SPOT, SEASON_GAMES
from trueavg.baseball.stats import OVERALL
from trueavg.model.estimates import Estimates

FULL_SHARE = {Role.HITTER: FULL_LINEUP_SPOT / SEASON_GAMES, Role.PITCHER: 4.9}
"""For each of his team's games: the plate appearances of one place in the order, or the batters that an ace faces."""


def usage(history: History, estimates: Estimates, played: Floats | float, left: Floats | float) -> Usage:
    """`played` and `left` are each hitter's team's games."""
    cast, full, overall = estimates.season, FULL_SHARE[history.role], OVERALL[history.role]
    past = estimates.priors.shares * FULL_SHARE[Role.HITTER] / full
    games_played, games_left = (
        np.broadcast_to(np.asarray(games, float), cast.person.shape) for games in (played, left)
    )
    return Usage(
        past,
        np.nan_to_num(history.people.ages(cast.person, cast.year), nan=PRIME_AGE),
        (overall.rate(estimates.now) - estimates.league_levels(overall)) * overall.good / overall.step,
        estimates.priors.catcher,
        np.where(cast.plate_appearances > 0, estimates.so_far.starting, estimates.priors.starting),
        games_played,
        games_left,
        cast.plate_appearances / np.maximum(full * games_played, 1),
    )


def shares_by_game(role: Role, team_days: Ints, his_days: Ints, plate_appearances: Floats) -> Floats:
    """His share in each of his team's games, given as day numbers in order. A doubleheader's is split evenly."""
    days, which, games = np.unique(team_days, return_inverse=True, return_counts=True)
    nearest = np.searchsorted(days, his_days).clip(0, len(days) - 1)  # He may have played for another team.
    return np.asarray((np.bincount(nearest, plate_appearances, len(days)) / games / FULL_SHARE[role])[which])
