"""A split, as fans write it."""

import re

from trueavg.baseball.names import words
from trueavg.baseball.splits import SPLITS
from trueavg.errors import UserError, quoted

_FILLER = set("v vs versus against facing with w at on in the his of games game split splits pitchers pitcher".split())
_FILLER |= set("pitching hitters hitter batters batter bats".split())
_SPELLINGS = {
    "lefties": r"v?s?(l|lh[pbh]?s?|left(y|ys|ies|ie)?|lefthand(ed|ers?)?|southpaws?)",
    "righties": r"v?s?(r|rh[pbh]?s?|right(y|ys|ies|ie)?|righthand(ed|ers?)?)",
    "risp": r"w?risp|(runners?|men|man)?scoringpos(ition)?",
    "home": r"h|home(field|park)?",
    "away": r"a|away(fromhome)?|road",
}


def read_split(text: str) -> str:
    typed = "".join(word for word in words(text) if word not in _FILLER)
    for key, pattern in _SPELLINGS.items():
        if re.fullmatch(pattern, typed):
            return key
    raise UserError(f"We don't know the split {quoted(text)}. Choose one of: {', '.join(SPLITS)}.")
