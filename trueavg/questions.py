"""Everything a fan can ask, checked on creation.

Buttons carry these as JSON arrays, and posted buttons must keep working. So never change a tag or reorder fields,
and add a field only at the end, with a default.
"""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec import Struct

from stats.update import Model
from trueavg.errors import UserError
from trueavg.lookup.lines import MAX_AT_BATS, check_line
from trueavg.lookup.text import MAX_PASTED, check_length

HotView = Literal["hot", "cold", "best"]

MAX_GAMES, MAX_HOME_RUNS = 1000, 1000
LOWEST_AVERAGE, HIGHEST_AVERAGE = 0.001, 0.999


def _check_count(name: str, value: int | None, least: int = 0, most: int = MAX_AT_BATS) -> None:
    if value is not None and not least <= value <= most:
        raise UserError(f"{name} must be between {least} and {most:,}. Type a number in that range.")


def _check_text(*texts: str | None) -> None:
    for text in texts:
        check_length(text or "")


def _check_average(name: str, value: float | None) -> None:
    if value is not None and not LOWEST_AVERAGE <= value <= HIGHEST_AVERAGE:
        raise UserError(f"{name} must be between .001 and .999. Type it like .270.")


class _Question(Struct, frozen=True, array_like=True, omit_defaults=True):
    pass


class Line(_Question, frozen=True, tag="line"):
    hits: int
    at_bats: int
    model: Model = "beta"
    prior_avg: float | None = None
    prior_at_bats: int | None = None
    remaining: int | None = None

    def __post_init__(self) -> None:
        check_line(self.hits, self.at_bats)
        _check_average("The prior average", self.prior_avg)
        _check_count("The prior's at-bats", self.prior_at_bats, least=1)
        _check_count("Remaining at-bats", self.remaining)


class Player(_Question, frozen=True, tag="player"):
    name: str
    season: int | None = None
    stat: str = "avg"
    hits: int | None = None
    at_bats: int | None = None
    remaining: int | None = None
    last: int | None = None
    through: str | None = None
    by_game: bool = False
    live: str | None = None
    """A club whose game today is part of his line, as in /live."""

    def __post_init__(self) -> None:
        _check_text(self.name, self.stat, self.through, self.live)
        _check_count("Remaining at-bats", self.remaining)
        _check_count("The number of games", self.last, least=1, most=MAX_GAMES)
        if self.hits is None and self.at_bats is None:
            return
        if self.hits is None or self.at_bats is None:
            raise UserError("Give hits and at_bats together, like hits 9 and at_bats 20, or leave both out.")
        check_line(self.hits, self.at_bats)
        if self.wants_games:
            raise UserError("A typed line has no games to look through. Leave out either the line or last and through.")

    @property
    def wants_games(self) -> bool:
        return self.by_game or self.last is not None or self.through is not None


class Hot(_Question, frozen=True, tag="hot"):
    view: HotView = "hot"
    team: str | None = None
    stat: str = "avg"
    season: int | None = None
    min_at_bats: int | None = None
    limit: int = 8
    """0 lists everyone."""

    def __post_init__(self) -> None:
        _check_text(self.team, self.stat)
        _check_count("The minimum at-bats", self.min_at_bats)
        _check_count("The limit", self.limit)


class Live(_Question, frozen=True, tag="live"):
    team: str

    def __post_init__(self) -> None:
        _check_text(self.team)
        if not self.team:
            raise UserError("Which team? Type one, like Yankees or NYY.")


class Compare(_Question, frozen=True, tag="compare"):
    first: str
    second: str
    stat: str = "avg"
    season: int | None = None

    def __post_init__(self) -> None:
        _check_text(self.stat)
        for side in (self.first, self.second):
            check_length(side, MAX_PASTED)


class Odds(_Question, frozen=True, tag="odds"):
    who: str
    target: float = 0.300
    remaining: int | None = None
    home_runs: int | None = None
    season: int | None = None

    def __post_init__(self) -> None:
        check_length(self.who, MAX_PASTED)
        _check_average("The target", self.target)
        _check_count("Remaining at-bats", self.remaining)
        _check_count("Home runs", self.home_runs, least=1, most=MAX_HOME_RUNS)


class Debate(_Question, frozen=True, tag="debate"):
    who: str
    target: float | None = None

    def __post_init__(self) -> None:
        check_length(self.who, MAX_PASTED)
        _check_average("The target", self.target)


class Call(_Question, frozen=True, tag="call"):
    """A debate as it began, with what the bot believed then."""

    player: str | None
    season: int
    began: date
    hits: int
    at_bats: int
    target: int
    """In thousandths."""
    remaining: int
    estimate: float
    strength: int
    settle: bool = False
    that_day: tuple[int, int] | None = None
    """His line on the day it began, before it began. The first release's buttons lack this."""

    def __post_init__(self) -> None:
        check_line(self.hits, self.at_bats)
        _check_count("The target", self.target, least=1, most=999)
        _check_count("Remaining at-bats", self.remaining, least=1)
        _check_average("The estimate", self.estimate)
        _check_count("The strength", self.strength, least=1, most=2 * MAX_AT_BATS)


Question = Line | Player | Hot | Live | Compare | Odds | Debate | Call


class WhichOne(UserError):
    """A name that fits several players or teams. Each choice is a label, and the question to ask instead."""

    def __init__(self, text: str, choices: Sequence[tuple[str, Question]]) -> None:
        super().__init__(text)
        self.choices = choices
