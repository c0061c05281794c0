"""Options that several commands share, and their autocomplete. Suggestions never wait on the network."""

from discord.app_commands import Choice

from trueavg.catalog import STATS
from trueavg.errors import UserError
from trueavg.lookup import teams
from trueavg.lookup.lines import read_line
from trueavg.lookup.text import MAX_TEXT
from trueavg.render import numbers
from trueavg.sources import clubs
from trueavg.sources.library import Library

PRIVATE = "Only you see the reply"
SEASON = "A year, like 2013 (default: the current season, or his last)"
STAT = "Which stat to judge (default: batting average)"
HITTER = "A name, or a line like 12-for-30"
STAT_CHOICES = [Choice(name=numbers.capital(stat.name), value=key) for key, stat in STATS.items()]


class Suggestions:
    def __init__(self, library: Library) -> None:
        self._library = library

    def players(self, typed: str) -> list[Choice[str]]:
        self._library.freshen()
        shelf = self._library.shelf
        people = shelf.directory.suggest(typed[:MAX_TEXT])
        return [Choice(name=shelf.directory.label(one)[:100], value=shelf.history.people.key(one)) for one in people]

    def hitters(self, typed: str) -> list[Choice[str]]:
        """A typed line is offered back as we read it."""
        try:
            line = read_line(typed)
        except UserError:
            return []
        if line is None:
            return self.players(typed)
        return [Choice(name=numbers.line(*line)[:100], value=numbers.line(*line)[:100])]

    def teams(self, typed: str) -> list[Choice[str]]:
        found = teams.starting_with(typed[:MAX_TEXT], (club.team for club in clubs.CLUBS))
        return [Choice(name=team.name, value=team.name) for team in found[:25]]
