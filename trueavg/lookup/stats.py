"""A stat, by any of its names."""

import re

from trueavg.baseball.names import squash
from trueavg.baseball.stats import STATS, WOBA, Stat
from trueavg.context import Context
from trueavg.errors import UserError, quoted
from trueavg.lookup.text import tidy


def find_stat(text: str) -> Stat:
    def stem(name: str) -> str:
        return squash(name).removesuffix("rate").removesuffix("pct").removesuffix("s")

    if text in STATS:
        return STATS[text]
    if is_index(text):
        return WOBA
    for stat in STATS.values():
        if stem(text) in map(stem, (stat.key, stat.name, *stat.aliases)):
            return stat
    raise UserError(f"We don't know the stat {quoted(text)}. Choose one of: {', '.join(STATS)}.")


def is_index(text: str) -> bool:
    """OPS+ and wRC+ ask what wOBA answers."""
    return bool(re.fullmatch(r"ops ?(?:\+|plus)|wrc ?(?:\+|plus)?", tidy(text)))


def choose_stat(context: Context, text: str) -> Stat:
    if is_index(text):
        context.read_as(text, "wOBA, our all-round measure")
    return find_stat(text)
