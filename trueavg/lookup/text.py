"""Text as fans and their phones send it."""

import re
import unicodedata

from trueavg.errors import UserError

MAX_TEXT = 100
MAX_PASTED = 400
"""For an option that may hold a sentence pasted from a post."""


def check_length(text: str, limit: int = MAX_TEXT) -> None:
    if len(text) > limit:
        raise UserError(f"That is too long: keep it to {limit} characters.")


def plain(text: str) -> str:
    """With plain digits, dashes, apostrophes and slashes, and no invisible marks."""
    text = unicodedata.normalize("NFKC", text)
    if not text.isascii():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return re.sub("[‐-―−]", "-", re.sub("[⁄∕]", "/", re.sub("[‘’]", "'", text)))


def tidy(text: str, limit: int = MAX_TEXT) -> str:
    """`plain`, in lower case and with single spaces."""
    check_length(text, limit)
    return " ".join(plain(text).casefold().split())
