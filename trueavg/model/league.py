"""A season's players, estimated together and kept."""

from dataclasses import replace
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

import numpy as np

from stats.arrays import Ints
from stats.talent import preseason
from stats.talent.parameters import Parameters
from stats.talent.preseason import Priors
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.model import inputs
from trueavg.model.estimates import Estimates
from trueavg.sources.dataset import Dataset

REGULAR_SHARES = {"regulars": 0.4, "starters": 0.4, "relievers": 0.2}
"""The share of a lineup spot's plate appearances that makes a regular."""


_KEPT = WeakKeyDictionary[History, dict[tuple[int, Parameters], Estimates]]()
"""For the seasons after the bundle. Each goes with its history, so that a refresh frees the last one's."""


def league(data: Dataset, year: int, regulars: bool = False) -> Estimates:
    """Every specialist in a season, and anyone else who pitched. Before it begins, last season's specialists.

    With `regulars`, an old season leaves the others out.
    """
    if year in data.bundled.seasons:
        return old_league(data.bundled, year, data.parameters, regulars)
    return recent_league(data.history, year, data.parameters)


def recent_league(history: History, year: int, parameters: Parameters) -> Estimates:
    kept = _KEPT.setdefault(history, {})
    if (year, parameters) not in kept:
        kept[year, parameters] = (_everyone if year in history.seasons else projections)(history, year, parameters)
    return kept[year, parameters]


def _everyone(history: History, year: int, parameters: Parameters) -> Estimates:
    season = history.seasons[year]
    return Estimates.of(history, season, _rows(season, 0), parameters).worked_out()


@lru_cache(maxsize=8)
def old_league(bundled: History, year: int, parameters: Parameters, regulars: bool) -> Estimates:
    if not regulars:
        return _everyone(bundled, year, parameters)
    season, (rows, priors) = bundled.seasons[year], old_regulars(bundled, year, parameters)
    cast = season.take(rows)
    return Estimates(cast, priors, inputs.so_far(cast, season), parameters).worked_out()


@cache
def old_regulars(bundled: History, year: int, parameters: Parameters) -> tuple[Ints, Priors]:
    """Their rows and what was expected of them. That is most of the work, so every season's is kept."""
    season = bundled.seasons[year]
    rows = _rows(season, REGULAR_SHARES["relievers" if bundled.role is Role.PITCHER else "regulars"])
    return rows, preseason.priors(inputs.players(bundled, season.take(rows)), parameters).compact()


def _rows(season: Season, least_share: float) -> Ints:
    trips = season.plate_appearances
    listed = season.specialists | ((season.role is Role.PITCHER) & (trips > 0))
    return np.flatnonzero(listed & (trips >= least_share * season.leagues.lineup_spot[season.circuit]))


def on_todays_teams(history: History, teams: Ints) -> Ints:
    """Each team's row for the seasons after the bundle."""
    rows = history.teams
    today = [rows.today.get(rows.mlb_ids.get(team.franchise, 0)) if (team := rows.get(row)) else None for row in teams]
    return np.array([row if now is None else now for row, now in zip(teams, today, strict=True)], np.intp)


def projections(history: History, year: int, parameters: Parameters) -> Estimates:
    """Each specialist of the last season that we have, with the team that he ended it on."""
    last = history.seasons[history.known_before(year)]
    cast = last.take(np.flatnonzero(last.specialists))
    team = on_todays_teams(history, cast.team) if year > history.bundled_through else cast.team
    cast = replace(cast, year=year, final=False, box=np.zeros_like(cast.box), team=team, first_team=team)
    return Estimates.of(history, cast, np.arange(len(cast.person)), parameters).worked_out()
