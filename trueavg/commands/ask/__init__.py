"""/ask, and the message command: a sentence, answered by the command that it means."""

from collections.abc import Sequence
from typing import NoReturn

from trueavg.commands.ask.answer import read
from trueavg.commands.ask.meaning import Meaning
from trueavg.commands.ask.question import Ask
from trueavg.commands.base import Command, Handler, Instead
from trueavg.context import Context
from trueavg.options import Question, build


def command(others: Sequence[Command]) -> Command:
    by_name = {each.name: each for each in others}

    def question_of(meaning: Meaning) -> Question:
        return build(by_name[meaning.command].handler.question, meaning.entered, lambda setting: None)

    async def answer(question: Ask, context: Context) -> NoReturn:
        meaning = await read(question, context, question_of)
        context.readings.append(f"Read as “{meaning.written}”.")
        raise Instead(question_of(meaning), {"read_as": {"command": meaning.command, **meaning.shown}})

    handler = Handler(Ask, answer, {}, lambda never: {})
    return Command("ask", "Ask in your own words.", handler, "is Judge for real?", "Ask anything, in your own words.")
