"""Errors that are the user's to read, as opposed to bugs."""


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
