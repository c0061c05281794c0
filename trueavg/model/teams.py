"""The team model applied to real seasons: the one path that the commands and the backtest share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from stats import teams as model
from stats.arrays import Floats
from stats.belief import Beta
from stats.teams import TeamParameters
from trueavg.baseball.history import Team, Teams
from trueavg.baseball.season import TeamRecord

_CARRIED_OVER = 0.5
"""About how much of a team's scoring, against the league's, lasts to the next season."""
Records = Mapping[int, Sequence[TeamRecord]]
"""Every team's, by season."""


@dataclass(frozen=True)
class TeamEstimate:
    team: Team
    year: int
    record: TeamRecord
    belief: Beta
    steps: dict[str, float]
    scoring: float
    """Runs a game above what last season led us to expect."""
    allowing: float


def results(teams: Teams, records: Records, year: int) -> model.Results:
    """For each of that year's teams. A season that we lack counts as unplayed."""
    franchises = [teams.rows[record.team].franchise for record in records[year]]
    table = np.zeros((3, len(franchises), 1 + model.SEASONS_BEHIND))
    for back in range(1 + model.SEASONS_BEHIND):
        season = records.get(year - back, ())
        runs, found = 2 * _runs_a_game(season), {teams.rows[record.team].franchise: record for record in season}
        for row, record in enumerate(season if back == 0 else map(found.get, franchises)):
            if record:
                table[:, row, back] = record.games, record.wins, (record.runs - record.allowed) / runs
    return model.Results(*table)


def team_estimates(teams: Teams, records: Records, year: int, parameters: TeamParameters) -> list[TeamEstimate]:
    known = results(teams, records, year)
    steps, last = model.steps(known, parameters), records.get(year - 1, ())
    before, now, then = {teams.rows[r.team].franchise: r for r in last}, _runs_a_game(records[year]), _runs_a_game(last)
    found = []
    for row, (record, belief) in enumerate(zip(records[year], model.beliefs(known, parameters), strict=True)):
        team = teams.rows[record.team]
        old = before.get(team.franchise)
        surprise = _edges(record, now) - (_CARRIED_OVER * _edges(old, then) if old else 0)
        found.append(
            TeamEstimate(team, year, record, belief, {k: float(v[row]) for k, v in steps.items()}, *surprise.tolist())
        )
    return found


def _edges(record: TeamRecord, league: float) -> Floats:
    return np.asarray((np.array([record.runs, record.allowed]) - league * record.games) / max(record.games, 1))


def _runs_a_game(season: Sequence[TeamRecord]) -> float:
    return (sum(record.runs for record in season) + 4.5) / (sum(record.games for record in season) + 1)
