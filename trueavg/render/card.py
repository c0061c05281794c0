"""A reply as plain data, which Discord and the terminal each show in their own way."""

from dataclasses import dataclass
from typing import Any, Literal

from trueavg.options import Question
from trueavg.render.charts import Chart

Page = Literal["main", "math", "sceptic"]
Json = dict[str, Any]


@dataclass(frozen=True)
class Item:
    """A line that starts with a few stressed words."""

    head: str
    text: str
    gap: Literal[" ", "\n"] = " "


@dataclass(frozen=True)
class Link:
    """A button, or an entry of a menu, that leads to another card."""

    label: str
    question: Question
    page: Page = "main"


@dataclass(frozen=True)
class Poll:
    question: str
    answers: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    """All text is plain: whoever shows it escapes it."""

    title: str
    lines: tuple[str | Item, ...]
    footer: str = ""
    chart: Chart | None = None
    buttons: tuple[Link, ...] = ()
    question: Question | None = None
    """What to ask to get this card again, if it can be shared."""
    players: tuple[Link, ...] = ()
    """Offered in a menu."""
    refresh: bool = False
    poll: Poll | None = None

    @property
    def text(self) -> str:
        lines = [f"{line.head}{line.gap}{line.text}" if isinstance(line, Item) else line for line in self.lines]
        return "\n".join(filter(None, [self.title, *lines, self.footer]))
