"""/ask: reading a sentence against the latest names."""

import re
from collections.abc import Callable

from trueavg.commands.ask.clues import clues_in
from trueavg.commands.ask.meaning import Meaning, meanings, nearest
from trueavg.commands.ask.mentions import Mention
from trueavg.commands.ask.question import Ask
from trueavg.commands.ask.sentence import Scene
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne
from trueavg.lookup.teams import find_club
from trueavg.options import Question

_EXAMPLES = "Try “is Judge for real?”, “Soto or Witt”, “Betts is 2 for his last 25” or “do the Cubs win 90?”."


async def read(question: Ask, context: Context, question_of: Callable[[Meaning], Question]) -> Meaning:
    """Its one meaning. With several, or none but something near, it raises a menu that `question_of` fills."""
    store, mlb = context.store, context.mlb
    # The names that we hold nearly always serve, which lets the command send all its requests together.
    if (history := await store.held(mlb)).last_year == history.bundled_through:  # It may name someone newer.
        history = (await store.load(mlb)).history
    after_bundle = history.last_year > history.bundled_through
    second_half = (await mlb.ahead.calendar(history.last_year)).second_half if after_bundle else None
    scene = Scene(mlb.today, find_club(question.team) if question.team else None, second_half)
    found = meanings(question.text, history, scene)
    if not found and (newer := (await store.load(mlb, urgent=True)).history) is not history:  # Or a call-up.
        found = meanings(question.text, newer, scene)
    if len(found) == 1:
        return found[0]
    text = "That can be read in more than one way. Which do you mean?"
    if not found:
        topic, found = nearest(question.text, store.history, scene)
        why = f": we don't judge {topic}" if topic else ""
        text = f"I couldn't find a question in that{why}. {_EXAMPLES}" + " Or pick the nearest." * bool(found)
    raise WhichOne(text, [(each.written, question_of(each)) for each in found]) if found else UserError(text)


async def names_a_player(text: str, context: Context) -> bool:
    """Whether text that holds a line also says whose it is. It never waits on MLB."""
    if not re.search(r"[^\W\d]{3}", clues_in(text).text):
        return False
    found = meanings(text, await context.store.held(context.mlb), Scene(context.mlb.today))
    return any(isinstance(value, Mention) and value.listed for each in found for value in each.options.values())
