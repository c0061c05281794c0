"""The coming season's players, before any of them has batted."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from stats.arrays import Ints
from stats.talent.parameters import Parameters
from trueavg.baseball.history import History
from trueavg.model.estimates import Estimates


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
    return Estimates.of(history, cast, np.arange(len(cast.person)), parameters)
