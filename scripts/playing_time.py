"""Fitting and scoring the forecast of playing time."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scripts.gamelines import GameLines
from scripts.regression import regress, stack
from scripts.tables import table
from stats.arrays import Floats
from stats.outcomes import Evidence, trips
from stats.playing_time import EDGES, SHARES, Recent, Usage, features, forecast, total
from stats.talent.parameters import Parameters, Weights
from trueavg.baseball.box import plate_appearances
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import SEASON_GAMES
from trueavg.baseball.stats import STATS, USUAL
from trueavg.model.estimates import Estimates
from trueavg.model.league import projections
from trueavg.model.usage import FULL_SHARE, shares_by_game, usage

CUTS = ("04-08", "04-20", "05-05", "05-25", "06-20", "07-25", "08-20", "09-10", "09-22")
MARKS = {Role.HITTER: {"avg": (100, 150, 180, 200), "hr": (10, 20, 30, 40)}, Role.PITCHER: {"k": (75, 150, 200, 250)}}
"""The totals whose odds are scored."""


@dataclass(frozen=True, eq=False)
class Cases:
    """Players on one day, and what followed."""

    estimates: Estimates
    usage: Usage
    rest: Floats

    @property
    def share(self) -> Floats:
        return np.asarray(trips(self.rest) / (FULL_SHARE[self.estimates.season.role] * self.usage.games_left))


def in_season(history: History, lines: GameLines, days: Sequence[str], parameters: Parameters) -> Iterator[Cases]:
    """Every specialist who has played by each day, whether or not he ever does again."""
    schedules, numbers, faced = lines.schedules(), lines.dates.astype(int), plate_appearances(lines.box)
    entries = [np.flatnonzero(lines.rows == row) for row in range(len(lines.season.person))]
    for month_day in days:
        (season, rest), today = lines.cut(month_day), np.datetime64(f"{lines.season.year}-{month_day}").astype(int)
        rows, shares, left = np.flatnonzero(season.specialists & (season.plate_appearances > 0)), [], []
        for row in rows:
            his = entries[row][numbers[entries[row]] <= today]
            team = schedules[lines.teams[his[-1]]]
            shares.append(shares_by_game(history.role, team[team <= today], numbers[his], faced[his]))
            left.append((team > today).sum())
        if len(rows):
            estimates = Estimates.of(history, season, rows, parameters)
            known = usage(history, estimates, np.array(list(map(len, shares)), float), np.array(left, float))
            yield Cases(estimates, replace(known, recent=Recent.of(shares)), rest[rows])


def preseason(history: History, year: int, parameters: Parameters) -> Cases:
    """Everyone from the season before, including those who never came back."""
    estimates, season = projections(history, year, parameters), history.seasons[year]
    rows, found = season.find(estimates.season.person)
    return Cases(estimates, usage(history, estimates, 0, SEASON_GAMES), season.counts[rows] * found[:, None])


def fit_playing_time(history: History, games: Sequence[GameLines], parameters: Parameters) -> dict[str, Weights]:
    logged = stack([cases for lines in games for cases in in_season(history, lines, CUTS, parameters)])
    before = stack([preseason(history, lines.season.year, parameters) for lines in games])
    weights = {}
    for cases in (before, replace(logged, usage=replace(logged.usage, recent=None)), logged):
        passed = (cases.share[:, None] > EDGES[1:-1]).astype(float)
        target = Evidence(passed, np.ones_like(passed))
        weights[cases.usage.kind] = regress({"all": features(cases.usage)}, 0 * passed, target, ridge=0.3).weights
    return weights


def report(history: History, games: Sequence[GameLines], days: Sequence[str], parameters: Parameters) -> None:
    logged = stack([cases for lines in games for cases in in_season(history, lines, days, parameters)])
    before = stack([preseason(history, lines.season.year, parameters) for lines in games])
    assert logged.usage.recent
    recent = logged.usage.recent
    back = (recent.when_playing > 0.9) & (recent.shares[:, -1] < 0.65) & (recent.games_missed == 0)
    rows, stat = [], USUAL[history.role]
    for name, cases, chosen in (
        ("In season", logged, logged.share >= 0),
        ("In season, with no game log", replace(logged, usage=replace(logged.usage, recent=None)), logged.share >= 0),
        ("Regulars just back from weeks out", logged, back),
        ("Before the season", before, before.share >= 0),
    ):
        known, chances = cases.usage, forecast(cases.usage, parameters.playing_time)
        at_bats = FULL_SHARE[history.role] * known.games_left * stat.trials(cases.estimates.now)
        pace = known.recent.shares[:, -1] if known.recent else known.share if cases is not before else known.past[:, 0]
        miss, pace_miss = ((at_bats * share - stat.trials(cases.rest))[chosen] for share in (chances @ SHARES, pace))
        below = np.array(
            [np.interp(s, EDGES, [0, *row]) for s, row in zip(cases.share, chances.cumsum(axis=1), strict=True)]
        )
        errors = [np.sqrt(np.mean(miss**2)), np.sqrt(np.mean(pace_miss**2)), miss.mean()]
        rows.append(
            [name, f"{chosen.sum():,}", *errors, 100 * np.mean(below[chosen] > 0.9), 100 * np.mean(below[chosen] > 0.5)]
        )
    table(
        [
            f"{stat.unit.capitalize()}s left",
            "Cases",
            "RMS miss",
            "At his recent pace",
            "Bias",
            "% above our top tenth",
            "% above our median",
        ],
        rows,
    )

    said, happened = np.hstack([_totals(cases, parameters) for cases in (logged, before)])
    bands = [0.001, 0.01, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1]
    rows = [
        [f"{100 * low:g}–{high:.0%}", f"{band.sum():,}", 100 * said[band].mean(), 100 * happened[band].mean()]
        for low, high in itertools.pairwise(bands)
        if (band := (low <= said) & (said < high)).any()
    ]
    table(["Odds of a total", "Cases", "We said %", "Happened %"], rows)


def _totals(cases: Cases, parameters: Parameters) -> Floats:
    """(The chance given, whether it happened), for each hitter and each of MARKS that he had yet to reach."""
    chances, estimates, pairs = forecast(cases.usage, parameters.playing_time), cases.estimates, []
    role = estimates.season.role
    for key, marks in MARKS[role].items():
        stat = STATS[role][key]
        full = FULL_SHARE[role] * cases.usage.games_left * stat.trials(estimates.now)
        so_far, later = stat.successes(estimates.counts), stat.successes(cases.rest)
        for row, belief in enumerate(estimates.believed(stat)):
            future, needs = (
                total(belief, chances[row], full[row], stat.good),
                [int(mark - so_far[row]) for mark in marks],
            )
            pairs += [(future.at_least(need), later[row] >= need) for need in needs if need > 0]
    return np.array(pairs, float).T
