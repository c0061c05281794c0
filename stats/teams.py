"""A team's true winning rate, from its record, its runs and its earlier seasons."""

from dataclasses import dataclass

import numpy as np

from stats.arrays import Floats
from stats.belief import Beta

SEASONS_BEHIND = 3
_WINS_PER_RUN = 0.915
"""A run of difference is worth this many wins, over the league's runs in a game for both sides."""
_SHORT_SEASON = 50


@dataclass(frozen=True)
class TeamParameters:
    weights: tuple[float, ...]
    """For the columns of `evidence`."""
    shrink: float
    """The games that the earlier seasons count for."""
    strength: float
    per_game: float
    """The games that the estimate is worth on Opening Day, and what each one played adds."""
    plain_strength: float
    """The games of .500 to add to a bare record."""


@dataclass(frozen=True, eq=False)
class Results:
    """Arrays of (teams, 1 + SEASONS_BEHIND): this season, then earlier ones, with zeros where a team did not play."""

    games: Floats
    wins: Floats
    run_difference: Floats
    """In the league's runs a game, both sides counted."""


def evidence(results: Results, shrink: float) -> Floats:
    """As (teams, columns): for each season, its record and then its runs, as winning rates above .500."""
    above = np.stack([results.wins - results.games / 2, _WINS_PER_RUN * results.run_difference], axis=-1)
    games = results.games[..., None]
    above[:, 1:] *= shrink / (games[:, 1:] + _SHORT_SEASON)
    return np.asarray(above / (games[:, :1] + shrink)).reshape(len(above), -1)


def steps(results: Results, parameters: TeamParameters) -> dict[str, Floats]:
    """What each reason adds to .500."""
    parts = evidence(results, parameters.shrink) * np.array(parameters.weights)
    return {"earlier": parts[:, 2:].sum(axis=1), "runs": parts[:, 1], "record": parts[:, 0]}


def beliefs(results: Results, parameters: TeamParameters) -> list[Beta]:
    means = (0.5 + np.add.reduce(list(steps(results, parameters).values()))).clip(0.03, 0.97)
    strengths = parameters.strength + parameters.per_game * results.games[:, 0]
    return list(map(Beta, means.tolist(), strengths.tolist()))
