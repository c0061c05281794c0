"""Fitting and scoring the team model, on `pitchers/team_games.csv.gz`.

That file has a row per game, with the columns date, home, away, home_score and away_score. Teams are Lahman's ids.
"""

import csv
import gzip
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import optimize

from scripts.regression import solution, stack
from stats import teams as model
from stats.arrays import Floats
from stats.teams import TeamParameters
from trueavg.baseball.history import Teams
from trueavg.baseball.season import TeamRecord
from trueavg.model.teams import results

CUTS = ("04-15", "04-30", "05-31", "06-30", "07-31", "08-31")
CHECKPOINTS = (5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100)
"""The numbers of games at which past starts are tabled."""
Game = tuple[str, str, int, int]
"""The day, the team, its runs and its opponent's."""


def read(folder: Path) -> dict[int, list[Game]]:
    seasons = defaultdict(list)
    with gzip.open(folder / "pitchers" / "team_games.csv.gz", "rt", encoding="utf-8") as file:
        for row in sorted(csv.DictReader(file), key=lambda row: row["date"]):
            for us, them in (("home", "away"), ("away", "home")):
                game = row["date"][5:], row[us], int(row[f"{us}_score"]), int(row[f"{them}_score"])
                seasons[int(row["date"][:4])].append(game)
    return seasons


def _record(team: int, games: Sequence[Game]) -> TeamRecord:
    runs, allowed = (np.array([game[side] for game in games], int) for side in (2, 3))
    return TeamRecord(
        team, int((runs > allowed).sum()), int((runs < allowed).sum()), int(runs.sum()), int(allowed.sum())
    )


@dataclass(frozen=True, eq=False)
class Cases:
    results: model.Results
    games: Floats
    wins: Floats
    """These two are what followed."""

    @classmethod
    def of(cls, teams: Teams, seasons: Mapping[int, Sequence[Game]], days: Sequence[str]) -> "Cases":
        parts = []
        for year, games in seasons.items():
            rows = {teams.rows[record.team].lahman_id: record.team for record in teams.records[year]}
            own = {rows[team]: [game for game in games if game[1] == team] for team in sorted({g[1] for g in games})}
            for day in days:
                so_far = [_record(team, [g for g in played if g[0] <= day]) for team, played in own.items()]
                rest = [_record(team, [g for g in played if g[0] > day]) for team, played in own.items()]
                later = np.array([(record.games, record.wins) for record in rest], float).T
                parts.append(cls(results(teams, {**teams.records, year: so_far}, year), *later))
        return stack(parts)

    def error(self, rates: Floats) -> float:
        return float(np.sqrt(np.mean((rates * self.games - self.wins) ** 2)))


def fit_teams(teams: Teams, seasons: Mapping[int, Sequence[Game]]) -> TeamParameters:
    cases = Cases.of(teams, seasons, ("00-00", *CUTS))
    above, root, played = cases.wins - cases.games / 2, np.sqrt(np.maximum(cases.games, 1)), cases.results.games[:, 0]

    def fitted(shrink: float) -> tuple[Floats, float]:
        """No season may count against a team."""
        weights, miss = optimize.nnls(
            model.evidence(cases.results, shrink) * (cases.games / root)[:, None], above / root
        )
        return weights, float(miss)

    def loss(rates: Floats, strength: Floats) -> float:
        variance = np.maximum(rates * (1 - rates) * cases.games * (1 + cases.games / strength), 0.1)
        return float(np.mean((cases.wins - rates * cases.games) ** 2 / variance + np.log(variance)))

    def plain(games: float) -> float:
        return loss((cases.results.wins[:, 0] + games / 2) / (played + games), played + games)

    shrink = float(solution(optimize.minimize_scalar(lambda games: fitted(games)[1], bounds=(30, 400))))
    weights = fitted(shrink)[0]
    rates = 0.5 + model.evidence(cases.results, shrink) @ weights
    worth = solution(
        optimize.minimize(lambda x: loss(rates, 100 * x[0] + x[1] * played), [1, 0.5], bounds=[(0.1, 9), (0, 1)])
    )
    plain_strength = float(solution(optimize.minimize_scalar(plain, bounds=(20, 300))))
    return TeamParameters(tuple(weights.tolist()), shrink, 100 * float(worth[0]), float(worth[1]), plain_strength)


def score(
    teams: Teams, seasons: Mapping[int, Sequence[Game]], days: Sequence[str], parameters: TeamParameters
) -> dict[str, float]:
    cases = Cases.of(teams, seasons, days)
    believed, known = model.beliefs(cases.results, parameters), cases.results
    futures = [belief.future(int(games)) for belief, games in zip(believed, cases.games, strict=True)]
    scores = {
        "cases": len(believed),
        "wins": cases.error(np.array([belief.mean for belief in believed])),
        "rule_of_69": cases.error((known.wins[:, 0] + 34.5) / (known.games[:, 0] + 69)),
    }
    for level in (50, 80, 95):
        ends = np.array([future.interval(level / 100) for future in futures])
        scores[f"held_{level}"] = 100 * float(np.mean((ends[:, 0] <= cases.wins) & (cases.wins <= ends[:, 1])))
    return scores


def starts(seasons: Mapping[int, Sequence[Game]]) -> dict[int, dict[int, tuple[int, int, int]]]:
    """By games played and won: the teams that started so, their later wins and their later games."""
    table = {games: defaultdict(lambda: np.zeros(3, int)) for games in CHECKPOINTS}  # type: ignore[var-annotated]
    for games in seasons.values():
        for team in {game[1] for game in games}:
            won = np.array([runs > allowed for _, who, runs, allowed in games if who == team and runs != allowed])
            for played in CHECKPOINTS:
                table[played][int(won[:played].sum())] += (1, won[played:].sum(), len(won[played:]))
    return {played: {wins: tuple(cells[wins].tolist()) for wins in sorted(cells)} for played, cells in table.items()}
