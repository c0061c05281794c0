"""Names, stripped of everything that fans and databases disagree about."""

import re
import unicodedata

SENIOR = 1
_GENERATIONS = {"sr": SENIOR, "senior": SENIOR, "jr": 2, "junior": 2, "ii": 2, "iii": 3, "iv": 4}
SUFFIX = re.compile(rf"(?m)(?<=[a-z]) (?:{'|'.join(_GENERATIONS)}) ?$")
"""At the end of a line of folded text."""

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


def without_suffix(text: str) -> tuple[list[str], int | None]:
    """A name's words, and the generation that its suffix gives, if any. A leading Junior is a first name."""
    parts = words(text)
    suffix = next((part for part in parts[1:] if part in _GENERATIONS), None)
    return parts[:1] + [part for part in parts[1:] if part != suffix], _GENERATIONS.get(suffix or "")


def surname(name: str) -> str:
    """`De La Cruz` for Elly De La Cruz, `Witt` for Bobby Witt Jr. and `Realmuto` for J. T. Realmuto."""
    parts = [part for part in name.split() if squash(part) not in _GENERATIONS or part == name.split()[0]]
    particles = (i for i, part in enumerate(parts[1:-1], 1) if part.lower() in ("de", "del", "la", "van", "von", "st."))
    return " ".join(parts[next(particles, -1) :])
