"""Options that several commands share."""

from typing import Annotated, Any

from trueavg.baseball.stats import STATS
from trueavg.lookup import suggestions
from trueavg.lookup.lines import MAX_AT_BATS
from trueavg.lookup.marks import read_mark
from trueavg.lookup.numbers import read_average
from trueavg.lookup.text import MAX_PASTED
from trueavg.options import Option
from trueavg.render import numbers as n

AVERAGES = (0.001, 0.999)

SeasonOption = Annotated[int | None, Option("A year, like 2013", default="the current season, or his last")]
StatOption = Annotated[
    str, Option("Which stat to judge", choices={key: n.capital(stat.name) for key, stat in STATS.items()})
]
HitterOption = Annotated[
    str, Option("A name, or a line like 12-for-30", max_length=MAX_PASTED, suggest=suggestions.hitters)
]


def count(help: str, noun: str, least: int = 0, most: int = MAX_AT_BATS, **more: Any) -> Option:
    """Bounded here and not by Discord, so that the fan reads our message rather than Discord's."""
    return Option(help, noun=noun, limits=(least, most), **more)


def average(help: str, noun: str, default: str = "") -> Option:
    return Option(help, default, noun, AVERAGES, read=read_average, write=n.average)


def mark(help: str, default: str = "") -> Option:
    """It holds a mark's key, or from the first release's buttons an average."""
    examples = f"{help}: .300, .900 OPS, 200 hits, 60 HR"
    return Option(examples, default, "The target", AVERAGES, read=lambda text: read_mark(text).key, write=n.average)


def remaining(help: str = "At-bats left in the season, to see where he finishes", default: str = "") -> Option:
    return count(help, "Remaining at-bats", default=default)
