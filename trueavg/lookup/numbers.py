"""Counts and averages."""

import re

from trueavg.errors import UserError, quoted
from trueavg.lookup.text import tidy

_WHOLE = r"[0-9]{1,3}(?:[, .'_][0-9]{3})+|[0-9]+"

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()
_UNITS += "sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SPOKEN = dict(zip(_UNITS + _TENS, [*range(20), *range(20, 100, 10)], strict=True))
_SPOKEN_NUMBER = re.compile(rf"\b({'|'.join(_TENS)})[ -]({'|'.join(_UNITS[1:10])})\b|\b({'|'.join(SPOKEN)})\b")


def with_digits(text: str) -> str:
    """For lower-case text in which small numbers are spelt out, as dictation does."""
    return _SPOKEN_NUMBER.sub(lambda spoken: str(sum(SPOKEN[word] for word in spoken.groups() if word)), text)


def read_whole(text: str) -> int:
    """`4256` or `4,256`."""
    if not re.fullmatch(_WHOLE, clean := tidy(text)):
        raise UserError(f"{quoted(text)} isn't a count. Type a whole number, 0 or more, like 20.")
    return int(re.sub("[^0-9]", "", clean))


def read_average(text: str, most: float = 1) -> float:
    """`.270`, `0.27`, `270`, `0,270` or `27%`. If the stat can pass 1, also `1.100` and `1100`."""
    clean = tidy(text).replace(" ", "").replace(",", ".")
    if re.fullmatch(r"0*\.[0-9]+|0|1\.0+", clean):
        return round(float(clean), 6)
    if most > 1 and re.fullmatch(r"[1-4](?:\.[0-9]+|[0-9]{3})", clean):
        return float(clean) if "." in clean else int(clean) / 1000
    if re.fullmatch(r"[0-9]{3}|1000", clean):
        return int(clean) / 1000
    if re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?%", clean):
        return round(float(clean[:-1]) / 100, 6)
    raise UserError(f"We can't read {quoted(text)} as a batting average. Type it like .270 or 270.")
