"""Names, stripped of everything that fans and databases disagree about."""

import re
import unicodedata

SUFFIXES = {"jr": "jr", "junior": "jr", "ii": "jr", "iii": "jr", "iv": "jr", "sr": "sr", "senior": "sr"}

_DROPPED = re.compile("[\u0300-\u036f\u200b-\u200f\ufeff'’‘`ʼ]")
_BREAKS = re.compile(r"[^a-z0-9\n]+")


def fold(text: str) -> str:
    """Lower-case ASCII words with no accents or apostrophes. Line breaks stay, so a whole column folds in one call."""
    return _BREAKS.sub(" ", _DROPPED.sub("", unicodedata.normalize("NFKD", text.replace("´", ""))).casefold())


def words(text: str) -> list[str]:
    return fold(text).split()


def squash(text: str) -> str:
    """`J. T. Realmuto` and `jt realmuto` are the same."""
    return "".join(words(text))


def without_suffix(text: str) -> tuple[list[str], str | None]:
    """A name's words, and "jr" or "sr" if it had a suffix. A leading Junior is a first name."""
    parts = words(text)
    suffix = next((part for part in parts[1:] if part in SUFFIXES), None)
    return parts[:1] + [part for part in parts[1:] if part != suffix], SUFFIXES.get(suffix or "")
