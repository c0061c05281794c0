"""A reply as plain data, which Discord and the terminal each show in their own way."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from trueavg.options import Question
from trueavg.render.charts import Chart

Page = Literal["main", "why", "math"]
MAX_WORDS = 45
"""Between a reply's title and its picture. A list may be longer."""
Json = dict[str, Any]


@dataclass(frozen=True)
class Item:
    """A line that starts with a few stressed words."""

    head: str
    text: str
    gap: Literal[" ", "\n"] = " "
    time: datetime | None = None
    """Ends the line, in each reader's own time zone."""
    command: bool = False
    """Whether the head is a command's name, which Discord can make clickable."""


Text = str | Item


def _plain(line: Text) -> str:
    if isinstance(line, str):
        return line
    return f"{line.head}{line.gap}{line.text}" + (f" {line.time.astimezone():%H:%M %Z}" if line.time else "")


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
    lines: tuple[Text, ...]
    footer: str = ""
    chart: Chart | None = None
    buttons: tuple[Link, ...] = ()
    question: Question | None = None
    """What to ask to get this card again, if it can be shared."""
    menu: tuple[Link, ...] = ()
    refresh: bool = False
    poll: Poll | None = None
    extras: tuple[Text, ...] = ()
    """More lines, the most wanted first. Those that don't fit in MAX_WORDS wait behind Why."""
    link: str | None = None
    """To the message that was asked about."""

    def fitted(self) -> "Card":
        lines, left = list(self.lines), list[Text]()
        for line in self.extras:
            fits = sum(len(_plain(each).split()) for each in (*lines, line)) <= MAX_WORDS
            (lines if fits else left).append(line)
        return replace(self, lines=tuple(lines), extras=tuple(left))

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.title, *map(_plain, self.lines), self.footer]))
