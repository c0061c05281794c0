"""Fitting and scoring the splits."""

import csv
import gzip
import itertools
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from scripts import gamelines
from scripts.extras import ExtrasFolder
from scripts.plays import Plays
from scripts.regression import regress, stack
from stats.arrays import Flags, Floats
from stats.outcomes import TALLIES, Evidence, trips
from stats.splits import Lines, SplitParameters, gap_features
from stats.talent.parameters import Parameters
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.splits import SPLITS, Axis, group
from trueavg.baseball.stats import AVG
from trueavg.model.estimates import Estimates
from trueavg.model.situations import in_split
from trueavg.sources.bundle import Fitted

_HALF_WEIGHTS = {"hitter lefties R": 1800, "lefties": 850, "risp": 8600, "home": 22_000}
"""Measured for batting average on Retrosheet's seasons to 2014."""
_HANDS = {Role.HITTER: "LRS", Role.PITCHER: "LR"}
_DAYS = ("04-15", "04-30", "05-31", "06-30")
_FEWEST_AT_BATS, _FEWEST_PLAYERS = 15, 30


def _totals(played: Plays, role: Role, chosen: Flags, players: int) -> Floats:
    rows = played.rows[role][chosen]
    return np.array([np.bincount(rows, column, players) for column in played.counts[chosen].T], float).T


def _groups(history: History, year: int, split: str) -> dict[str, Flags]:
    season = history.seasons[year]
    hands, found = history.people.hands(history.role, season.person), dict[str, Flags]()
    for hand in _HANDS[history.role]:
        name = group(history.role, split, hand)
        found[name] = found.get(name, False) | (season.specialists & (hands == hand))
    return found


def fit_splits(
    history: History, seasons: Sequence[Plays], talent: Mapping[Role, Parameters]
) -> dict[str, SplitParameters]:
    """Each player is compared with himself within a season."""
    parts = defaultdict(list)
    for played, role in itertools.product(seasons, Role):
        season = (its := history.of(role)).seasons[played.year]
        players = len(season.person)
        skills = Estimates.of(its, season, np.arange(players), talent[role]).skills
        for axis in get_args(Axis):
            counts = [_totals(played, role, played.inside(role, axis) == side, players) for side in (True, False)]
            share = (trips(counts[0]) / trips(counts[0] + counts[1]).clip(1))[:, None]
            features = gap_features(its.teams.park[season.team] if axis == "home" else None, players)
            for (name, rows), side in itertools.product(_groups(its, played.year, axis).items(), (0, 1)):
                x = {key: ((1 - side - share) * column)[rows] for key, column in features.items()}
                parts[name, axis].append((x, skills[rows], counts[side][rows]))
    fitted = {}
    for (name, axis), found in parts.items():
        x, offset, tallies = (stack(column) for column in zip(*found, strict=True))
        terms = {"gap": x, "level": {"constant": np.ones((len(offset), 1))}}
        unknown = ["earned_run", *["double", "triple"] * name.startswith(Role.PITCHER)]  # As the talent model has it.
        weights = regress(terms, offset, Evidence.of(tallies, np.isin(TALLIES, unknown), 0)).weights
        usual = float(sum(part[2].sum() for part in found[::2]) / tallies.sum())
        fitted[name] = SplitParameters(weights, usual, _HALF_WEIGHTS.get(name, _HALF_WEIGHTS[axis]))
    return fitted


def after_splits(history: History, seasons: Sequence[Plays]) -> dict[str, dict[int, float]]:
    """A player counts once for each season and starting average."""
    later = defaultdict[tuple[str, int], dict[tuple[int, int], Floats]](dict)
    for played, role, split, day in itertools.product(seasons, Role, SPLITS.values(), _DAYS):
        inside = played.inside(role, split.axis) == (split.key == split.axis)
        early, its = played.dates <= np.datetime64(f"{played.year}-{day}"), history.of(role)
        before, after = (
            _totals(played, role, inside & when, len(its.seasons[played.year].person)) for when in (early, ~early)
        )
        starts = np.rint(20 * AVG.rate(before)).astype(int).tolist()
        for name, rows in _groups(its, played.year, split.key).items():
            for row in np.flatnonzero(rows & (AVG.trials(before) >= _FEWEST_AT_BATS)).tolist():
                later[name, starts[row]].setdefault((played.year, row), after[row])
    table = defaultdict[str, dict[int, float]](dict)
    for (name, start), players in sorted(later.items()):
        if len(players) >= _FEWEST_PLAYERS:
            table[name][start] = float(AVG.rate(np.sum(list(players.values()), axis=0)))
    return dict(table)


def score_splits(folder: Path, years: Collection[int], history: History, fitted: Fitted) -> dict[str, float]:
    """Talent error in batting average, over the cases in `splits/split_cases.csv.gz`. Empty if there are none."""
    cases = defaultdict[str, defaultdict[tuple[str, str], list[dict[str, str]]]](lambda: defaultdict(list))
    with gzip.open(folder / "splits" / "split_cases.csv.gz", "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            key = {"vs_left": "lefties", "vs_right": "righties"}.get(row["split"], row["split"])
            if key in SPLITS and int(row["season"]) in years:
                row["person"] = str(person := history.people.with_key(row["lahman_id"]))
                cases[row["through"]][key, history.people.hands(Role.HITTER, np.array([person]))[0]].append(row)
    games, scored = {year: gamelines.read(folder, year, history) for year in {int(day[:4]) for day in cases}}, []
    extras = ExtrasFolder(folder, history)
    for day, groups in cases.items():
        season, _ = games[int(day[:4])].cut(day[5:])
        everyone = Estimates.of(
            extras.on(season.year, day[5:]), season, np.arange(len(season.person)), fitted.players[Role.HITTER]
        )
        for (key, _hand), rows in groups.items():
            hits, at_bats = (
                np.array(
                    [[row[f"{part}{count}"] for row in rows] for part in ("career_", "career_other_", "rest_", "")],
                    float,
                )
                for count in ("hits", "at_bats")
            )
            rates, them = (
                hits / at_bats.clip(1),
                everyone.take(season.find(np.array([row["person"] for row in rows], int))[0]),
            )
            said = in_split(history, them, AVG, SPLITS[key], Lines(rates[:2], at_bats[:2]), fitted.splits)
            scored.append(np.array([said.rates[0], said.talent, rates[3], rates[2], at_bats[2]]))
    if not scored:
        return {}
    *methods, rest, trials = np.hstack(scored)
    squared = (np.average((each - rest) ** 2 - rest * (1 - rest) / (trials - 1), weights=trials) for each in methods)
    return {
        "cases": len(rest),
        **dict(zip(("avg", "talent_alone", "raw"), (1000 * x**0.5 for x in squared), strict=True)),
    }
