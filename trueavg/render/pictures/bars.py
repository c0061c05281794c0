"""A few chances side by side."""

from trueavg.render.charts import Bars
from trueavg.render.pictures.canvas import MARGIN, WIDTH, Canvas, shortened
from trueavg.render.pictures.style import AMBER, BLUE, BODY, GREY, GRID, SMALL, STRONG, WHITE

_STEP, _NAME_END, _START, _END = 68, 300, 316, 620
_COLOURS = {"estimate": AMBER, "rival": BLUE, "expected": GREY, "observed": WHITE}


def paint(chart: Bars) -> Canvas:
    ticked = any(bar.usual is not None for bar in chart.bars)
    canvas = Canvas(chart.heading, _STEP * len(chart.bars) + 28 + 40 * ticked)
    if ticked:
        y = canvas.height - 30.0
        canvas.box(_START, y - 14, _START + 5, y + 14, WHITE)
        canvas.text(_START + 18, y, "League average", GREY, SMALL, "left")
    for i, bar in enumerate(chart.bars):
        y, colour = 16 + _STEP * (i + 0.5), _COLOURS[bar.role]
        canvas.text(MARGIN, y, shortened(bar.label, BODY, _NAME_END - MARGIN), colour, BODY, "left")
        canvas.box(_START, y - 18, _END, y + 18, GRID)
        canvas.box(_START, y - 18, _START + (_END - _START) * min(bar.value / chart.full, 1), y + 18, colour)
        if bar.usual is not None:
            x = _START + (_END - _START) * min(bar.usual / chart.full, 1)
            canvas.box(x - 2, y - 26, x + 3, y + 26, WHITE)
        canvas.text(WIDTH, y, chart.write(bar.value), colour, STRONG, "right")
    return canvas
