"""What /player asks."""

from collections.abc import Sequence
from typing import Annotated

from trueavg.commands import common
from trueavg.commands.common import RoleOption, SeasonOption, StatOption
from trueavg.errors import UserError
from trueavg.lookup import suggestions
from trueavg.lookup.lines import check_line
from trueavg.lookup.text import MAX_PASTED
from trueavg.model.judgement import Judgement
from trueavg.options import Option, Question
from trueavg.render.card import Link

MAX_GAMES = 1000


class Player(Question, frozen=True, tag="player"):
    name: Annotated[
        str,
        Option(
            "The player, like Aaron Judge, or a typed line", max_length=MAX_PASTED, suggest=suggestions.anyone_or_line
        ),
    ]
    season: SeasonOption = None
    stat: StatOption = None
    hits: Annotated[int | None, common.count("With at_bats, replaces his line", "Hits")] = None
    at_bats: Annotated[int | None, common.count("With hits, replaces his line", "At-bats")] = None
    remaining: Annotated[int | None, common.remaining("At-bats or innings left, to see where he finishes")] = None
    last: Annotated[
        int | None, common.count("A number of games, to see how much they changed", "The number of games", 1, MAX_GAMES)
    ] = None
    through: Annotated[str | None, Option("A date, like May 1: what we would have said then")] = None
    by_game: Annotated[bool, Option("Plot the season game by game", terminal_only=True)] = False
    live: str | None = None
    """A club whose game today is part of his line, as in /live."""
    role: RoleOption = None
    since: Annotated[str | None, Option("A date, like May 1, to see how much his games from then on changed")] = None
    streak: Annotated[str | None, common.line("A stretch inside his season, like 2-for-25 or 10 ER in 8 IP")] = None

    def check(self) -> None:
        if sum(each is not None for each in (self.last, self.since, self.streak)) > 1:
            raise UserError("last, since and streak each pick a stretch. Give only one of them.")
        if self.streak and (self.hits is not None or self.through):
            raise UserError("A streak lies inside his real season, as it stands. Leave out hits, at_bats and through.")
        if self.hits is None and self.at_bats is None:
            return
        if self.hits is None or self.at_bats is None:
            raise UserError("Give hits and at_bats together, like hits 9 and at_bats 20, or leave both out.")
        check_line(self.hits, self.at_bats)
        if self.wants_games:
            raise UserError(
                "A typed line has no games to look through. Leave out either the line or last, since and through."
            )

    @property
    def plain(self) -> bool:
        """Whether it asks only what he is now."""
        return not (self.season or self.wants_games or self.streak or self.hits is not None)

    @property
    def wants_games(self) -> bool:
        return self.by_game or any(each is not None for each in (self.last, self.through, self.since))


class ProspectQuestion(Question, frozen=True, tag="prospect"):
    mlb_id: int
    stat: str = "avg"


def player_menu(players: Sequence[Judgement], live: str | None = None) -> tuple[Link, ...]:
    """Opens each of `players` in /player."""
    labels = (f"{j.who.name} ({j.who.team})" if j.who.team else j.who.name for j in players)
    return tuple(
        Link(label, Player(j.who.key, j.year, j.stat.key, live=live, role=j.stat.role.value))
        for label, j in zip(labels, players, strict=True)
    )
