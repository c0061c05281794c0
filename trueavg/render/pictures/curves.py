"""Beliefs as curves, each labelled where it is."""

from dataclasses import dataclass

import numpy as np

from stats.arrays import Floats
from stats.belief import Belief
from trueavg.render.charts import Curve, Curves
from trueavg.render.pictures.axis import LEFT, RIGHT, Axis, ruler
from trueavg.render.pictures.canvas import WIDTH, Canvas, shortened, text_width
from trueavg.render.pictures.style import (
    AMBER,
    AMBER_SHADE,
    BLUE,
    BLUE_SHADE,
    BODY,
    GREY,
    HUGE,
    SMALL,
    STRONG,
    WHITE,
    Colour,
)

TOP, FLOOR = 112, 396
_CROWD = 52
"""The height of the strip of other players, between the curves and the ruler."""
_STROKES: dict[str, tuple[Colour, tuple[float, ...]]] = {"expected": (GREY, (10, 10)), "observed": (WHITE, ())}
_GRID = np.linspace(0, 1, 80)


@dataclass(frozen=True)
class _Trace:
    xs: Floats
    ys: Floats
    peak: float


def paint(chart: Curves) -> Canvas:
    strip = _CROWD * (chart.crowd is not None)
    canvas, axis = Canvas(chart.heading, 440 + strip), _window(chart)
    lead, *others = chart.curves
    rivals = [curve for curve in others if curve.role == "rival"]
    lesser = [curve for curve in others if curve.role != "rival"]
    peak = max(_trace(curve.belief, axis).peak for curve in (lead, *rivals))
    main = _trace(lead.belief, axis, peak, 1)
    traces = [_trace(curve.belief, axis, peak, 0.8) for curve in lesser]

    _shade(canvas, axis, lead.belief, main, AMBER_SHADE)
    if chart.crowd is not None:
        _crowd(canvas, axis, chart.crowd, chart.crowd_label)
    for rival in rivals:
        trace = _trace(rival.belief, axis, peak, 1)
        _shade(canvas, axis, rival.belief, trace, BLUE_SHADE, 0.7)
        _stroke(canvas, axis, rival.belief, trace, BLUE)
    ruler(canvas, axis, FLOOR + strip, chart)
    for curve, trace in zip(lesser, traces, strict=True):
        colour, dash = _STROKES[curve.role]
        canvas.line(trace.xs, trace.ys, colour, 3.5, dash)
        canvas.avoid(trace.xs, trace.ys)
    _stroke(canvas, axis, lead.belief, main, AMBER)

    if rivals:
        _pair(canvas, axis, [(lead, AMBER), (rivals[0], BLUE)], chart)
    else:
        _headline(canvas, axis(lead.belief.mean), lead, chart)
    if chart.observed is not None:
        _mark(canvas, axis, chart.observed, f"{chart.write(chart.observed)} {chart.observed_label}")
    for curve, trace in zip(lesser, traces, strict=True):
        _name(canvas, curve.label, trace, _STROKES[curve.role][0])
    return canvas


def _window(chart: Curves) -> Axis:
    """Fit the estimate, the prior's centre, and the observed rate unless that would squeeze the estimate flat."""
    lead = chart.curves[0].belief
    edges = [
        curve.belief.mean + side * 3.4 * min(curve.belief.sd, np.inf if curve.role == "rival" else 1.5 * lead.sd)
        for curve in chart.curves
        for side in (-1, 1)
        if curve.role != "observed" and (curve.role != "expected" or chart.crowd is None)
    ]
    if chart.crowd is not None and len(chart.crowd):
        edges += [chart.crowd.min(), chart.crowd.max()]
    if chart.observed is not None and abs(chart.observed - lead.mean) < 1.6 * (max(edges) - min(edges)):
        edges += [chart.observed - 1.5 * lead.sd, chart.observed + 1.5 * lead.sd]
    return Axis.around(min(edges), max(edges), lead.ceiling)


def _crowd(canvas: Canvas, axis: Axis, values: Floats, label: str) -> None:
    """Its label goes on whichever side has more room."""
    counts, edges = np.histogram(values, 40, (axis.low, axis.high))
    base, tallest = FLOOR + _CROWD, max(int(counts.max()), 1)
    canvas.bars(axis(edges), base - np.ceil((_CROWD - 12) * counts / tallest + (counts > 0)), base, GREY, 0.55)
    if axis(np.median(values)) < WIDTH / 2 if len(values) else True:
        canvas.text(RIGHT, FLOOR + 24, f"← {label}", GREY, SMALL, "right")
    else:
        canvas.text(LEFT, FLOOR + 24, f"{label} →", GREY, SMALL, "left")


def _trace(belief: Belief, axis: Axis, highest: float = 1, cap: float = 1) -> _Trace:
    """A curve keeps its true height next to the `highest` density, within bounds that leave them all readable."""
    low, high = max(axis.low, belief.mean - 4.5 * belief.sd), min(axis.high, belief.mean + 5 * belief.sd)
    if low >= high:
        return _Trace(np.array([axis.start, axis.end]), np.full(2, float(FLOOR)), 0)
    values = low + (high - low) * _GRID
    density = belief.pdf(values)
    peak = max(float(density[1:-1].max()), 1e-300)
    height = min(max(peak / highest, 0.22), cap)
    return _Trace(axis(values), FLOOR - (FLOOR - TOP) * height * np.minimum(density, peak) / peak, peak)


def _shade(canvas: Canvas, axis: Axis, belief: Belief, trace: _Trace, colour: Colour, opacity: float = 1) -> None:
    low, high = (min(max(axis(end), LEFT), RIGHT) for end in belief.interval())
    xs = np.concatenate(([low], trace.xs[(trace.xs > low) & (trace.xs < high)], [high]))
    canvas.fill([low, *xs, high], [FLOOR, *np.interp(xs, trace.xs, trace.ys), FLOOR], colour, opacity)


def _stroke(canvas: Canvas, axis: Axis, belief: Belief, trace: _Trace, colour: Colour) -> None:
    x = axis(belief.mean)
    y = float(np.interp(x, trace.xs, trace.ys))
    canvas.line([x, x], [FLOOR, y], colour, 2)
    canvas.line(trace.xs, trace.ys, colour, 6)
    canvas.dot(x, y, 9, colour)
    canvas.avoid(trace.xs, trace.ys)
    canvas.avoid([x, x], [FLOOR, y])


def _headline(canvas: Canvas, x: float, lead: Curve, chart: Curves) -> None:
    low, high = lead.belief.interval()
    number, span = chart.write(lead.belief.mean), f"likely {chart.write(low)} to {chart.write(high)}"
    label = shortened(lead.label, STRONG, 520)
    width = text_width(number, HUGE) + 12 + text_width(label, STRONG)
    half = max(width, text_width(span, BODY)) / 2
    x = min(max(x, LEFT + half), RIGHT - half)
    figure = canvas.text(x - width / 2, 38, number, AMBER, HUGE, "left")
    canvas.text(figure.right + 12, 45, label, AMBER, STRONG, "left")
    canvas.text(x, 82, span, AMBER)


def _pair(canvas: Canvas, axis: Axis, sides: list[tuple[Curve, Colour]], chart: Curves) -> None:
    """Each name over its own peak, pushed apart just enough."""
    sides = sorted(sides, key=lambda side: side[0].belief.mean)
    names = [shortened(curve.label, STRONG, WIDTH / 2 - 2 * LEFT) for curve, _ in sides]
    left, right = (max(text_width(name, STRONG), 160) / 2 + 14 for name in names)
    low, high = (axis(curve.belief.mean) for curve, _ in sides)
    meet = min(max((low + high) / 2, 2 * left), WIDTH - 2 * right)
    xs = max(min(low, meet - left), left), min(max(high, meet + right), WIDTH - right)
    for (curve, colour), name, x in zip(sides, names, xs, strict=True):
        canvas.text(x, 28, name, colour, STRONG)
        canvas.text(x, 72, chart.write(curve.belief.mean), colour, HUGE)


def _mark(canvas: Canvas, axis: Axis, value: float, label: str) -> None:
    """A pin at the observed rate, or an arrow towards it when it lies off the picture."""
    if not axis.low <= value <= axis.high:
        edge, label = (0, f"← {label}") if value < axis.low else (WIDTH, f"{label} →")
        canvas.place([(edge, TOP + 30)], label, WHITE, STRONG, FLOOR)
        return
    x = axis(value)
    placed = canvas.place([(x, TOP + 24)], label, WHITE, STRONG, FLOOR)
    xs, ys = [x, x], [FLOOR, placed.bottom + 8]
    if not placed.left - 8 < x < placed.right + 8:
        middle = (placed.top + placed.bottom) / 2
        xs, ys = [x, x, placed.left - 8 if x < placed.left else placed.right + 8], [FLOOR, middle, middle]
    canvas.line(xs, ys, WHITE, 3, (1, 9))
    canvas.dot(x, FLOOR, 8, WHITE)
    canvas.avoid(xs, ys)


def _name(canvas: Canvas, label: str, trace: _Trace, colour: Colour) -> None:
    upper = np.flatnonzero(FLOOR - trace.ys >= 0.6 * (FLOOR - trace.ys.min()))
    points = [(trace.xs[i], trace.ys[i] - 20) for i in (trace.ys.argmin(), upper[0], upper[-1])]
    canvas.place(points, label, colour, floor=FLOOR)
