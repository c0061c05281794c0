"""The one place that takes a question to its answer, and an answer to its cards and JSON."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from trueavg import questions
from trueavg.answers import line as line_answer
from trueavg.errors import UserError
from trueavg.render import line
from trueavg.render.card import Card, Json, Page

Q = TypeVar("Q")
A = TypeVar("A")


@dataclass(frozen=True)
class _Kind(Generic[Q, A]):
    answer: Callable[[Q], Awaitable[A]]
    pages: Mapping[Page, Callable[[A], Card]]
    json: Callable[[A], Json]


_KINDS: dict[type, _Kind[Any, Any]] = {
    questions.Line: _Kind(line_answer.answer, {"main": line.main, "math": line.math}, line.json),
}


@dataclass(frozen=True)
class Answered:
    _kind: _Kind[Any, Any]
    _answer: object

    def card(self, page: Page = "main") -> Card:
        if page not in self._kind.pages:
            raise UserError("That button doesn't go with this answer. Run the command again.")
        return self._kind.pages[page](self._answer)

    def json(self) -> Json:
        return self._kind.json(self._answer)


class Desk:
    async def ask(self, question: questions.Question) -> Answered:
        kind = _KINDS[type(question)]
        return Answered(kind, await kind.answer(question))
