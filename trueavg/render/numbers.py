"""How numbers are written."""

import re
from collections.abc import Mapping
from datetime import date
from math import floor


def points(value: float) -> int:
    """Thousandths, with a half rounded up as box scores do: .2995 is .300."""
    return floor(value * 1000 + 0.5 + 1e-9)


def decimal(value: float) -> str:
    """As ERA and WHIP are written."""
    return f"{floor(value * 100 + 0.5 + 1e-9) / 100:.2f}"


def innings(outs: int) -> str:
    return f"{outs // 3:,}" + f".{outs % 3}" * bool(outs % 3)


def rounded_to_gap(steps: Mapping[str, float], end: float, start: float, grain: int = 1) -> dict[str, float]:
    """Steps as printed, which add up to the gap as printed. Those nearest to rounding the other way give.

    `grain` is the thousandths in the last printed digit.
    """
    result = {name: points(value / grain) for name, value in steps.items()}
    while short := points(end / grain) - points(start / grain) - sum(result.values()):
        step = 1 if short > 0 else -1
        result[max(filter(steps.get, steps), key=lambda name: step * (1000 * steps[name] / grain - result[name]))] += (
            step
        )
    return {name: grain * size / 1000 for name, size in result.items()}


def average(value: float) -> str:
    return f"{points(value) / 1000:.3f}".removeprefix("0")


def rate(value: float) -> str:
    """A stat that fans quote as a percentage."""
    return f"{points(value) / 10:.1f}%"


def ago(seconds: float) -> str:
    for size, unit in ((86_400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= size * (1 if unit == "minute" else 2):
            return f"{count(seconds // size, unit)} ago"
    return "just now" if seconds < 3 else f"{count(seconds, 'second')} ago"


def day(value: date) -> str:
    return f"{value:%B} {value.day}"


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def percent(value: float) -> str:
    """A chance or a share. Something uncertain is never 0% or 100%."""
    if value < 0.01:
        return "under 1%"
    return "over 99%" if value > 0.99 else f"{value:.0%}"


def odds(chance: float) -> str:
    """A chance where the small ones matter: 39%, 1.8%, about 1 in 1,750."""
    if chance < 1e-6:
        return "less than 1 in a million"
    if chance < 0.01:
        return f"about 1 in {about(1 / chance, 3)}"
    return f"{chance:.1%}" if chance < 0.0995 else percent(chance)


def chance(value: float) -> str:
    """`odds` as a phrase that can stand alone."""
    text = odds(value)
    return f"{text} chance" if text.endswith("%") else text


def about(value: float, digits: int = 2) -> str:
    """A large count, to a few significant digits."""
    return f"{float(f'{value:.{digits}g}'):,.0f}"


def count(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun if round(number) == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """Also for "ball in play" and "time on base"."""
    return re.sub(r"(?= (?:in|on) |$)", "s", noun, count=1)


def line(hits: int, at_bats: int) -> str:
    return f"{hits:,}-for-{at_bats:,}"


def line_with_average(hits: int, at_bats: int) -> str:
    return line(hits, at_bats) + (f" ({average(hits / at_bats)})" if at_bats else "")


def a(number: str) -> str:
    """The number with its article: a .273, an .812, an 18.0%."""
    return f"an {number}" if number.startswith(("8", ".8", "11.", "18.", "11%", "18%")) else f"a {number}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
