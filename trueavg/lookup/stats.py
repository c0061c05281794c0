"""A stat, by any of its names."""

from trueavg.baseball.names import squash
from trueavg.baseball.stats import STATS, Stat
from trueavg.errors import UserError, quoted


def find_stat(text: str) -> Stat:
    def stem(name: str) -> str:
        return squash(name).removesuffix("rate").removesuffix("pct").removesuffix("s")

    if text in STATS:
        return STATS[text]
    for stat in STATS.values():
        if stem(text) in map(stem, (stat.key, stat.name, *stat.aliases)):
            return stat
    raise UserError(f"I don't know the stat {quoted(text)}. Choose one of: {', '.join(STATS)}.")
