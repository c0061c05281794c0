"""Options that several commands share."""

from typing import Annotated, Any, Literal

from trueavg.baseball.roles import Role
from trueavg.baseball.stats import STAT_NAMES
from trueavg.lookup import suggestions
from trueavg.lookup.lines import MAX_AT_BATS
from trueavg.lookup.marks import read_mark
from trueavg.lookup.numbers import read_average
from trueavg.lookup.text import MAX_PASTED
from trueavg.model.sides import only_typed
from trueavg.options import Option
from trueavg.render import numbers as n

AVERAGES = (0.001, 0.999)

SeasonOption = Annotated[int | None, Option("A year, like 2013", default="the current season, or his last")]
StatOption = Annotated[
    str | None,
    Option(
        "Which stat to judge",
        "batting average, or ERA",
        choices={key: n.capital(name) if name.islower() else name for key, name in STAT_NAMES.items()},
    ),
]
RoleOption = Annotated[
    Literal["hitter", "pitcher"] | None,
    Option(
        "Judge his hitting or his pitching", "whichever is his job", choices={role.value: role.value for role in Role}
    ),
]
SideOption = Annotated[
    str,
    Option(
        "A name, or a line like 12-for-30 or 4 ER in 24 IP", max_length=MAX_PASTED, suggest=suggestions.players_or_line
    ),
]


def count(help: str, noun: str, least: int = 0, most: int = MAX_AT_BATS, **more: Any) -> Option:
    """Bounded here and not by Discord, so that the fan reads our message rather than Discord's."""
    return Option(help, noun=noun, limits=(least, most), **more)


def average(help: str, noun: str, default: str = "") -> Option:
    return Option(help, default, noun, AVERAGES, read=read_average, write=n.average)


def mark(help: str, default: str = "") -> Option:
    """It holds a mark's key, or from the first release's buttons an average."""
    examples = f"{help}: .300, .900 OPS, 60 HR, 3.00 ERA, 200 K"
    return Option(examples, default, "The target", AVERAGES, read=lambda text: read_mark(text).key, write=n.average)


def remaining(help: str = "At-bats left in the season, to see where he finishes", default: str = "") -> Option:
    return count(help, "Remaining at-bats", default=default)


def line(help: str) -> Option:
    """It holds the line as a button carries it."""
    return Option(help, max_length=MAX_PASTED, read=lambda text: only_typed(text).key)


def name(help: str) -> Option:
    return Option(help, suggest=suggestions.players)
