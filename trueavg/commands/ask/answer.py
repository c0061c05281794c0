"""/ask: reading a sentence against the latest names."""

import re
from collections.abc import Mapping
from contextlib import suppress

from trueavg.commands.ask.clues import clues_in
from trueavg.commands.ask.meaning import Meaning, meanings, nearest
from trueavg.commands.ask.mentions import Mention
from trueavg.commands.ask.question import Ask
from trueavg.commands.ask.sentence import Scene
from trueavg.commands.base import Command, Instead
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne
from trueavg.lookup.teams import find_club
from trueavg.options import Question, build
from trueavg.sources.dataset import Dataset

_EXAMPLES = "Try “is Judge for real?”, “Soto or Witt”, “Betts is 2 for his last 25” or “do the Cubs win 90?”."


def question_of(meaning: Meaning, commands: Mapping[str, Command]) -> Question:
    return build(commands[meaning.command].handler.question, meaning.entered, lambda setting: None)


async def read(question: Ask, context: Context, commands: Mapping[str, Command]) -> Meaning:
    """Its one meaning. With several, or none but something near, it raises a menu."""
    store, mlb = context.store, context.mlb
    held = await store.load(mlb.ahead)
    found = meanings(question.text, held.history, scene := _scene(question, held))
    if len(found) == 1 and held.pending:
        await _rehearse(found[0], context, commands)
    bundled = found and all(0 < (each.options.get("season") or 0) <= held.bundled.last_year for each in found)
    if (held.pending and not bundled) or not found:  # Newer lists may name a call-up, or a second man of that name.
        data = await store.load(mlb, urgent=not found)
        if (latest := _scene(question, data)) != scene or data.history is not held.history:
            found = meanings(question.text, data.history, scene := latest)
    if len(found) == 1:
        return found[0]
    text = "That can be read in more than one way. Which do you mean?"
    if not found:
        topic, found = nearest(question.text, store.history, scene)
        text = f"I couldn't find a question in that. {_EXAMPLES}"
        if found:
            text = (f"We don't judge {topic}." if topic else text) + " Pick the nearest answer."
    raise WhichOne(text, [(each.written, question_of(each, commands)) for each in found]) if found else UserError(text)


def _scene(question: Ask, data: Dataset) -> Scene:
    ours = find_club(question.team) if question.team else None
    latest = data.history.seasons[data.history.last_year]
    return Scene(data.mlb.today, ours, data.calendar(latest.year).second_half, not latest.final)


async def _rehearse(meaning: Meaning, context: Context, commands: Mapping[str, Command]) -> None:
    """Answer from old lists without waiting, only so that the command's own requests travel with the new ones."""
    question = question_of(meaning, commands)
    with suppress(UserError, Instead):
        if question.forward() is question:
            await commands[meaning.command].handler.answer(question, Context(context.store, context.mlb.ahead))


async def names_a_player(text: str, context: Context) -> bool:
    """Whether text that holds a line also says whose it is. It never waits on MLB."""
    if not re.search(r"[^\W\d]{3}", clues_in(text).text):
        return False
    found = meanings(text, await context.store.held(context.mlb), Scene(context.mlb.today))
    return any(isinstance(value, Mention) and value.listed for each in found for value in each.options.values())
