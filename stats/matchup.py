"""The chances in one plate appearance: a logistic regression on both players' talents, the park and the situation."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from stats.arrays import Floats, Ints
from stats.outcomes import HITS, TALLIES
from stats.talent.inputs import PARK_MEASURES
from stats.talent.parameters import Features, Weights

_EVENTS = {"hit": HITS, "strikeout": ("strikeout",), "homer": ("homer",), "on_base": (*HITS, "walk", "hit_by_pitch")}
EVENTS = tuple(_EVENTS)
TO_EVENTS = np.array([[tally in outcomes for outcomes in _EVENTS.values()] for tally in TALLIES], float)
HALF_WEIGHTS = np.array([940, 170, 2300, 370])
"""For each event, the meetings at which a pair's own record counts half. Measured on Retrosheet's seasons to 2014."""
_TRIPS = {3: 0.2, 4: 0.52, 5: 0.28}
"""How often a hitter who starts has that many plate appearances."""
_TRIPS_AGAINST_A_STARTER = 2.5


@dataclass(frozen=True)
class MatchupParameters:
    weights: Weights
    usual: dict[str, float]
    """The mean of each of a situation's features, which stands in when there is no situation."""


@dataclass(frozen=True, eq=False)
class Rated:
    """Batters or pitchers, a row each."""

    rates: Floats
    league: Floats
    """These two are (players, events)."""
    hand: NDArray[np.str_]
    park: Floats
    """The one that his rates already allow for."""
    progress: Floats

    def take(self, rows: Ints) -> Self:
        return type(self)(*(getattr(self, each.name)[rows] for each in fields(self)))


@dataclass(frozen=True, eq=False)
class Situation:
    """A row for each plate appearance."""

    home: Ints
    """1 if the home team bats."""
    outs: Ints
    bases: Ints
    """The sum of 1, 2 and 4 for runners on first, second and third."""
    starter: Ints
    faced: Ints
    """The batters whom this pitcher has faced today."""


def pair_features(batter: Rated, pitcher: Rated, park: Floats) -> Features:
    his, theirs = (logit(each.rates) - logit(each.league) for each in (batter, pitcher))
    parks = {"this": park, "batter's": batter.park, "pitcher's": pitcher.park}
    return {
        "batter": his,
        "pitcher": theirs,
        "season to come": 1 - batter.progress[:, None],  # A talent is for the rest of the season, and April is colder.
        **{f"{b} against {p}": 1.0 * ((batter.hand == b) & (pitcher.hand == p))[:, None] for b in "LRS" for p in "LR"},
        **{
            f"{whose} park {name}": each[:, [i]]
            for whose, each in parks.items()
            for i, name in enumerate(PARK_MEASURES)
        },
    }


def situation_features(now: Situation) -> Features:
    flags = {
        "home": now.home == 1,
        **{f"bases {bases}": now.bases == bases for bases in range(1, 8)},
        "one out": now.outs == 1,
        "two out": now.outs == 2,
        "third, under two out": (now.bases >= 4) & (now.outs < 2),
        "reliever": now.starter == 0,
        "second look": now.faced // 9 == 1,
        "third look": now.faced >= 18,
    }
    return {name: 1.0 * flag[:, None] for name, flag in flags.items()}


def predict(
    batter: Rated, pitcher: Rated, park: Floats, now: Situation | None, parameters: MatchupParameters
) -> Floats:
    """As (plate appearances, events)."""
    features = {**pair_features(batter, pitcher, park), **(situation_features(now) if now else parameters.usual)}
    result = expit(logit(batter.league) + sum(x * np.array(parameters.weights[name]) for name, x in features.items()))
    hit, homer, on_base = map(EVENTS.index, ("hit", "homer", "on_base"))
    result[:, on_base] = np.maximum(result[:, on_base], result[:, hit])
    result[:, homer] = np.minimum(result[:, homer], result[:, hit])
    return np.asarray(result)


def with_record(chances: Floats, successes: Floats, trials: Floats) -> Floats:
    """After the pair's own meetings. All are (events,)."""
    return np.asarray(chances + (successes - trials * chances) / (trials + HALF_WEIGHTS))


def hit_in_game(against_him: float, otherwise: float, starting: float) -> float:
    """For a hitter who starts, and meets the pitcher: once, or more if the pitcher starts too."""
    meetings = 1 + starting * (_TRIPS_AGAINST_A_STARTER - 1)
    hitless = sum(share * (1 - otherwise) ** (trips - meetings) for trips, share in _TRIPS.items())
    return float(1 - (1 - against_him) ** meetings * hitless)
