"""Charts to PNG. Importing this loads matplotlib, so the terminal does it only for --plot."""

from collections.abc import Callable
from typing import Any

from trueavg.render.charts import Bars, Chart, Course, Curves, Finishes, Rows
from trueavg.render.pictures import bars, course, curves, finishes, rows
from trueavg.render.pictures.canvas import Canvas

_PAINTERS: dict[type[Chart], Callable[[Any], Canvas]] = {
    Curves: curves.paint,
    Rows: rows.paint,
    Course: course.paint,
    Finishes: finishes.paint,
    Bars: bars.paint,
}


def paint(chart: Chart) -> Canvas:
    return _PAINTERS[type(chart)](chart)


def png(chart: Chart) -> bytes:
    return paint(chart).png()
