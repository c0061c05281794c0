"""What a command declares."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from trueavg.context import Context
from trueavg.options import Field, Question, options_of
from trueavg.render.card import Card, Json, Page

Q = TypeVar("Q", bound=Question)
A = TypeVar("A")


class Instead(Exception):
    """Raised by an answer that finds, from the data, that another question was meant."""

    def __init__(self, question: Question, more_json: Json | None = None) -> None:
        self.question, self.more_json = question, more_json or {}


@dataclass(frozen=True)
class Handler(Generic[Q, A]):
    """Takes one kind of question to an unrounded answer, and that to cards and JSON."""

    question: type[Q]
    answer: Callable[[Q, Context], Awaitable[A]]
    pages: Mapping[Page, Callable[[A], Card]]
    json: Callable[[A], Json] | None = None
    """None if only Discord asks it."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    handler: Handler[Any, Any]
    example: str = ""
    """What follows its name in /help."""
    pitch: str = ""
    """What /help says of that example."""
    follow_ups: tuple[Handler[Any, Any], ...] = ()
    """For questions that only its buttons ask."""
    terminal_name: str = ""
    """If not `name`."""
    always_private: bool = False
    needs_data: bool = True
    """If not, no mistake in the settings can stop it in the terminal."""

    @property
    def options(self) -> tuple[Field, ...]:
        question: type[Question] = self.handler.question
        return options_of(question)
