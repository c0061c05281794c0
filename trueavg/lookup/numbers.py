"""Counts and averages."""

import re

from trueavg.errors import UserError, quoted
from trueavg.lookup.text import tidy

_WHOLE = r"[0-9]{1,3}(?:[, .'_][0-9]{3})+|[0-9]+"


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
