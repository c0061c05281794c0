"""Names, stripped of everything that fans and databases disagree about."""

import re
import unicodedata

SUFFIXES = {"jr": "jr", "junior": "jr", "ii": "jr", "iii": "jr", "iv": "jr", "sr": "sr", "senior": "sr"}

_DROPPED = re.compile("[\u0300-\u036f\u200b-\u200f\ufeff'’‘`´ʼ]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Lower-case words with no accents or apostrophes."""
    return _WORD.findall(_DROPPED.sub("", unicodedata.normalize("NFKD", text.replace("´", ""))).casefold())


def squash(text: str) -> str:
    """`J. T. Realmuto` and `jt realmuto` are the same."""
    return "".join(words(text))


def without_suffix(text: str) -> tuple[list[str], str | None]:
    """A name's words, and "jr" or "sr" if it had a suffix. A leading Junior is a first name."""
    parts = words(text)
    suffix = next((part for part in parts[1:] if part in SUFFIXES), None)
    return parts[:1] + [part for part in parts[1:] if part != suffix], SUFFIXES.get(suffix or "")
