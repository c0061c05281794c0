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


def tidy(text: str, limit: int = MAX_TEXT) -> str:
    """Lower case, with plain digits, dashes, apostrophes, slashes and spaces, and no invisible marks."""
    check_length(text, limit)
    text = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = re.sub("[‐-―−]", "-", re.sub("[⁄∕]", "/", re.sub("[‘’]", "'", text)))
    return " ".join(text.casefold().split())
