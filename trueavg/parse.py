"""Numbers, batting lines and dates as fans and their phones write them."""

import calendar
import re
import unicodedata
from datetime import date

from trueavg.errors import UserError, quoted

MAX_TEXT = 100

_WHOLE = r"[0-9]{1,3}(?:[, .'’_][0-9]{3})+|[0-9]+"
_COUNT = r"[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+"
_AT_BATS = r"(?: ?(?:at[- ]?bats?|abs?|tries))?"
_FOR = r"(?:[ -]*(?:for|fer|fo|of|out[ -]of|in|over|through|thru)[ -]*|[ -]+4[ -]+| ?[-/\\:x×] ?|, | )"
_HIS = r"(?:(?:his[ -])?(?:last|first)[ -])?"
_LINE = re.compile(rf"({_COUNT})(?: ?(?:hits?|h))?{_FOR}{_HIS}({_COUNT}){_AT_BATS}(?: ?\(.*\))?")
_OVER = r"(?: ?(?:in|over|after|through|thru|on|/|@) ?|, )"
_RATE = re.compile(rf"([01]?[.,][0-9]+|[0-9]{{3}})(?: ?(?:avg|ba))?{_OVER}({_COUNT}){_AT_BATS}")
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()
_UNITS += "sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SPOKEN = dict(zip(_UNITS + _TENS, [*range(20), *range(20, 100, 10)], strict=True))
_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_BASEBALL_MONTHS = range(3, 11)
_ANY_YEAR = 2001


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise UserError(f"That is too long: keep it to {MAX_TEXT} characters.")


def tidy(text: str) -> str:
    """Lower case, with plain digits, dashes, slashes and spaces, and no invisible marks."""
    check_length(text)
    text = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = re.sub("[‐-―−]", "-", re.sub("[⁄∕]", "/", text))
    return " ".join(text.casefold().split())


def whole(text: str) -> int:
    """`4256` or `4,256`."""
    if not re.fullmatch(_WHOLE, clean := tidy(text)):
        raise UserError(f"{quoted(text)} isn't a count. Type a whole number, 0 or more, like 20.")
    return int(re.sub("[^0-9]", "", clean))


def average(text: str) -> float:
    """`.270`, `0.27`, `270`, `0,270` or `27%`."""
    clean = tidy(text).replace(" ", "").replace(",", ".")
    if re.fullmatch(r"0*\.[0-9]+|0|1\.0+", clean):
        return round(float(clean), 6)
    if re.fullmatch(r"[0-9]{3}|1000", clean):
        return int(clean) / 1000
    if re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?%", clean):
        return round(float(clean[:-1]) / 100, 6)
    raise UserError(f"I can't read {quoted(text)} as a batting average. Type it like .270 or 270.")


def line(text: str) -> tuple[int, int] | None:
    """(hits, at-bats) from `12-for-30`, `12/30`, `.400 in 30` and their kin, or None if `text` is more like a name."""
    clean = _without_chatter(tidy(text))
    if not re.match(r"[-.,]?[0-9]", clean):
        return None
    counted, rated = _LINE.fullmatch(clean), _RATE.fullmatch(clean)
    rated = rated or re.fullmatch(rf"(0?\.[0-9]+) for ({_COUNT}){_AT_BATS}", clean)
    if rated and not (counted and (rated[1].isdigit() or rated[1][0] == "1")):
        return _line_at(average(rated[1]), whole(rated[2]))
    if not counted:
        raise UserError(f"I can't read {quoted(text)} as a batting line. Type it like 12-for-30 or .400 in 30.")
    hits, at_bats = whole(counted[1]), whole(counted[2])
    if rated and rated[1].isdigit() and "/" not in clean:
        if hits > at_bats:
            return _line_at(hits / 1000, at_bats)
        if at_bats != 1000 and hits >= 150 and hits / at_bats > 0.35:
            raise UserError(
                f"{quoted(text)} could be hits or an average. Type {hits}-for-{at_bats} or .{hits} in {at_bats}."
            )
    return hits, at_bats


def _without_chatter(text: str) -> str:
    """`he's going twelve for thirty this week 🔥` is `12 for 30`."""
    text = re.sub("-+", "-", "".join(c for c in text if c.isascii() or c.isalnum() or c == "×")).strip("\"' ")
    if bracketed := re.fullmatch(r"[0-9., ]*\(([^()]*(?:for|/)[^()]*)\)", text):
        text = bracketed[1]
    text = re.sub(r"^(?:(?:he'?s|he|is|was|hitting|batting|going|went|started|a) )+", "", text)
    text = re.sub(r"^oh?(?=[ -]*f[oe]r[ -]*[0-9]| for )", "0", text)
    if re.search("[ -]for[ -]", text):  # Dictation spells out small numbers.
        text = re.sub(
            rf"\b({'|'.join(_TENS)})[ -]({'|'.join(_UNITS[1:10])})\b|\b({'|'.join(_SPOKEN)})\b", _digits, text
        )
    return re.sub(
        r" (?:today|tonight|yesterday|so far|lately|this|last|in|since|on|to)\b[a-z ]*$", "", text.rstrip(".!? ")
    )


def _digits(spoken: re.Match[str]) -> str:
    return str(sum(_SPOKEN[word] for word in spoken.groups() if word))


def _line_at(rate: float, at_bats: int) -> tuple[int, int]:
    hits = round(rate * at_bats)
    if abs(hits - rate * at_bats) > min(0.01 * at_bats, 0.499) and abs(hits - rate * at_bats) > 0.0005 * at_bats:
        below = int(rate * at_bats)
        raise UserError(
            f"No line in {at_bats} at-bats has that average. Type {below}-for-{at_bats} or {below + 1}-for-{at_bats}."
        )
    return hits, at_bats


def day(text: str) -> tuple[int | None, date]:
    """(The year if given, the day in any year) from `2025-05-01`, `May 1`, `1st May 2025`, `5/1/25` and their kin."""
    clean = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", tidy(text))
    numbers = re.findall("[0-9]+", clean)
    named = [i for word in re.findall("[a-z]{3,}", clean) for i, name in enumerate(_MONTHS, 1) if name.startswith(word)]
    year, year_first = None, bool(numbers) and len(numbers[0]) == 4
    if len(numbers) + len(named) == 3 and numbers and len(written := numbers.pop(0 if year_first else -1)) in (2, 4):
        year = int(written) + 2000 * (len(written) == 2)
    parts = [*named, *map(int, numbers)]
    orders = [] if len(parts) != 2 or len(named) > 1 else [parts] if named or year_first else [parts, parts[::-1]]
    readings = sorted({(month, number) for month, number in orders if _exists(month, number)})
    readings = [reading for reading in readings if reading[0] in _BASEBALL_MONTHS] or readings[:1]
    if not readings:
        raise UserError(f"I can't read {quoted(text)} as a date. Type it like May 1 or 2025-05-01.")
    if len(readings) > 1:
        one, other = (f"{_MONTHS[month - 1].title()} {number}" for month, number in readings)
        raise UserError(f"{quoted(text)} could be {one} or {other}. Type the one you mean, with the month's name.")
    return year, date(_ANY_YEAR, *readings[0])


def _exists(month: int, number: int) -> bool:
    try:
        date(_ANY_YEAR, month, number)
    except (ValueError, OverflowError):
        return False
    return True
