"""A pitcher's typed line, and a team's typed record."""

import re

from trueavg.baseball.season import SEASON_GAMES
from trueavg.errors import UserError, quoted
from trueavg.lookup.numbers import with_digits
from trueavg.lookup.text import MAX_PASTED, tidy

MAX_INNINGS = 10_000
_START = r"(?<![0-9.])(?<![0-9]/)"
_INNINGS = re.compile(rf"{_START}(?=[0-9.])([0-9]*)(?:[.,]([0-9]))?\+? ?(?:ip|inn(?:ing)?s?|frames)\b")
_EARNED, _UNEARNED, _RUNS = (re.compile(rf"{_START}([0-9]+) ?(?:{x})\b") for x in ("er|earned", "unearned", "runs?|r"))
_ERA = re.compile(r"([0-9]*[.,][0-9]+|[0-9]+) ?era\b|\bera(?: of| is|:)? ?([0-9]*[.,][0-9]+)")


def _plainly(text: str) -> str:
    """With fans' ways of writing runs and innings turned into the box score's."""
    clean = re.sub(r"[*_`~|]", "", tidy(text.replace("⅓", " 1/3").replace("⅔", " 2/3"), MAX_PASTED))
    clean = with_digits(clean)
    for written, plain in (
        (r"(?<=[0-9]),(?=[0-9]{3}\b)", ""),
        (r"\b(ip|er): ?([0-9.]+)", r"\2 \1 "),
        (
            r"(?<![0-9./])(?:([0-9]+)(?: and | ?- ?| ))?([12]) ?/ ?3(?:rds?)?(?: of an)?(?= ?(?:ip|inn|fr|sc|sh))",
            r"\1.\2",
        ),
        (r"([0-9.]+) (?:straight |consecutive )?(?:scoreless|shutout) (?:innings?|ip)", r"0 er in \1 ip"),
        (r"\bno (?=runs|earned)", "0 "),
        (r"^([0-9]+\.[0-9]{2}) (?=in|over|through)", r"\1 era "),
    ):
        clean = re.sub(written, plain, clean)
    return clean


def read_pitching_line(text: str) -> tuple[int, int] | None:
    """(earned runs, outs) from `4 ER in 24.1 IP` or `1.50 ERA in 24 innings`, or None if it gives no innings."""
    clean = _plainly(text)
    innings, runs, eras = _INNINGS.findall(clean), _EARNED.findall(clean), _ERA.findall(clean)
    unearned = sum(map(int, _UNEARNED.findall(clean)))
    runs = runs or [max(int(each) - unearned, 0) for each in _RUNS.findall(clean)]
    if not (innings or eras or _EARNED.search(clean)):
        return None
    if len(innings) != 1 or not (len(runs) == 1 or (len(eras) == 1 and not runs)):
        raise UserError(
            f"We can't read {quoted(text)} as one pitching line. Type it like 4 ER in 24.1 IP or 1.50 ERA in 24 IP."
        )
    whole, thirds = int(innings[0][0] or 0), int(innings[0][1] or 0)
    if thirds > 2:
        raise UserError(f"Innings end in .0, .1 or .2, for the outs. Type {whole}.1 or {whole}.2.")
    outs = 3 * whole + thirds
    earned = int(runs[0]) if runs else _earned_runs(float("".join(eras[0]).replace(",", ".")), outs)
    if whole > MAX_INNINGS or earned > 20 * max(outs, 1):
        raise UserError(f"That is more than we can judge. Keep it to {MAX_INNINGS:,} innings and 20 runs an out.")
    if not outs:
        raise UserError("With no outs there is no ERA. Type at least 0.1 innings.")
    return earned, outs


def _earned_runs(era: float, outs: int) -> int:
    runs = round(era * outs / 27)
    if outs and abs(27 * runs / outs - era) > 0.15:
        below = int(era * outs / 27)
        raise UserError(f"No line in that many innings has that ERA. Type the runs: {below} ER or {below + 1} ER.")
    return runs


def read_record(text: str) -> tuple[int, int] | None:
    """(wins, losses) from `12-3`, `12 and 3` or `12 wins, 3 losses`, or None if it is more like a name."""
    record = r"([0-9]{1,4}) ?(?:w(?:ins?)?)?(?: ?[-/,:&] ?| and | to | )([0-9]{1,4}) ?(?:l(?:oss(?:es)?)?)?"
    if not (found := re.fullmatch(rf"[^0-9]*{record}[^0-9]*", tidy(text))):
        return None
    if int(found[1]) + int(found[2]) > SEASON_GAMES:
        raise UserError(f"A season has {SEASON_GAMES} games. Type a record like 12-3.")
    return int(found[1]), int(found[2])
