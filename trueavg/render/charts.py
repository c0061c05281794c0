"""What a picture shows, as cheap data. `pictures` draws these; text-only replies never import it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from stats.arrays import Floats
from stats.belief import Belief
from stats.counts import Counts

Ink = Literal["estimate", "rival", "expected", "observed"]
"""Each has one colour in every picture: amber, blue, dashed grey and white."""


@dataclass(frozen=True)
class Chart:
    heading: str
    """Whose it is, the stat and the season."""
    alt: str
    write: Callable[[float], str]
    """How the axis writes a value."""
    per: int = field(default=1, kw_only=True)
    """What `write` multiplies by, as it does a winning rate by a season's games. Ticks are round in those units."""


@dataclass(frozen=True)
class Curve:
    belief: Belief
    label: str
    role: Ink


@dataclass(frozen=True)
class Curves(Chart):
    """Beliefs over one axis. The first curve is the estimate."""

    curves: tuple[Curve, ...]
    observed: float | None = None
    observed_label: str = "so far"
    crowd: Floats | None = None
    """Other players' estimates, drawn in a strip below."""
    crowd_label: str = ""


@dataclass(frozen=True)
class Row:
    name: str
    observed: float | None
    belief: Belief


@dataclass(frozen=True)
class Rows(Chart):
    """Each hitter's raw rate joined to his estimate and its range."""

    rows: tuple[Row, ...]
    observed_label: str


@dataclass(frozen=True)
class Course(Chart):
    """A season game by game. Entry i is after i games, so `observed` starts with NaN."""

    observed: Floats
    """It may run on past the estimates, to show what came afterwards."""
    estimates: Floats
    spreads: Floats
    months: tuple[tuple[int, str], ...]
    """The game at which each month starts."""
    highlight: int | None
    """How many of the latest games to pick out."""


@dataclass(frozen=True)
class Finishes(Chart):
    """Every figure he could end at, with those that reach the target picked out."""

    future: Counts
    start: float
    step: float
    """With k more successes he ends at `start + k * step`."""
    cut: int
    below: bool
    """The target is met from `cut` more successes up, or else by staying below that."""
    target: str
    headline: str


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    role: Ink
    usual: float | None = None
    """The league's, drawn as a tick."""


@dataclass(frozen=True)
class Bars(Chart):
    """A few chances or shares, each written as `write` gives it."""

    bars: tuple[Bar, ...]
    full: float = 1
    """The value that fills the width."""
