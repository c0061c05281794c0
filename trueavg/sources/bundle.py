"""The data files that ship with the bot. `data/README.md` has their credits."""

import csv
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from stats.matchup import MatchupParameters
from stats.splits import SplitParameters
from stats.talent.inputs import PARK_MEASURES
from stats.talent.parameters import Parameters
from stats.teams import TeamParameters
from trueavg.baseball.box import UNRECORDED, Column
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.history import History, People, Team, Teams
from trueavg.baseball.roles import Role
from trueavg.baseball.season import SEASON_GAMES, Season, TeamRecord

DATA = Path(__file__).parents[1] / "data"
PARAMETERS, STARTS, TEAM_STARTS = DATA / "parameters.json", DATA / "starts.json", DATA / "team_starts.json"


class _Text(msgspec.Struct):
    ids: list[str]
    first: list[str]
    last: list[str]
    given: list[str]
    teams: list[tuple[str, str, str, str, str]]


@dataclass(frozen=True, eq=False)
class Fitted:
    """Every model's numbers."""

    players: dict[Role, Parameters]
    teams: TeamParameters
    splits: dict[str, SplitParameters]
    after_splits: dict[str, dict[int, float]]
    """By group, then by a start's average in twentieths: what those players hit in the split afterwards."""
    matchup: MatchupParameters


@cache
def parameters(path: Path = PARAMETERS) -> Fitted:
    return msgspec.json.decode(path.read_bytes(), type=Fitted)


class Starts(msgspec.Struct):
    """Past hitters' starts: by at-bats, then by hits, as (hitters, their later hits, their later at-bats).

    Teams' are by games and wins in the same way.
    """

    notice: str
    first_season: int
    last_season: int
    table: dict[int, dict[int, tuple[int, int, int]]]


@cache
def starts(path: Path = STARTS) -> Starts:
    return msgspec.json.decode(path.read_bytes(), type=Starts)


def _table(name: str) -> list[dict[str, str]]:
    """The first line of the file says who labelled it."""
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()[1:]))


@cache
def nicknames() -> list[tuple[str, str]]:
    """Each with a Lahman id. One nickname may have several."""
    return [(row["nickname"], row["lahman_id"]) for row in _table("nicknames.csv")]


def _seasons(data: Mapping[str, NDArray[Any]], role: Role) -> dict[int, Season]:
    absent = np.full_like(data[f"{role}_year"], UNRECORDED)
    box = np.stack([data.get(f"{role}_{column.heading}", absent) for column in Column], axis=1)
    years, starts = np.unique(data[f"{role}_year"], return_index=True)
    seasons = {}
    for year, start, end in zip(years.tolist(), starts, [*starts[1:], len(box)], strict=True):
        person, *rest = (
            data[f"{role}_{name}"][start:end] for name in ("person", "position", "circuit", "team", "first_team")
        )
        seasons[year] = Season(year, True, role, person, box[start:end], *rest)
    return seasons


@cache
def history() -> History:
    with np.load(DATA / "lahman.npz") as file:
        data = dict(file)
    text = msgspec.json.decode(data["text"].tobytes(), type=_Text)
    first, last, given = (list(map(sys.intern, names)) for names in (text.first, text.last, text.given))
    suffixes = {bisect_left(text.ids, row["lahman_id"]): row["suffix"] for row in _table("suffixes.csv")}
    left = {role: data[f"{role}_left"] for role in Role}
    people = People(text.ids, first, last, given, data["born"], data["height"], left, data["switch_hitter"], suffixes)
    seasons, pitching = (_seasons(data, role) for role in Role)
    records = defaultdict(list)
    for row, (year, record) in enumerate(zip(data["team_year"].tolist(), data["team_record"].tolist(), strict=True)):
        records[year].append(TeamRecord(row, *record))

    # After the bundle ends, each club keeps the park that it had last.
    last_year = max(seasons)
    latest = {text.teams[row][0]: row for row in np.flatnonzero(data["team_year"] == last_year)}
    parks = [
        data["park"],
        data["next_park"][[latest[club.franchise] for club in CLUBS]],
        np.zeros((1, len(PARK_MEASURES))),
    ]
    teams = Teams(
        [*(Team(*row) for row in text.teams), *(club.team for club in CLUBS)],
        np.concatenate(parks),
        {club.mlb_id: len(text.teams) + i for i, club in enumerate(CLUBS)},
        np.concatenate([data["team_games"], np.full(len(CLUBS) + 1, SEASON_GAMES)]),
        dict(records),
    )
    return History(people, teams, seasons, last_year, History(people, teams, pitching, last_year))
