"""Errors that are the user's to read, as opposed to bugs."""

from collections.abc import Sequence
from typing import Any


class UserError(ValueError):
    """Its text names the cause and says what to do instead. It is plain text, never Markdown."""


class NoData(UserError):
    """MLB could not supply something, and no copy is cached. `reason` is a clause such as "MLB isn't answering"."""

    def __init__(self, reason: str, advice: str = "Try again later, or type his line: /trueavg 10 20.") -> None:
        super().__init__(f"{reason}. {advice}")
        self.reason = reason


def quoted(text: str) -> str:
    """A user's text, cut short and on one line, for a message to repeat."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return f"“{shown[:40]}{'…' * (len(shown) > 40)}”"


class WhichOne(UserError):
    """Text that fits several players or teams. Each choice is a label, and the question to ask instead."""

    def __init__(self, text: str, choices: Sequence[tuple[str, Any]]) -> None:
        super().__init__(text)
        self.choices = choices
