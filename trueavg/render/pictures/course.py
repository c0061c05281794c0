"""A season game by game: the raw rate swinging, and the estimate's band steady."""

import numpy as np

from trueavg.render.charts import Course
from trueavg.render.pictures.axis import Axis
from trueavg.render.pictures.canvas import HEADING, WIDTH, Canvas, text_width
from trueavg.render.pictures.style import AMBER, AMBER_SHADE, GREY, GRID, PAPER, SMALL, STRONG, WHITE

LEFT, RIGHT, TOP, FLOOR = 104, 680, 68, 424
_WILD_GAMES = 4
"""The first games' raw rate may run off the picture rather than flatten the rest."""


def paint(chart: Course) -> Canvas:
    canvas, now = Canvas(chart.heading, 472), len(chart.estimates) - 1
    low, high = (chart.estimates - 1.96 * chart.spreads).clip(0), chart.estimates + 1.96 * chart.spreads
    values = np.concatenate([low, high, chart.observed[min(_WILD_GAMES, now) :].clip(0, 3 * high.max())])
    up = Axis.around(np.nanmin(values), np.nanmax(values), np.inf, FLOOR, TOP)
    xs = np.linspace(LEFT, RIGHT, len(chart.observed))
    known, raw = xs[: now + 1], up(chart.observed)

    if chart.highlight:
        canvas.box(xs[now - chart.highlight], 0, xs[now], FLOOR, GRID)
    canvas.fill([*known, *known[::-1]], [*up(low), *up(high)[::-1]], AMBER_SHADE)
    for tick in up.ticks(5):
        canvas.line([LEFT, RIGHT], [up(tick)] * 2, GRID, 2)
        canvas.text(LEFT - 10, up(tick), chart.write(tick), GREY, SMALL, "right")
    canvas.line(xs[now:], raw[now:], GREY, 3, (2, 8))
    canvas.line(known, raw[: now + 1], WHITE, 3)
    canvas.line(known, up(chart.estimates), AMBER, 6)
    canvas.box(0, -HEADING, WIDTH, TOP - 12, PAPER)
    canvas.box(0, FLOOR + 2, WIDTH, canvas.height, PAPER)
    canvas.avoid(known, up(chart.estimates))
    if (drawn := ~np.isnan(raw)).any():
        canvas.avoid(xs[drawn], raw[drawn].clip(TOP, FLOOR))

    key = canvas.text(LEFT, 28, "So far", WHITE, STRONG, "left")
    canvas.text(key.right + 32, 28, "True, with likely range", AMBER, STRONG, "left")
    if chart.highlight:
        canvas.text(max(xs[now], 740), 28, f"Last {chart.highlight}", GREY, STRONG, "right")
    edge = float(WIDTH)
    for game, month in reversed(chart.months):  # From the right, so that a few days of March give way to April.
        if xs[game] + text_width(month, SMALL) + 12 <= edge:
            canvas.line([xs[game]] * 2, [FLOOR + 2, FLOOR + 12], GREY, 2)
            edge = canvas.text(xs[game], FLOOR + 32, month, GREY, SMALL, "left").left

    ends = [(now, chart.estimates[now], AMBER), (now, chart.observed[now], WHITE)]
    if len(xs) > now + 1:
        ends.append((-1, chart.observed[-1], GREY))
    for game, value, colour in (end for end in ends if not np.isnan(end[1])):
        canvas.dot(xs[game], up(value), 8, colour)
        canvas.place([(xs[game] + 56, up(value))], chart.write(value), colour, STRONG, FLOOR + 16)
    return canvas
