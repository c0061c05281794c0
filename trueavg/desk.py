"""The one place that takes a question to its answer, and an answer to its cards and JSON."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from trueavg import questions
from trueavg.answers import compare as compare_answer
from trueavg.answers import debate as debate_answer
from trueavg.answers import hot as hot_answer
from trueavg.answers import line as line_answer
from trueavg.answers import live as live_answer
from trueavg.answers import odds as odds_answer
from trueavg.answers import player as player_answer
from trueavg.answers.context import Context
from trueavg.errors import UserError
from trueavg.render import compare, debate, hot, line, live, odds, player
from trueavg.render.card import Card, Json, Page
from trueavg.sources.library import Library

Q = TypeVar("Q")
A = TypeVar("A")


@dataclass(frozen=True)
class _Kind(Generic[Q, A]):
    answer: Callable[[Q, Context], Awaitable[A]]
    pages: Mapping[Page, Callable[[A], Card]]
    json: Callable[[A], Json] | None = None
    """None for a question that only Discord asks."""


_KINDS: dict[type, _Kind[Any, Any]] = {
    questions.Line: _Kind(
        line_answer.answer, {"main": line.main, "math": line.math, "sceptic": line.doubts}, line.json
    ),
    questions.Player: _Kind(
        player_answer.answer, {"main": player.main, "math": player.math, "sceptic": player.doubts}, player.json
    ),
    questions.Hot: _Kind(hot_answer.answer, {"main": hot.main}, hot.json),
    questions.Live: _Kind(live_answer.answer, {"main": live.main}, live.json),
    questions.Compare: _Kind(compare_answer.answer, {"main": compare.main}, compare.json),
    questions.Odds: _Kind(odds_answer.answer, {"main": odds.main}, odds.json),
    questions.Debate: _Kind(debate_answer.begin, {"main": debate.opening}),
    questions.Call: _Kind(debate_answer.revisit, {"main": debate.later}),
}


@dataclass(frozen=True, repr=False)  # asyncio.run takes the repr of its result, which would print a whole history.
class Answered:
    _kind: _Kind[Any, Any]
    _answer: object
    _context: Context

    def card(self, page: Page = "main") -> Card:
        if page not in self._kind.pages:
            raise UserError("That button doesn't go with this answer. Run the command again.")
        card = self._kind.pages[page](self._answer)
        if page != "main":
            return card
        return replace(card, lines=(*self._context.readings, *card.lines, *self._context.warnings))

    def json(self) -> Json:
        if self._kind.json is None:
            raise TypeError("This answer has no JSON form")
        result, notes = self._kind.json(self._answer), self._context.readings + self._context.warnings
        return result | {"notes": result.get("notes", []) + notes} if notes else result


async def ask(question: questions.Question, library: Library) -> Answered:
    kind, context = _KINDS[type(question)], Context(library, library.visit())
    try:
        return Answered(kind, await kind.answer(question, context), context)
    except UserError as error:
        error.args = (" ".join([*context.readings, str(error), *context.warnings]),)
        raise
