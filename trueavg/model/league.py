"""A season's players, estimated together and kept."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from stats.arrays import Ints
from stats.talent.parameters import Parameters
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.model.estimates import Estimates
from trueavg.sources.dataset import Dataset

REGULAR_SHARES = {"regulars": 0.4, "starters": 0.4, "relievers": 0.2}
"""The share of a lineup spot's plate appearances that makes a regular."""


def league(data: Dataset, year: int, regulars: bool = False) -> Estimates:
    """Every specialist in a season, and anyone else who pitched. Before it begins, last season's specialists.

    With `regulars`, an old season leaves the others out, which halves the work.
    """
    if year not in data.history.seasons:
        return projections(data.history, year, data.parameters)
    if year <= data.bundled.last_year:  # So that a refresh keeps them.
        return season_estimates(data.bundled, year, data.parameters, regulars)
    return season_estimates(data.history, year, data.parameters, False)


@lru_cache(maxsize=12)
def season_estimates(history: History, year: int, parameters: Parameters, regulars: bool) -> Estimates:
    season, pitching = history.seasons[year], history.role is Role.PITCHER
    least = (
        regulars * REGULAR_SHARES["relievers" if pitching else "regulars"] * season.leagues.lineup_spot[season.circuit]
    )
    trips = season.plate_appearances
    rows = np.flatnonzero((season.specialists | (pitching & (trips > 0))) & (trips >= least))
    return Estimates.of(history, season, rows, parameters).worked_out()


def on_todays_teams(history: History, teams: Ints) -> Ints:
    """Each team's row for the seasons after the bundle."""
    rows = history.teams
    today = [rows.today.get(rows.mlb_ids.get(team.franchise, 0)) if (team := rows.get(row)) else None for row in teams]
    return np.array([row if now is None else now for row, now in zip(teams, today, strict=True)], np.intp)


@lru_cache(maxsize=4)
def projections(history: History, year: int, parameters: Parameters) -> Estimates:
    """Each specialist of the last season that we have, with the team that he ended it on."""
    last = history.seasons[history.known_before(year)]
    cast = last.take(np.flatnonzero(last.specialists))
    team = on_todays_teams(history, cast.team) if year > history.bundled_through else cast.team
    cast = replace(cast, year=year, final=False, box=np.zeros_like(cast.box), team=team, first_team=team)
    return Estimates.of(history, cast, np.arange(len(cast.person)), parameters).worked_out()
