"""Mapping values to pixels, and the ruler along the bottom."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from matplotlib.ticker import MaxNLocator

from stats.arrays import Floats
from trueavg.render.pictures.canvas import Canvas
from trueavg.render.pictures.style import GREY, GRID, SMALL

LEFT, RIGHT = 28, 772
_Value = TypeVar("_Value", float, Floats)


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    start: float = LEFT
    end: float = RIGHT

    @classmethod
    def around(cls, low: float, high: float, ceiling: float, start: float = LEFT, end: float = RIGHT) -> "Axis":
        """A little more than low..high, within what the stat allows, and wide enough for ticks that differ."""
        pad = max(0.04 * (high - low), 0.01 - (high - low) / 2)
        return cls(max(low - pad, 0), min(high + pad, ceiling), start, end)

    def __call__(self, value: _Value) -> _Value:
        return self.start + (value - self.low) * ((self.end - self.start) / (self.high - self.low))

    def ticks(self, most: int = 7) -> list[float]:
        values = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(self.low, self.high)
        return [float(value) for value in values if self.low - 1e-9 <= value <= self.high + 1e-9]


def ruler(canvas: Canvas, axis: Axis, y: float, write: Callable[[float], str], most: int = 7) -> None:
    canvas.line([axis.start, axis.end], [y, y], GRID, 3)
    for tick in axis.ticks(most):
        canvas.line([axis(tick)] * 2, [y + 2, y + 9], GREY, 2)
        canvas.text(axis(tick), y + 29, write(tick), GREY, SMALL)
