"""Which of a player's seasons a question is about, or why there is none to judge."""

from collections.abc import Iterator

import numpy as np

from stats.talent.inputs import SEASONS_BACK
from trueavg.baseball.calendar import last_askable
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position, Season
from trueavg.errors import NoData, UserError
from trueavg.sources import bundle
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import MlbClient

_DID = {Role.HITTER: "batted", Role.PITCHER: "pitched"}
_OPENING_WEEKS = 0.1
"""The share of a season during which a listed hitter with no at-bats is taken to be about to play."""


def check_season(mlb: MlbClient, year: int | None) -> None:
    first, last = bundle.history().first_year, last_askable(mlb.today)
    if year is not None and not first <= year <= last:
        raise UserError(f"Type a season from {first} to {last}, with all four digits.")


def require_season(data: Dataset, year: int, advice: str) -> None:
    if year in data.missing:
        raise NoData(f"We have no {year} stats: {data.missing[year]}", advice)


def require_record(history: History, person: int) -> None:
    """Refuse someone who has never played this role, unless it is his job and he still may."""
    if not history.careers.plate_appearances[person] and (
        _outsider(history, person) or not history.careers.active[person]
    ):
        name, role = history.people.name(person), history.role
        raise UserError(
            f"{name} never {_DID[role]} in the majors, so there is nothing to judge. Try role {role.other}."
        )


def _is_pitcher(data: Dataset, person: int) -> bool:
    return bool(data.everyone.history.careers.position[person] == Position.PITCHER)


def _outsider(history: History, person: int) -> bool:
    return bool((history.careers.position[person] == Position.PITCHER) != (history.role is Role.PITCHER))


def require_line(data: Dataset, person: int, year: int) -> None:
    if (year, person) in data.history.unreadable:
        raise NoData(f"MLB's {year} line for {data.history.people.name(person)} is incomplete")


def season_played(data: Dataset, person: int, year: int | None) -> int:
    """For judging his real line: the season asked for, or else the current one or his last."""
    history = data.history
    require_line(data, person, year or history.last_year)
    newcomer = not data.everyone.bundled.people.lahman_id(person)
    if (
        data.missing and not history.careers.first_year[person] and (newcomer or _is_pitcher(data, person))
    ):  # All that he has done may be in what we lack.
        require_season(data, max(data.missing), "Try again later.")
    require_record(history, person)
    if year is None:
        return _usual_year(history, person)
    if year > data.mlb.today.year and year != data.upcoming:
        raise UserError(f"We look ahead to {year} once this season is over. Leave the season out.")
    require_season(
        data,
        year,
        "Give /player his hits and at_bats instead."
        if data.role is Role.HITTER
        else "Type his line instead, like 4 ER in 24 IP.",
    )
    season, outsider = history.seasons.get(year), _outsider(history, person)
    if not _played(season, person) and (outsider or (season and season.final) or not history.careers.active[person]):
        verb = "bat" if history.role is Role.HITTER else "pitch"
        raise UserError(f"{history.people.name(person)} didn't {verb} in {year}. {_span(history, person)}")
    return year


def season_for_typed_line(data: Dataset, person: int, year: int | None) -> int:
    """For his prior alone: in the season asked for, or else the present, or a retired player's last."""
    history, careers = data.history, data.history.careers
    if year is None:
        year = (
            (data.upcoming or data.mlb.today.year) if history.careers.active[person] else int(careers.last_year[person])
        )
    elif not careers.first_year[person] <= year <= careers.last_year[person] + SEASONS_BACK:
        raise UserError(f"{year} is outside {history.people.name(person)}'s career. {_span(history, person)}")
    return year


def season_ahead(data: Dataset, person: int, year: int | None) -> int | None:
    """`year`, or by default between seasons the coming one, if he is still playing."""
    careers = data.history.careers
    playing = careers.active[person] and not _outsider(data.history, person)
    return year or (data.upcoming if playing else None)


def _played(season: Season | None, person: int) -> bool:
    row = season.row(person) if season else None
    return season is not None and row is not None and bool(season.take(np.array([row])).plate_appearances[0])


def _usual_year(history: History, person: int) -> int:
    latest, careers = history.seasons[history.last_year], history.careers
    listed = careers.last_year[person] == latest.year or (history.careers.active[person] and not latest.progress)
    if listed and latest.progress < _OPENING_WEEKS and not _outsider(history, person):
        return latest.year
    return next(years_played(history, person), int(careers.last_year[person]))


def years_played(history: History, person: int) -> Iterator[int]:
    """Latest first."""
    career = range(history.careers.last_year[person], history.careers.first_year[person] - 1, -1)
    return (year for year in career if _played(history.seasons.get(year), person))


def _span(history: History, person: int) -> str:
    years = sorted(years_played(history, person)) or [int(history.careers.last_year[person])]
    return f"Try a season from {years[0]} to {years[-1]}." if len(years) > 1 else f"Try season {years[0]}."
