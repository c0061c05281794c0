"""A list of hitters, each raw rate joined to its estimate and range."""

from trueavg.render.charts import Rows
from trueavg.render.pictures.axis import Axis, ruler
from trueavg.render.pictures.canvas import MARGIN, Canvas, shortened
from trueavg.render.pictures.style import AMBER, AMBER_SHADE, BODY, GREY, GRID, SMALL, STRONG, WHITE

HEADER, FOOTER = 56, 58
NAME_END, PLOT, RAW_END, ESTIMATE_END = 228, (244, 552), 668, 788


def paint(chart: Rows) -> Canvas:
    step = 52 if len(chart.rows) > 4 else 70
    floor = HEADER + step * len(chart.rows)
    canvas = Canvas(chart.heading, floor + FOOTER)
    ranges = [row.belief.interval() for row in chart.rows]
    values = [end for ends in ranges for end in ends] + [row.observed for row in chart.rows if row.observed is not None]
    axis = Axis.around(min(values), max(values), chart.rows[0].belief.ceiling, *PLOT)
    for tick in axis.ticks(3, chart.per):
        canvas.line([axis(tick)] * 2, [HEADER, floor], GRID, 2)
    ruler(canvas, axis, floor, chart, 3)
    canvas.text(sum(PLOT) / 2, 30, "Likely range", GREY, SMALL)
    if any(row.observed is not None for row in chart.rows):
        canvas.text(RAW_END, 30, chart.observed_label, WHITE, SMALL, "right")
    canvas.text(ESTIMATE_END, 30, "True", AMBER, SMALL, "right")
    for i, (row, (low, high)) in enumerate(zip(chart.rows, ranges, strict=True)):
        y, x = HEADER + step * (i + 0.5), axis(row.belief.mean)
        canvas.text(MARGIN, y, shortened(row.name, BODY, NAME_END - MARGIN), WHITE, BODY, "left")
        canvas.box(axis(low), y - 11, axis(high), y + 11, AMBER_SHADE)
        if row.observed is not None:
            canvas.line([axis(row.observed), x], [y, y], GREY, 3)
            canvas.dot(axis(row.observed), y, 7, WHITE)
            canvas.text(RAW_END, y, chart.write(row.observed), WHITE, BODY, "right")
        canvas.dot(x, y, 10, AMBER)
        canvas.text(ESTIMATE_END, y, chart.write(row.belief.mean), AMBER, STRONG, "right")
    return canvas
