"""/ask, and the message command: a sentence, answered by the command that it means."""

from collections.abc import Sequence
from typing import NoReturn

from trueavg.commands.ask.answer import question_of, read
from trueavg.commands.ask.question import Ask
from trueavg.commands.base import Command, Handler, Instead
from trueavg.context import Context


def command(others: Sequence[Command]) -> Command:
    by_name = {each.name: each for each in others}

    async def answer(question: Ask, context: Context) -> NoReturn:
        meaning = await read(question, context, by_name)
        context.readings.append(f"Read as “{meaning.written}”.")
        if meaning.dropped:
            context.readings.append(f"This is the whole season: we can't pick out {meaning.dropped}.")
        raise Instead(question_of(meaning, by_name), {"read_as": {"command": meaning.command, **meaning.shown}})

    handler = Handler(Ask, answer, {}, lambda never: {})
    return Command("ask", "Ask in your own words.", handler, "is Judge for real?", "Ask anything, in your own words.")
