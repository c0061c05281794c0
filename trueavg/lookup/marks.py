"""A mark, such as `.300`, `200 hits`, `.900 OPS` or `batting title`."""

import re
from dataclasses import replace

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.names import squash
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, HITTING, PITCHING, WINS
from trueavg.errors import UserError, quoted
from trueavg.lookup.numbers import read_average
from trueavg.lookup.stats import find_stat, is_index
from trueavg.lookup.text import tidy

_EXAMPLES = "Type one like .300, .900 OPS, 200 hits, 60 HR, 3.00 ERA or batting title."
MAX_TOTAL = 100_000
_FIGURE = re.compile(r"[0-9]*[.,]?[0-9]+ ?%?")
_HARMLESS = re.compile(
    r"\b(?:or (?:more|better|higher|above)|at least|hit(?= )|bat|reach(?:es)?|wins?(?= )|the|an?|of)\b|(?<=[0-9])\+"
)
_LESS = re.compile(r"\b(?:or )?(?:under|below|less(?: than)?|fewer(?: than)?|lower|at most|sub)\b|<")


def read_mark(text: str | float) -> Mark:
    """A float is a batting average, as the first release's buttons hold it."""
    if not isinstance(text, str):
        return Mark(Kind.RATE, AVG, round(1000 * text))
    if text.endswith(" p"):  # As `Mark.key` writes a pitcher's.
        return read_mark(text.removesuffix(" p")).for_role(Role.PITCHER)
    clean = _HARMLESS.sub(" ", re.sub(r"^wins? ([0-9]+)(?: games)?$", r"\1 w", tidy(text)))
    if re.fullmatch(r"\s*(?:[an]l )?(?:batting )?(?:title|crown|champ(?:ion(?:ship)?)?)\W*", clean):
        return Mark(Kind.TITLE)
    figures, noun = _FIGURE.findall(clean), _LESS.sub("", _FIGURE.sub("", clean)).strip(" -:?!")
    if len(figures) != 1 or clean.lstrip().startswith("-"):
        raise UserError(f"We can't read {quoted(text)} as one mark. {_EXAMPLES}")
    mark = _mark(text, figures[0].strip(), noun)
    if less := _LESS.search(clean):
        if mark.stat.form != "decimal":
            raise UserError("We give the chance of a mark or better. Leave out “under”.")
        return replace(mark, size=mark.size - mark.stat.grain * (less[0] in ("under", "below", "sub", "<")))
    return mark


def _mark(text: str, figure: str, noun: str) -> Mark:
    noun = noun or (
        "w" if re.fullmatch("[0-9]{2}", figure) else "era" if re.fullmatch(r"[2-9]\.[0-9]{2}", figure) else ""
    )
    totalled = (stat for stat in (*HITTING.values(), WINS) if squash(noun).removesuffix("s") in map(squash, stat.total))
    if figure.isdigit() and (stat := next(totalled, None)):
        if not 1 <= int(figure) <= MAX_TOTAL:
            raise UserError(f"A total must be between 1 and {MAX_TOTAL:,}. {_EXAMPLES}")
        return Mark(Kind.TOTAL, stat, int(figure))
    if is_index(noun):
        raise UserError(f"We judge all-round hitting by wOBA, not {quoted(noun)}. Type a mark like .400 wOBA.")
    try:
        stat = HITTING.get(key := find_stat(noun or AVG.key)) or PITCHING[key]
        rate = (
            round(float(figure.replace(",", ".")), 2) if stat.form == "decimal" else read_average(figure, stat.ceiling)
        )
    except ValueError:
        raise UserError(f"We can't give odds on {quoted(text)}. {_EXAMPLES}") from None
    if not 0 < round(1000 * rate) < 1000 * min(stat.ceiling, 30):
        raise UserError(f"No season can be held to {quoted(text)}. {_EXAMPLES}")
    return Mark(Kind.RATE, stat, round(1000 * rate))
