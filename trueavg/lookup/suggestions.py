"""Autocomplete, as (label, value) pairs. Nothing here waits on the network."""

from trueavg.baseball.clubs import CLUBS
from trueavg.baseball.names import squash
from trueavg.errors import UserError
from trueavg.lookup.innings import read_pitching_line
from trueavg.lookup.lines import read_line
from trueavg.lookup.players import directory
from trueavg.lookup.teams import starting_with
from trueavg.lookup.text import MAX_TEXT
from trueavg.sources.store import DataStore

_MOST_PROSPECTS = 5


def players(store: DataStore, typed: str) -> list[tuple[str, str]]:
    store.freshen()
    names = directory(store.history)
    return [(names.label(one), store.history.people.key(one)) for one in names.suggest(typed[:MAX_TEXT])]


def players_or_line(store: DataStore, typed: str) -> list[tuple[str, str]]:
    """A typed line is offered back as we read it."""
    try:
        if pitched := read_pitching_line(typed):
            return [(f"{pitched[0]} ER in {pitched[1] // 3}.{pitched[1] % 3} IP",) * 2]
        line = read_line(typed)
    except UserError:
        return []
    return players(store, typed) if line is None else [("{:,}-for-{:,}".format(*line),) * 2]


def teams(store: DataStore, typed: str) -> list[tuple[str, str]]:
    return [(team.name, team.name) for team in starting_with(typed[:MAX_TEXT], (club.team for club in CLUBS))]


def anyone_or_line(store: DataStore, typed: str) -> list[tuple[str, str]]:
    """Once enough has been typed, a few minor leaguers follow the first few names."""
    found, extras = players_or_line(store, typed), store.history.extras
    if extras and len(squash(typed[:MAX_TEXT])) >= 4:
        listed, names = store.history.people.by_mlb_id, directory(store.history)
        minors = {who.name for who in extras.starting_with(typed[:MAX_TEXT]) if who.mlb_id not in listed}
        place = min(len(found), _MOST_PROSPECTS)
        offered = (name for name in sorted(minors)[:_MOST_PROSPECTS] if not names.find(name).exact)
        found[place:place] = [(f"{name} (minors)", name) for name in offered]
    return found
