"""Mapping values to pixels, and the ruler along the bottom."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from matplotlib.ticker import MaxNLocator

from stats.arrays import Floats
from trueavg.render.charts import Chart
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

    def ticks(self, most: int = 7, per: int = 1) -> list[float]:
        values = np.divide(MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(self.low * per, self.high * per), per)
        return [float(value) for value in values if self.low - 1e-9 <= value <= self.high + 1e-9]


def ruler(canvas: Canvas, axis: Axis, y: float, chart: Chart, most: int = 7) -> None:
    canvas.line([axis.start, axis.end], [y, y], GRID, 3)
    for tick in axis.ticks(most, chart.per):
        canvas.line([axis(tick)] * 2, [y + 2, y + 9], GREY, 2)
        canvas.text(axis(tick), y + 29, chart.write(tick), GREY, SMALL)
