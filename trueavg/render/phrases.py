"""Sentences and JSON that several answers share."""

from collections.abc import Callable

from stats.belief import Belief
from stats.forecast import Finish
from trueavg.render.card import Json
from trueavg.render.numbers import average, count


def likely(belief: Belief, write: Callable[[float], str] = average) -> str:
    low, high = belief.interval()
    return f"Likely between {write(low)} and {write(high)} (95%)."


def finish_line(finish: Finish, write: Callable[[float], str] = average, unit: str = "at-bat") -> str:
    if not finish.remaining:
        return f"With no {unit}s to go, he finishes at {write(finish.mean)}."
    low, high = finish.interval()
    return (
        f"With {count(finish.remaining, unit)} to go, he finishes near {write(finish.mean)} "
        f"({write(low)} to {write(high)})."
    )


def belief_json(belief: Belief) -> Json:
    low, high = belief.interval()
    return {"estimate": belief.mean, "low": low, "high": high}


def finish_json(finish: Finish | None) -> Json | None:
    if finish is None:
        return None
    low, high = finish.interval()
    return {"remaining": finish.remaining, "estimate": finish.mean, "low": low, "high": high}
