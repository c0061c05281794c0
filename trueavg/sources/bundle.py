"""The data files that ship with the bot. `data/README.md` has their credits."""

import csv
import sys
from bisect import bisect_left
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from stats.talent.parameters import Parameters
from trueavg.baseball.box import Column
from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.history import History, People, Team, Teams
from trueavg.baseball.season import SEASON_GAMES, Season

DATA = Path(__file__).parents[1] / "data"
PARAMETERS, STARTS = DATA / "parameters.json", DATA / "starts.json"


class _Text(msgspec.Struct):
    ids: list[str]
    first: list[str]
    last: list[str]
    given: list[str]
    teams: list[tuple[str, str, str, str]]


@cache
def parameters(path: Path = PARAMETERS) -> Parameters:
    return msgspec.json.decode(path.read_bytes(), type=Parameters)


class Starts(msgspec.Struct):
    """Past hitters' starts: by at-bats, then by hits, as (hitters, their later hits, their later at-bats)."""

    notice: str
    first_season: int
    last_season: int
    table: dict[int, dict[int, tuple[int, int, int]]]


@cache
def starts() -> Starts:
    return msgspec.json.decode(STARTS.read_bytes(), type=Starts)


def _table(name: str) -> list[dict[str, str]]:
    """The first line of the file says who labelled it."""
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()[1:]))


@cache
def nicknames() -> list[tuple[str, str]]:
    """Each with a Lahman id. One nickname may have several."""
    return [(row["nickname"], row["lahman_id"]) for row in _table("nicknames.csv")]


@cache
def history() -> History:
    with np.load(DATA / "lahman.npz") as file:
        data = dict(file)
    text = msgspec.json.decode(data["text"].tobytes(), type=_Text)
    first, last, given = (list(map(sys.intern, names)) for names in (text.first, text.last, text.given))
    suffixes = {bisect_left(text.ids, row["lahman_id"]): row["suffix"] for row in _table("suffixes.csv")}
    people = People(text.ids, first, last, given, data["born"], data["height"], data["left_handed"], suffixes)

    box = np.stack([data[column.heading] for column in Column], axis=1)
    years, starts = np.unique(data["year"], return_index=True)
    seasons = {}
    for year, start, end in zip(years.tolist(), starts, [*starts[1:], len(box)], strict=True):
        person, *rest = (data[name][start:end] for name in ("person", "position", "circuit", "team", "first_team"))
        seasons[year] = Season(year, True, person, box[start:end], *rest)

    # After the bundle ends, each club keeps the park that it had last.
    last_year = max(seasons)
    latest = {text.teams[row][0]: row for row in np.flatnonzero(data["team_year"] == last_year)}
    parks = [data["park"], data["next_park"][[latest[club.franchise] for club in CLUBS]], np.zeros((1, 3))]
    teams = Teams(
        [*(Team(*row) for row in text.teams), *(club.team for club in CLUBS)],
        np.concatenate(parks),
        {club.mlb_id: len(text.teams) + i for i, club in enumerate(CLUBS)},
        np.concatenate([data["team_games"], np.full(len(CLUBS) + 1, SEASON_GAMES)]),
    )
    return History(people, teams, seasons, last_year)
