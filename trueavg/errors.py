"""Errors that are the user's to read, as opposed to bugs."""


class UserError(ValueError):
    """Its text names the cause and says what to do instead. It is plain text, never Markdown."""


def quoted(text: str) -> str:
    """A user's text, cut short and on one line, for a message to repeat."""
    shown = " ".join("".join(c if c.isprintable() else " " for c in text[:200]).split())
    return f"“{shown[:40]}{'…' * (len(shown) > 40)}”"
