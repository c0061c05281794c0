"""What a picture shows, as cheap data. `pictures` draws these; text-only replies never import it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from stats.belief import Belief

Role = Literal["estimate", "prior", "data"]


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
