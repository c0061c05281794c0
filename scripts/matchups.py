"""Fitting and scoring the chances in a plate appearance."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import numpy as np
from scipy.special import logit

from scripts import gamelines, plays
from scripts.regression import regress, stack
from stats.arrays import Floats
from stats.matchup import (
    EVENTS,
    TO_EVENTS,
    MatchupParameters,
    Rated,
    Situation,
    pair_features,
    predict,
    situation_features,
)
from stats.outcomes import Evidence, trips
from stats.talent.parameters import Parameters
from trueavg.baseball.box import outcomes
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.model.estimates import Estimates
from trueavg.model.situations import rated

_PADDING = 40_000
"""The plate appearances of last season's rate that the yardstick adds to the league so far."""


@dataclass(frozen=True)
class Meetings:
    """Position players' plate appearances, with both players as we rated them that morning."""

    batter: Rated
    pitcher: Rated
    park: Floats
    situation: Situation
    happened: Floats
    baseline: Floats


def meetings(folder: Path, years: Sequence[int], history: History, talent: Mapping[Role, Parameters]) -> Meetings:
    return stack([_season(folder, year, history, talent) for year in years])


def _season(folder: Path, year: int, history: History, talent: Mapping[Role, Parameters]) -> Meetings:
    played, sides = plays.read(folder, year, history), []
    kept = np.flatnonzero(history.seasons[year].specialists[played.rows[Role.HITTER]])
    days, day = np.unique(played.dates[kept], return_inverse=True)
    for role in Role:
        lines = gamelines.read(folder, year, its := history.of(role))
        everyone, mornings = np.arange(len(lines.season.person)), dict(lines.mornings())
        daily = [rated(its, Estimates.of(its, mornings[each], everyone, talent[role])) for each in days]
        sides.append(stack(daily).take(day * len(everyone) + played.rows[role][kept]))
    clubs, club = np.unique(played.hosts[kept], return_inverse=True)
    rows = np.array([np.bincount(lines.season.first_team[lines.rows[lines.teams == code]]).argmax() for code in clubs])

    happened, last = played.counts[kept] @ TO_EVENTS, outcomes(history.seasons[year - 1].leagues.boxes[0])
    by_day = np.array([np.bincount(day, column) for column in (*happened.T, None)]).T
    before = np.cumsum(by_day, axis=0) - by_day + _PADDING * np.append(last @ TO_EVENTS / trips(last), 1)
    situation = Situation(*(column[kept] for column in astuple(played.situation)))
    baseline = before[day, :-1] / before[day, -1:]
    return Meetings(sides[0], sides[1], history.teams.park[rows[club]], situation, happened, baseline)


def fit_matchup(met: Meetings) -> MatchupParameters:
    situation, target = situation_features(met.situation), Evidence(met.happened, np.ones(met.happened.shape))
    terms = {"pair": pair_features(met.batter, met.pitcher, met.park), "situation": situation}
    usual = {name: float(column.mean()) for name, column in situation.items()}
    return MatchupParameters(regress(terms, logit(met.batter.league), target, ridge=10).weights, usual)


def score_chances(met: Meetings, parameters: MatchupParameters) -> dict[str, tuple[float, float, float]]:
    """For each event: the gain in log loss in ten-thousandths, the calibration slope, and the worst tenth's miss."""
    said, happened = predict(met.batter, met.pitcher, met.park, met.situation, parameters), met.happened
    ours, theirs = (np.log(np.where(happened, p, 1 - p)).mean(axis=0) for p in (said, met.baseline))
    terms = {"all": {"constant": np.ones((len(said), 1)), "slope": logit(said) - logit(said).mean(axis=0)}}
    slopes = 1 + np.array(regress(terms, logit(said), Evidence(happened, np.ones(said.shape)), 0).weights["slope"])
    misses = np.take_along_axis(happened - said, said.argsort(axis=0), axis=0)
    worst = np.abs([tenth.mean(axis=0) for tenth in np.array_split(misses, 10)]).max(axis=0)
    return {name: (1e4 * (ours[i] - theirs[i]), slopes[i], worst[i]) for i, name in enumerate(EVENTS)}
