"""What /debate and its buttons ask. A debate's whole state travels in those buttons."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Self

from msgspec import structs

from trueavg.commands import common
from trueavg.commands.common import RoleOption
from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.lookup.lines import MAX_AT_BATS, check_line
from trueavg.lookup.text import MAX_PASTED
from trueavg.options import Option, Question

Votes = tuple[int, ...]
"""The poll's count for Yes and for No, or nothing."""
Chance = Annotated[int, common.count("In ten-thousandths", "The chance", 0, 10_000)]
Figure = Annotated[int, common.count("A total, or a rate in thousandths", "The figure")]


class Debate(Question, frozen=True, tag="debate"):
    who: Annotated[
        str, Option("A player, a team or a typed line", max_length=MAX_PASTED, suggest=suggestions.players_or_line)
    ]
    target: Annotated[float | str | None, common.mark("What to argue over", "a fair fight")] = None
    role: RoleOption = None


class Reveal(Question, frozen=True, tag="reveal"):
    who: str
    """A player's key, or a typed line."""
    season: int
    began: date
    mark: str
    chance: Chance
    expected: Figure
    low: Figure
    high: Figure


class Settle(Question, frozen=True, tag="settle"):
    player: str
    season: int
    began: date
    mark: str
    chance: Chance
    that_day: Annotated[
        str, Option("His box score earlier on the day it began, a digit in base 36 for each column", max_length=16)
    ]
    votes: Votes = ()

    def check(self) -> None:
        if self.that_day and not (self.that_day.isascii() and self.that_day.isalnum()):
            raise UserError("That button no longer works. Start a new /debate.")

    def with_votes(self, votes: Sequence[int]) -> Self:
        return structs.replace(self, votes=tuple(votes))


class Call(Question, frozen=True, tag="call"):
    """Both buttons of a debate from the first release, which argued only over batting average."""

    player: str | None
    season: int
    began: date
    hits: int
    at_bats: int
    target: Annotated[int, common.count("In thousandths", "The target", 1, 999)]
    remaining: Annotated[int, common.count("At-bats", "Remaining at-bats", 1)]
    estimate: Annotated[float, common.average("His true average", "The estimate")]
    strength: Annotated[int, common.count("The at-bats that it was worth", "The strength", 1, 2 * MAX_AT_BATS)]
    settle: bool = False
    votes: Votes = ()

    def check(self) -> None:
        check_line(self.hits, self.at_bats)

    def with_votes(self, votes: Sequence[int]) -> Self:
        return structs.replace(self, votes=tuple(votes))
