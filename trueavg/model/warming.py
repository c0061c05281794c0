"""Work that every question needs, done before a fan asks."""

from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.lookup.vocabulary import vocabulary
from trueavg.model.league import old_regulars, recent_league
from trueavg.sources import bundle


def prepare(history: History) -> None:
    """Index a new history's names, total its leagues, and estimate the latest."""
    _ = history.careers, [season.leagues for season in history.seasons.values()]
    if history.role is Role.HITTER:
        vocabulary(history)
    if history.last_year > history.bundled_through:
        recent_league(history, history.last_year, bundle.parameters().players[history.role])


def prepare_bundle(bundled: History) -> None:
    for history in map(bundled.of, Role):
        prepare(history)
        for year in history.seasons:
            old_regulars(history, year, bundle.parameters().players[history.role])
