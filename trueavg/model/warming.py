"""Work that every question needs, done before a fan asks."""

from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.lookup.vocabulary import vocabulary
from trueavg.model.player_season import whole_league
from trueavg.sources import bundle


def prepare(history: History) -> None:
    """Index a new history's names, and estimate its latest league."""
    _ = history.careers
    if history.role is Role.HITTER:
        vocabulary(history)
    if history.last_year > history.bundled_through:
        _ = whole_league(history, history.last_year, bundle.parameters().players[history.role]).now
