"""A stat, by any of its names."""

import re

from trueavg.baseball.names import squash
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import HITTING, PITCHING, STAT_NAMES, STATS, USUAL, WOBA, Stat
from trueavg.context import Context
from trueavg.errors import UserError, quoted
from trueavg.lookup.text import tidy


def find_stat(text: str) -> str:
    """Its key, which both roles may share."""

    def stem(name: str) -> str:
        return squash(name).removesuffix("rate").removesuffix("pct").removesuffix("s")

    if text in STAT_NAMES:
        return text
    if is_index(text):
        return WOBA.key
    for stat in (*HITTING.values(), *PITCHING.values()):
        if stem(text) in map(stem, (stat.key, stat.name, *stat.aliases)):
            return stat.key
    raise UserError(f"We don't know the stat {quoted(text)}. Choose one of: {', '.join(STAT_NAMES)}.")


def implied_role(key: str | None, role: str | None) -> Role | None:
    """The role that was asked for, or else the only one that has this stat."""
    having = [each for each in Role if key is None or key in STATS[each]]
    if role and role not in having:
        raise UserError(f"{STAT_NAMES[key or '']} is for {having[0]}s. Leave out either the stat or the role.")
    return Role(role) if role else having[0] if len(having) == 1 else None


def stat_for(role: Role, key: str | None) -> Stat:
    return STATS[role][key] if key else USUAL[role]


def is_index(text: str) -> bool:
    """OPS+ and wRC+ ask what wOBA answers."""
    return bool(re.fullmatch(r"ops ?(?:\+|plus)|wrc ?(?:\+|plus)?", tidy(text)))


def choose_stat(context: Context, text: str | None) -> str | None:
    if text and is_index(text):
        context.read_as(text, "wOBA, our all-round measure")
    return None if text is None else find_stat(text)
