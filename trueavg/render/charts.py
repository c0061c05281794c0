"""What a picture shows, as cheap data. `pictures` draws these; text-only replies never import it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from stats.belief import Belief
from stats.counts import Floats
from stats.forecast import Finish

Role = Literal["estimate", "rival", "prior", "data"]


@dataclass(frozen=True)
class Chart:
    alt: str
    write: Callable[[float], str]
    """How the axis writes a value."""


@dataclass(frozen=True)
class Curve:
    belief: Belief
    label: str
    role: Role


@dataclass(frozen=True)
class Curves(Chart):
    """Beliefs over one axis. The first curve is the estimate."""

    curves: tuple[Curve, ...]
    axis: str
    observed: float | None = None
    observed_label: str = "so far"
    crowd: Floats | None = None
    """Other hitters' estimates, drawn behind."""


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
    """Every rate he could end at, with those that reach the target picked out."""

    finish: Finish
    target: int
    headline: str
    axis: str
