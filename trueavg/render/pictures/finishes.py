"""The rates a hitter could end at, with those that reach the target picked out."""

import numpy as np

from trueavg.render.charts import Finishes
from trueavg.render.pictures.axis import LEFT, RIGHT, Axis, ruler
from trueavg.render.pictures.canvas import WIDTH, Canvas
from trueavg.render.pictures.style import AMBER, AMBER_SHADE, BODY, GREY, HUGE, STRONG, WHITE

TOP, FLOOR = 140, 396
_MOST_BARS = 60


def paint(chart: Finishes) -> Canvas:
    canvas, future, start, step = Canvas(chart.heading), chart.future, chart.start, chart.step
    first, last = future.interval(0.9995)
    needed, span = chart.cut, last - first + 1
    cut, mean = start + step * (needed - 0.5), start + step * future.mean
    edges = [start + step * (first - 1), start + step * (last + 1)]
    if first - span < needed < last + span:
        edges.append(cut)
    axis = Axis.around(min(edges), max(edges), start + step * len(future.pmf))

    # Bars of a whole number of successes, aligned so that none straddles the target.
    size = -(-span // _MOST_BARS)
    starts = np.arange(first - (first - needed) % size, last + 1, size)
    below = np.concatenate(([0], np.cumsum(future.pmf)))
    chances = np.diff(below[np.append(starts, starts[-1] + size).clip(0, len(below) - 1)])
    sides = axis(start + step * (np.append(starts, starts[-1] + size) - 0.5)).clip(LEFT, RIGHT)
    tops = FLOOR - (FLOOR - TOP) * chances / chances.max()
    met = (starts < needed) == chart.below
    canvas.bars(sides, np.where(met, FLOOR, tops), FLOOR, AMBER_SHADE)
    canvas.bars(sides, np.where(met, tops, FLOOR), FLOOR, AMBER)
    ruler(canvas, axis, FLOOR, chart, max(min(span, 7), 2) if step == 1 else 7)
    canvas.text(WIDTH / 2, 40, chart.headline, AMBER, HUGE)

    x, label = axis(cut), chart.target
    if LEFT <= x <= RIGHT:
        canvas.line([x, x], [FLOOR, 112], WHITE, 3, (1, 9))
        canvas.avoid([x, x], [FLOOR, 112])
        canvas.text(x, 92, label, WHITE, STRONG)
    else:
        canvas.text(x, 92, f"{label} →" if x > RIGHT else f"← {label}", WHITE, STRONG)
    middle = axis(mean)
    middle = min(middle, x - 110) if middle < x else max(middle, x + 110)  # On its own side of the target.
    canvas.place([(middle, TOP - 20)], f"We expect {chart.write(mean)}", GREY, BODY, FLOOR)
    return canvas
