"""From a typed name to one player, or else a menu."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from trueavg.baseball.clubs import Club
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position, plays_both_ways
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne, quoted
from trueavg.lookup import early
from trueavg.lookup.directory import Directory, Match
from trueavg.lookup.seasons import check_season
from trueavg.lookup.teams import plain_club
from trueavg.lookup.text import check_length
from trueavg.sources import bundle
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import DAY


@lru_cache(maxsize=2)
def directory(history: History) -> Directory:
    return Directory(history, bundle.history().people, bundle.nicknames())


class IsATeam(UserError):
    """A team's name, where a player's was wanted."""

    def __init__(self, text: str, club: Club) -> None:
        super().__init__(f"{quoted(text)} is a team. Try /team {club.nickname}.")
        self.club = club


def usual_role(history: History, person: int, year: int | None) -> Role:
    """A two-way player is a hitter."""
    season = history.seasons.get(year or 0)
    row = season.row(person) if season else None
    position = history.careers.position[person] if season is None or row is None else season.position[row]
    return Role.PITCHER if position == Position.PITCHER else Role.HITTER


def is_two_way(history: History, person: int) -> bool:
    """In his latest season."""
    position, mound = history.careers.position[person], history.of(Role.PITCHER).careers.position
    return plays_both_ways(position, mound[person] if person < len(mound) else None)


async def search(
    context: Context, text: str, year: int | None, role: Role | None = None, meanwhile: early.Requests | None = None
) -> tuple[Dataset, Match]:
    """The data is for `role`, or else for that of the likeliest match. `meanwhile` gives his own requests."""
    store, mlb = context.store, context.mlb
    check_length(text)
    check_season(mlb, year)

    def look(history: History) -> tuple[History, Match, Role]:
        match = directory(history).find(text, year, role)
        return history, match, role or (usual_role(history, match.people[0], year) if match.plain else Role.HITTER)

    # What we already hold nearly always says who he is, so that one round trip fetches all that is needed.
    searched, match, wanted = look(await store.held(mlb, year))
    if meanwhile and match.plain:
        await early.send(mlb, searched, match.people[0], year, wanted, meanwhile)
    if not (match.people or role) and (year is None or year > searched.bundled_through):
        store.freshen(Role.PITCHER)  # A newcomer may be either.
    for _ in range(2):  # Again if the new lists show that his job is the other one.
        unknown = not match.exact  # He may have been called up since we last looked.
        data = await store.load(mlb, None if unknown and text.startswith("#") else year, wanted, urgent=unknown)
        if data.everyone.history is not searched:
            searched, match, wanted = look(data.everyone.history)
        if data.role is wanted:
            break
    if not match.exact and (club := plain_club(text)):
        raise IsATeam(text, club)
    if match.plain and match.renamed:
        context.read_as(text, searched.people.name(match.people[0]))
    if not (match.plain and text.startswith("#")):
        _warn_of_missing_players(context, data.everyone)
    return data, match


def _warn_of_missing_players(context: Context, data: Dataset) -> None:
    """A name may belong to someone newer than the newest roster that we have."""
    age = data.ages.get(data.history.last_year)
    if data.missing:
        first = min(data.missing)
        context.warnings[f"Players who debuted after {first - 1} are missing"] = data.missing[first]
    elif age and age.trouble and age.seconds > DAY and not data.history.seasons[data.history.last_year].final:
        context.warnings[f"Players who debuted in the last {age.seconds // DAY + 1:.0f} days are missing"] = age.trouble


def choose(data: Dataset, match: Match, text: str, instead: Callable[[str], Struct]) -> int:
    """The person plainly meant. `instead` makes the question to offer for a player's key."""
    if match.plain:
        return match.people[0]
    if not match.people:
        advice = "Check the spelling, or try the last name."
        raise UserError(f"We can't find a player called {quoted(text)}. {advice}")
    choices = [
        (directory(data.everyone.history).label(person), instead(data.history.people.key(person)))
        for person in match.people
    ]
    opening = f"We know nobody called exactly {quoted(text)}."
    if match.exact:
        opening = f"{quoted(text)} {'fits more than one player' if choices[1:] else 'is only part of a name'}."
    raise WhichOne(f"{opening} Who do you mean?", choices)


async def identify(
    context: Context,
    text: str,
    year: int | None,
    role: Role | None,
    instead: Callable[[str], Struct],
    meanwhile: early.Requests | None,
) -> tuple[Dataset, int]:
    data, match = await search(context, text, year, role, meanwhile)
    return data, choose(data, match, text, instead)
