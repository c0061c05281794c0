"""Fitting each era's correction, and checking that its stars live up to our estimates."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logit

from scripts.regression import regress, stack
from stats.arrays import Flags, Floats, Ints
from stats.outcomes import Evidence, chances, unseen
from stats.talent import preseason
from stats.talent.eras import ERAS, era_features
from stats.talent.parameters import Era, Features, Parameters
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import HITTING, PITCHING, Stat
from trueavg.model import inputs

CHECKED = {Role.HITTER: (HITTING["avg"], HITTING["slg"]), Role.PITCHER: (PITCHING["whip"], PITCHING["k"])}
_STARS = 5


@dataclass(frozen=True)
class Seasons:
    """A row for each specialist and season. His prior is set against what his league went on to do."""

    year: Ints
    era: Ints
    skills: Floats
    extra_outs: Floats
    trust: Floats
    doubt: Floats
    features: Features
    evidence: Evidence
    counts: Floats
    unrecorded: Flags

    @property
    def chances(self) -> Floats:
        return chances(self.skills, self.extra_outs)


def seasons(history: History, parameters: Parameters) -> Seasons:
    parts = []
    for year in range(history.first_year + 5, parameters.through + 1):
        season = history.seasons[year]
        cast = season.take(np.flatnonzero(season.specialists & (season.plate_appearances > 0)))
        players, league = inputs.players(history, cast), season.leagues.rates[cast.circuit]
        priors = preseason.priors(players, parameters)
        edge, years = priors.skills - priors.league, np.full(len(cast.person), year)
        features, evidence = era_features(players, edge, parameters), cast.evidence(season.leagues)
        about = (
            priors.extra_outs,
            priors.trust,
            priors.doubt,
            features,
            evidence.scaled(np.where(unseen(league), 0.0, 1.0)),
        )
        parts.append(Seasons(years, players.era, logit(league) + edge, *about, cast.counts, cast.unrecorded))
    return stack(parts)


def _misses(rows: Seasons, stat: Stat, parameters: Parameters) -> tuple[Floats, Floats, Floats, Floats]:
    """Each row's trials and miss, and the variances that luck and our doubt give that miss."""
    expected, spread = rows.chances, parameters.spreads[stat.key]
    trials, noise = stat.trials(rows.counts) * stat.knowable(rows.unrecorded), spread.bunching * stat.noise(expected)
    doubt = noise / spread.strength(rows.trust, 0, 0, rows.doubt)
    return trials, stat.rate(rows.counts) - stat.rate(expected), noise / trials.clip(1), doubt


def fit_eras(history: History, start: Parameters) -> dict[str, Era]:
    start = replace(start, eras={})
    rows, eras = seasons(history, start), {}
    for era, name in enumerate(ERAS):
        chosen = np.flatnonzero(rows.era == era)
        terms = {"era": {key: column[chosen] for key, column in rows.features.items()}}
        eras[name] = Era(regress(terms, rows.skills[chosen], rows.evidence[chosen]).weights, 1)
    rows = seasons(history, replace(start, eras=eras))

    def excess(chosen: Flags) -> float:
        parts = (_misses(rows, stat, start) for stat in CHECKED[history.role])
        return float(np.mean([(n * (x**2 - luck))[chosen].sum() / (n * d)[chosen].sum() for n, x, luck, d in parts]))

    today = excess(rows.year >= 2000)
    return {name: replace(eras[name], doubt=excess(rows.era == era) / today) for era, name in enumerate(ERAS)}


def score_stars(history: History, parameters: Parameters) -> dict[str, list[tuple[float, float, float]]]:
    """By era and stat, for each season's best by our prior: their miss, its standard error, and their coverage."""
    rows, scores = seasons(history, parameters), {}
    groups = {name: rows.era == era for era, name in enumerate(ERAS)} | {"Since 2000": rows.year >= 2000}
    for name, group in groups.items():
        scores[name] = [_stars(rows, group, stat, parameters) for stat in CHECKED[history.role]]
    return scores


def _stars(rows: Seasons, group: Flags, stat: Stat, parameters: Parameters) -> tuple[float, float, float]:
    trials, miss, luck, doubt = _misses(rows, stat, parameters)
    ranked = np.argsort(-stat.good * stat.rate(rows.chances))
    ranked = ranked[(group & (trials > 0))[ranked]]
    best = np.concatenate([ranked[rows.year[ranked] == year][:_STARS] for year in np.unique(rows.year[group])])
    weights, miss = trials[best] / trials[best].sum(), miss[best]
    mean, held = weights @ miss, np.abs(miss) < 1.96 * np.sqrt(luck + doubt)[best]
    return 1000 * mean, 1000 * np.linalg.norm(weights * (miss - mean)), 100 * held.mean()
