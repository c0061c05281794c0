"""/ask: reading a sentence against the latest names."""

import re

from trueavg.commands.ask.clues import clues_in
from trueavg.commands.ask.meaning import Meaning, Scene, meanings
from trueavg.commands.ask.mentions import Mention
from trueavg.commands.ask.question import Ask
from trueavg.context import Context
from trueavg.lookup.teams import find_club


async def read(question: Ask, context: Context) -> list[Meaning]:
    """The names that we hold nearly always serve, which lets the command send all its requests together."""
    store, mlb = context.store, context.mlb
    if (history := await store.held(mlb)).last_year == history.bundled_through:  # It may name someone newer.
        history = (await store.load(mlb)).history
    after_bundle = history.last_year > history.bundled_through
    second_half = (await mlb.ahead.calendar(history.last_year)).second_half if after_bundle else None
    scene = Scene(mlb.today, find_club(question.team) if question.team else None, second_half)
    found = meanings(question.text, history, scene)
    if not found and (newer := (await store.load(mlb, urgent=True)).history) is not history:  # Or a call-up.
        found = meanings(question.text, newer, scene)
    return found


async def names_a_player(text: str, context: Context) -> bool:
    """Whether text that holds a line also says whose it is. It never waits on MLB."""
    if not re.search(r"[^\W\d]{3}", clues_in(text).text):
        return False
    found = meanings(text, await context.store.held(context.mlb), Scene(context.mlb.today))
    return any(isinstance(value, Mention) and value.listed for each in found for value in each.options.values())
