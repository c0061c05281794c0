"""The rates a hitter could end at, with those that reach the target picked out."""

import numpy as np

from trueavg.render.charts import Finishes
from trueavg.render.pictures.axis import LEFT, RIGHT, Axis, ruler
from trueavg.render.pictures.canvas import WIDTH, Canvas
from trueavg.render.pictures.style import AMBER, BLUE_SHADE, BODY, GREY, HUGE, SMALL, STRONG, WHITE

TOP, FLOOR = 140, 396
_MOST_BARS = 60


def paint(chart: Finishes) -> Canvas:
    canvas, finish, target = Canvas(), chart.finish, chart.target / 1000
    first, last = finish.future.interval(0.9995)
    needed, span = finish.needed(chart.target), last - first + 1
    cut = finish.rate(needed - 0.5)
    edges = [finish.rate(first - 1), finish.rate(last + 1)]
    if first - span < needed < last + span:
        edges.append(cut)
    axis = Axis.around(min(edges), max(edges), 1)

    # Bars of a whole number of hits, aligned so that none straddles the target.
    size = -(-span // _MOST_BARS)
    starts = np.arange(first - (first - needed) % size, last + 1, size)
    below = np.concatenate(([0], np.cumsum(finish.future.pmf)))
    chances = np.diff(below[np.append(starts, starts[-1] + size).clip(0, len(below) - 1)])
    sides = axis((finish.successes + np.append(starts, starts[-1] + size) - 0.5) / finish.total).clip(LEFT, RIGHT)
    tops = FLOOR - (FLOOR - TOP) * chances / chances.max()
    canvas.bars(sides, np.where(starts < needed, tops, FLOOR), FLOOR, BLUE_SHADE)
    canvas.bars(sides, np.where(starts >= needed, tops, FLOOR), FLOOR, AMBER)
    ruler(canvas, axis, FLOOR, chart.write)
    canvas.text(WIDTH / 2, FLOOR + 62, chart.axis, GREY, SMALL)
    canvas.text(WIDTH / 2, 40, chart.headline, AMBER, HUGE)

    x, label = axis(cut), f"{chart.write(target)} or better"
    if LEFT <= x <= RIGHT:
        canvas.line([x, x], [FLOOR, 112], WHITE, 3, (1, 9))
        canvas.avoid([x, x], [FLOOR, 112])
        canvas.text(x, 92, label, WHITE, STRONG)
    else:
        canvas.text(x, 92, f"{label} →" if x > RIGHT else f"← {label}", WHITE, STRONG)
    middle = axis(finish.mean)
    middle = min(middle, x - 110) if middle < x else max(middle, x + 110)  # On its own side of the target.
    canvas.place([(middle, TOP - 20)], f"Expected {chart.write(finish.mean)}", GREY, BODY, FLOOR)
    return canvas
