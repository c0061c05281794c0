"""A surface to draw on: shapes by matplotlib's Agg renderer, words and the PNG by Pillow.

Using the renderer without a Figure is what makes a picture take 2 ms rather than 70. Coordinates are pixels from the
top left. Text is drawn literally, so there is no mathtext to escape.
"""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import ArrayLike
from PIL import Image

from stats.arrays import Floats
from trueavg.render.pictures.style import BODY, PAPER, SMALL, STRONG, WHITE, Colour, Type, palette, word

WIDTH = 800
MARGIN, HEADING = 12, 48
_CELL = 8
Align = Literal["left", "centre", "right"]
_ALIGN: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Label:
    text: str
    type: Type
    colour: Colour
    left: float
    top: float
    right: float
    bottom: float


def _space(type_: Type) -> int:
    return round(type_.size * 0.33)


def text_width(text: str, type_: Type) -> int:
    return sum(word(part, type_).width - 4 + _space(type_) for part in text.split(" ")) - _space(type_)


def shortened(name: str, type_: Type, width: float) -> str:
    """The fullest form of a name that fits: whole, with an initial, without it, or cut."""
    first, _, rest = name.partition(" ")
    forms = [name, f"{first[:1]}. {rest}", rest] if rest else [name]
    cuts = (f"{forms[-1][:end].rstrip()}…" for end in range(len(forms[-1]), -1, -1))
    return next(form for form in chain(forms, cuts) if text_width(form, type_) <= width)


def _heading(text: str) -> Label:
    """If it is too long, its first words give way: the stat and season come last."""
    type_ = STRONG if text_width(text, STRONG) <= WIDTH - 2 * MARGIN else SMALL
    subject, colon, rest = text.rpartition(": ")
    if text_width(text, type_) > WIDTH - 2 * MARGIN:
        text = shortened(subject, type_, WIDTH - 2 * MARGIN - text_width(colon + rest, type_)) + colon + rest
    width, middle = text_width(text, type_), 8 - HEADING / 2
    return Label(
        text, type_, WHITE, (WIDTH - width) / 2, middle - type_.size / 2, (WIDTH + width) / 2, middle + type_.size / 2
    )


def _rgb(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


class Canvas:
    """`height` leaves out the heading, which sits above y = 0."""

    def __init__(self, heading: str, height: int = 440) -> None:
        self.height = height
        self.labels = [_heading(heading)]
        self._agg = RendererAgg(WIDTH, HEADING + height, 72)
        self._flip = Affine2D(np.array([[1.0, 0, 0], [0, -1, height], [0, 0, 1]]))
        self._pixels = self._agg.buffer_rgba()
        np.asarray(self._pixels).view(np.uint32).fill(np.array([*PAPER, 255], np.uint8).view(np.uint32)[0])
        self._busy = np.zeros((height // _CELL, WIDTH // _CELL), np.int64)

    def line(self, xs: ArrayLike, ys: ArrayLike, colour: Colour, width: float = 3, dash: Sequence[float] = ()) -> None:
        pen = self._agg.new_gc()
        pen.set_foreground(_rgb(colour))
        pen.set_linewidth(width)
        pen.set_capstyle("round")
        if dash:
            pen.set_dashes(0, dash)
        self._agg.draw_path(pen, Path(np.array([xs, ys], dtype=float).T), self._flip)

    def fill(self, xs: ArrayLike, ys: ArrayLike, colour: Colour, opacity: float = 1) -> None:
        pen = self._agg.new_gc()
        pen.set_linewidth(0)
        self._agg.draw_path(pen, Path(np.array([xs, ys], dtype=float).T), self._flip, (*_rgb(colour), opacity))

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self.fill([left, right, right, left], [top, top, bottom, bottom], colour)

    def bars(self, sides: Floats, tops: Floats, floor: float, colour: Colour, opacity: float = 1) -> None:
        """Bars between consecutive `sides`, as one path. Placed labels keep off them."""
        left, right, base = sides[:-1].round() + 1, sides[1:].round() - 1, np.full(len(tops), floor)
        xs, ys = np.array([left, left, right, right]).T.ravel(), np.array([base, tops, tops, base]).T.ravel()
        self.fill(xs, ys, colour, opacity)
        self.avoid(xs, ys)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.line([x, x + 0.01], [y, y + 0.01], colour, 2 * radius)

    def avoid(self, xs: ArrayLike, ys: ArrayLike) -> None:
        """Keep placed labels off this polyline where they can be."""
        points = np.array([xs, ys], dtype=float)
        along = np.concatenate(([0], np.cumsum(np.hypot(*np.diff(points)))))
        steps = np.arange(0, along[-1] + 1, _CELL)
        columns, rows = ((np.interp(steps, along, axis) // _CELL).astype(int) for axis in points)
        self._busy[rows.clip(0, len(self._busy) - 1), columns.clip(0, WIDTH // _CELL - 1)] += 1

    def text(self, x: float, y: float, text: str, colour: Colour, type_: Type = BODY, align: Align = "centre") -> Label:
        """Write `text` with its middle at height `y`, nudged inside the margins."""
        width = text_width(text, type_)
        left = min(max(x - _ALIGN[align] * width, MARGIN), WIDTH - MARGIN - width)
        label = Label(text, type_, colour, left, y - type_.size / 2, left + width, y + type_.size / 2)
        self.labels.append(label)
        rows = slice(max(int(label.top) // _CELL, 0), int(label.bottom) // _CELL + 1)
        self._busy[rows, max(int(left) // _CELL - 1, 0) : int(label.right) // _CELL + 2] = 10_000
        return label

    def place(
        self, near: Sequence[tuple[float, float]], text: str, colour: Colour, type_: Type = BODY, floor: float = 0
    ) -> Label:
        """Write `text` by one of the points, the first for choice, clear of labels and lines and above `floor`."""
        width, height = (text_width(text, type_) + 8) // _CELL + 2, type_.size // _CELL + 2
        sums = np.pad(self._busy[: int(floor or self.height) // _CELL].cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        covered = sums[height:, width:] - sums[:-height, width:] - sums[height:, :-width] + sums[:-height, :-width]
        xs = (np.arange(covered.shape[1]) + width / 2) * _CELL
        ys = (np.arange(covered.shape[0]) + height / 2) * _CELL
        x, y = np.array(near, dtype=np.float32).T[:, :, None, None]
        across = np.maximum(abs(xs - x) - width * _CELL / 2, 0) + 0.4 * abs(xs - x)
        distance = across + abs(ys[:, None] - y)
        distance[1:] += 24
        row, column = divmod(int((80 * covered + distance.min(axis=0)).argmin()), len(xs))
        return self.text(float(xs[column]), float(ys[row]), text, colour, type_)

    def png(self) -> bytes:
        image = Image.frombytes("RGB", (WIDTH, HEADING + self.height), self._pixels, "raw", "RGBX")
        for label in self.labels:
            x, y = round(label.left) - 2, HEADING + round(label.top - 0.14 * label.type.size)
            for part in label.text.split(" "):
                mask = word(part, label.type)
                image.paste(label.colour, (x, y), mask)
                x += mask.width - 4 + _space(label.type)
        file = io.BytesIO()
        image = image.quantize(palette=palette(), dither=Image.Dither.NONE)
        image.save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
        return file.getvalue()
