"""Autocomplete, as (label, value) pairs. Nothing here waits on the network."""

from trueavg.baseball.clubs import CLUBS
from trueavg.errors import UserError
from trueavg.lookup.innings import read_pitching_line
from trueavg.lookup.lines import read_line
from trueavg.lookup.players import directory
from trueavg.lookup.teams import starting_with
from trueavg.lookup.text import MAX_TEXT
from trueavg.sources.store import DataStore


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
