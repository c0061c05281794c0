"""A day of the season."""

import calendar
import re
from datetime import UTC, date, datetime

from trueavg.errors import UserError, quoted
from trueavg.lookup.text import tidy

_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_HARMLESS = set("st nd rd th of the on as at by through thru until till til up to ending including".split())
_STARTING = re.compile(r"\b(?:since|after|from|starting|onwards?)\b|[>+≥→]|(?:-| on)$")
_BASEBALL_MONTHS = range(3, 11)
MONTH = "|".join(f"{_MONTHS[month - 1][:3]}(?:{_MONTHS[month - 1][3:]}|t)?" for month in _BASEBALL_MONTHS)
"""A pattern for any of those, whole or cut short."""
_ANY_YEAR = 2001


def read_day(text: str, starts: bool = False) -> tuple[int | None, date]:
    """(The year if given, the day in any year) from `2025-05-01`, `May 1`, `1st May 2025`, `5/1/25` and their kin.

    The day ends a stretch, or `starts` one. A word that might say otherwise is refused, never dropped.
    """
    clean = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", tidy(text))
    if starts:
        clean = re.sub(r"^(?:since|from|starting) |(?: on(?:wards?)?|\+)$", "", clean)
        if re.search(r"\b(?:after|through|thru|until|till?|to|by|ending)\b", clean):
            raise UserError(f"We can't read {quoted(text)} as the start of a stretch. Type its first day, like May 1.")
    elif _STARTING.search(clean):
        raise UserError(
            f"{quoted(text)} starts a stretch, and through ends one. For his games from that day on, use since."
        )
    words, numbers = re.findall(r"[^\W\d_]+|<", clean), re.findall("[0-9]+", clean)
    months = [number for word in words for number, name in enumerate(_MONTHS, 1) if _abbreviates(word, name)]
    for word in words:
        if word not in _HARMLESS and not any(_abbreviates(word, name) for name in _MONTHS + _WEEKDAYS):
            raise UserError(f"We can't read {quoted(word)} in a date. Type it like May 1.")
    run = r"[0-9](?:st|nd|rd|th)? ?(?:-|to|through|thru|until|&) ?[0-9]"
    if (months and re.search(run, clean)) or re.search(r"[0-9] (?:to|through|thru|until) [a-z0-9]", clean):
        raise UserError(f"{quoted(text)} is a run of days. Type only one day, like May 1.")

    year, year_first = None, bool(numbers) and len(numbers[0]) == 4
    if len(numbers) + len(months) == 3 and numbers and len(numbers[0 if year_first else -1]) in (2, 4):
        written = numbers.pop(0 if year_first else -1)
        year = full_year(written)
    parts = [*months, *map(int, numbers)]
    orders = [] if len(parts) != 2 or len(months) > 1 else [parts] if months or year_first else [parts, parts[::-1]]
    readings = sorted({(month, number) for month, number in orders if _exists(month, number)})
    readings = [reading for reading in readings if reading[0] in _BASEBALL_MONTHS] or readings[:1]
    if not readings:
        raise UserError(f"We can't read {quoted(text)} as a date. Type it like May 1 or 2025-05-01.")
    if len(readings) > 1:
        one, other = (f"{_MONTHS[month - 1].title()} {number}" for month, number in readings)
        raise UserError(f"{quoted(text)} could be {one} or {other}. Type the one you mean, with the month's name.")
    return year, date(_ANY_YEAR, *readings[0])


def full_year(written: str) -> int:
    """Two digits mean the latest such year that is at most one ahead."""
    latest = datetime.now(UTC).year + 1
    return int(written) if len(written) > 2 else latest - (latest - int(written)) % 100


def split_off_season(text: str, season: int | None) -> tuple[str, int | None]:
    """`Gwynn 1994`, `Gwynn ('94)` and `1994 Gwynn` are a name and a season, which must agree with any other given."""
    year, name = r"(1[89][0-9]{2}|20[0-9]{2}|(?<=['’‘])[0-9]{2})", r"(#\w+|[^0-9(]*?[^\W\d_][^0-9(]*?)"
    if after := re.fullmatch(rf"(?i){name}(?:,? in |[, ] *|(?=\())\(?['’‘]?{year}\)?", text.strip()):
        text, written = after.groups()
    elif before := re.fullmatch(rf"['’‘]?{year} +{name}", text.strip()):
        written, text = before.groups()
    else:
        return text, season
    if season not in (None, full_year(written)):
        raise UserError(f"That name is for {full_year(written)}, but the season is {season}. Leave one of them out.")
    return text.strip(), full_year(written)


def _abbreviates(word: str, name: str) -> bool:
    return len(word) >= 3 and name.startswith(word)


def _exists(month: int, number: int) -> bool:
    try:
        date(_ANY_YEAR, month, number)
    except (ValueError, OverflowError):
        return False
    return True
