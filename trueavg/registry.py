"""Every command, and the one way to ask any of them a question."""

from dataclasses import dataclass, replace
from typing import Any

from trueavg.commands import ask as ask_command
from trueavg.commands import compare, debate, help, hot, line, live, matchup, odds, player, split, team
from trueavg.commands.base import Handler, Instead
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.options import Question
from trueavg.render.card import Card, Json, Page
from trueavg.sources.store import DataStore

_ANSWERING = (
    line.COMMAND,
    player.COMMAND,
    hot.COMMAND,
    live.COMMAND,
    matchup.COMMAND,
    split.COMMAND,
    compare.COMMAND,
    odds.COMMAND,
    team.COMMAND,
    debate.COMMAND,
)
_ASK = ask_command.command(_ANSWERING)
COMMANDS = (_ASK, *_ANSWERING, help.command((_ASK, *_ANSWERING)))
HANDLERS = {handler.question: handler for each in COMMANDS for handler in (each.handler, *each.follow_ups)}


@dataclass(frozen=True, repr=False)  # asyncio.run takes the repr of its result, which would print a whole history.
class Answered:
    _handler: Handler[Any, Any]
    _answer: object
    _context: Context
    _more_json: Json

    def card(self, page: Page = "main") -> Card:
        if page not in self._handler.pages:
            raise UserError("That button doesn't go with this answer. Run the command again.")
        card = self._handler.pages[page](self._answer)
        if page == "why":
            return replace(card, lines=(*self.card().extras, *card.lines))
        if page == "math":
            return card
        footer = " ".join([card.footer, *self._context.warnings_after(card.footer)]).strip()
        return replace(card, lines=(*self._context.readings, *card.lines), footer=footer).fitted()

    def json(self) -> Json:
        if self._handler.json is None:
            raise TypeError("This answer has no JSON form")
        result, notes = (
            self._handler.json(self._answer) | self._more_json,
            self._context.readings + self._context.warnings_after(""),
        )
        return result | {"notes": result.get("notes", []) + notes} if notes else result


async def ask(question: Question, store: DataStore) -> Answered:
    context, more_json = Context(store, store.client()), Json()
    while True:
        try:
            handler = HANDLERS[type(question := question.forward())]
            return Answered(handler, await handler.answer(question, context), context, more_json)
        except Instead as other:
            question, more_json = other.question, more_json | other.more_json
        except UserError as error:
            error.args = (" ".join([*context.readings, str(error), *context.warnings_after(str(error))]),)
            raise
