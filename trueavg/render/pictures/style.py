"""Colours and type. Sizes are pixels of an 800-pixel picture, which a phone shows at a little under half size."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

# Amber, blue and grey stay apart under each kind of colour blindness. Channels are multiples of 4, which Pillow's
# palette lookup reproduces exactly.
PAPER: Colour = (24, 28, 36)
GRID: Colour = (56, 64, 76)
GREY: Colour = (164, 172, 188)
WHITE: Colour = (240, 244, 248)
AMBER: Colour = (252, 184, 56)
AMBER_SHADE: Colour = (104, 80, 44)
BLUE: Colour = (96, 184, 252)
BLUE_SHADE: Colour = (44, 80, 112)


@dataclass(frozen=True)
class Type:
    size: int
    bold: bool = False


SMALL, BODY, STRONG, HUGE = Type(24), Type(27), Type(27, bold=True), Type(46, bold=True)


@cache
def palette() -> Image.Image:
    """Each ink blended into each ground, for smooth edges. A palette PNG encodes eight times faster than RGB."""
    grounds, inks = (PAPER, GRID, AMBER_SHADE, BLUE_SHADE), (GREY, WHITE, AMBER, BLUE)
    pairs = [(ground, ink, 16 if ground == PAPER else 9) for ground in grounds for ink in inks]
    pairs += [(ground, other, 6) for i, ground in enumerate(grounds) for other in grounds[i + 1 :]]
    colours = np.unique(np.concatenate([np.linspace(*pair) for pair in pairs]).round().astype(np.uint8), axis=0)
    image = Image.new("P", (1, 1))
    image.putpalette(colours.tobytes())
    return image


@cache
def _font(type_: Type) -> ImageFont.FreeTypeFont:
    path = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf" if type_.bold else "DejaVuSans.ttf")
    return ImageFont.truetype(path, type_.size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _letter(letter: str, type_: Type) -> Image.Image:
    """As a mask, with a margin of 2 pixels each side. Setting letters is the slow part of writing."""
    font = _font(type_)
    mask = Image.new("L", (round(font.getlength(letter)) + 4, round(type_.size * 1.3)))
    ImageDraw.Draw(mask).text((2, type_.size), letter, fill=255, font=font, anchor="ls")
    return mask


@lru_cache(maxsize=1024)
def word(text: str, type_: Type) -> Image.Image:
    """A word as a mask, with the same margin."""
    letters = [_letter(letter, type_) for letter in text]
    starts = list(accumulate((letter.width - 4 for letter in letters), initial=0))
    mask = Image.new("L", (starts[-1] + 4, round(type_.size * 1.3)))
    for letter, start in zip(letters, starts, strict=False):
        mask.paste(255, (start, 0), letter)
    return mask
