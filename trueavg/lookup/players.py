"""From a typed name to one player, or else a menu."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from trueavg.baseball.history import History
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne, quoted
from trueavg.lookup.directory import Directory, Match
from trueavg.lookup.seasons import check_season
from trueavg.lookup.teams import plain_club
from trueavg.lookup.text import check_length
from trueavg.sources import bundle
from trueavg.sources.mlb.client import DAY
from trueavg.sources.store import Dataset


@lru_cache(maxsize=2)
def directory(history: History) -> Directory:
    return Directory(history, bundle.history().people, bundle.nicknames())


async def search(context: Context, text: str, year: int | None) -> tuple[Dataset, Match]:
    store, mlb = context.store, context.mlb
    check_length(text)
    check_season(mlb, year)
    data = await store.load(mlb, year)
    match = directory(data.history).find(text, year)
    if not match.exact and (data.calendars or text.startswith("#")):  # He may have been called up since we last looked.
        old, data = data, await store.load(mlb, urgent=True)
        if data.history is not old.history:
            match = directory(data.history).find(text, year)
    if not match.exact and (club := plain_club(text)):
        raise UserError(f"{quoted(text)} is a team. Try /hot team:{club.nickname} or /live {club.nickname}.")
    if match.plain and match.renamed:
        context.read_as(text, data.history.people.name(match.people[0]))
    if not (match.plain and text.startswith("#")):
        _warn_of_missing_players(context, data)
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
        (directory(data.history).label(person), instead(data.history.people.key(person))) for person in match.people
    ]
    opening = f"We know nobody called exactly {quoted(text)}."
    if match.exact:
        opening = f"{quoted(text)} {'fits more than one player' if choices[1:] else 'is only part of a name'}."
    raise WhichOne(f"{opening} Who do you mean?", choices)


async def identify(
    context: Context, text: str, year: int | None, instead: Callable[[str], Struct]
) -> tuple[Dataset, int]:
    data, match = await search(context, text, year)
    return data, choose(data, match, text, instead)
