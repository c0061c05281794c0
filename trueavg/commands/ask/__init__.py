"""/ask, and the message command: a sentence, answered by the command that it means."""

from collections.abc import Sequence
from typing import NoReturn

from trueavg.commands.ask.answer import read
from trueavg.commands.ask.meaning import Meaning
from trueavg.commands.ask.question import Ask
from trueavg.commands.base import Command, Handler, Instead
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne
from trueavg.options import Question, build

NO_QUESTION = (
    "I couldn't find a question in that. Try “is Judge for real?”, “Soto or Witt”, “Betts is 2 for his last 25” "
    "or “do the Cubs win 90?”."
)


def command(others: Sequence[Command]) -> Command:
    by_name = {each.name: each for each in others}

    def question_of(meaning: Meaning) -> Question:
        return build(by_name[meaning.command].handler.question, meaning.entered, lambda setting: None)

    async def answer(question: Ask, context: Context) -> NoReturn:
        found = await read(question, context)
        if not found:
            raise UserError(NO_QUESTION)
        if len(found) > 1:
            choices = [(meaning.written, question_of(meaning)) for meaning in found]
            raise WhichOne("That can be read in more than one way. Which do you mean?", choices)
        context.readings.append(f"Read as “{found[0].written}”.")
        raise Instead(question_of(found[0]), {"read_as": {"command": found[0].command, **found[0].shown}})

    handler = Handler(Ask, answer, {}, lambda never: {})
    return Command("ask", "Ask in your own words.", handler, "is Judge for real?", "Ask anything, in your own words.")
