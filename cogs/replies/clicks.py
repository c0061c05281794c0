"""A button's whole state, as its custom_id: `v2:audience:page:question`.

Nothing is stored, so a button works after a restart and on any shard. Posted buttons must keep decoding.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import Any, Literal, Self

import msgspec
from msgspec import structs

from trueavg.errors import UserError
from trueavg.options import Question
from trueavg.registry import HANDLERS
from trueavg.render.card import Page

_VERSION = "v2:"
"""The first release wrote no version, called Why "sceptic", and knew only hitters."""
_BLANK = re.compile(r'("(?:[^"\\]|\\.)*")|(?<=,)(?=[],])')
"""A string, to pass over, or the place of a null."""
Audience = Literal["me", "all"] | int
"""Who sees the answer: the clicker, or the channel. A user id means: replace this message, if that user clicked."""


@cache
def _decoder() -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(reduce(or_, HANDLERS))


def encode(question: Question) -> str:
    """Less the fields at the end that hold their defaults, and every null, to fit Discord's 100 characters."""
    values = msgspec.to_builtins(question)
    for value, default in zip(
        reversed(structs.astuple(question)), reversed(question.__struct_defaults__), strict=False
    ):
        if value != default:
            break
        values = values[:-1]
    return "[{}]".format(",".join("" if value is None else msgspec.json.encode(value).decode() for value in values))


def custom_id(audience: Audience, page: Page, question: Question | None = None) -> str:
    """A menu leaves the question out, and each of its entries carries one."""
    return f"{_VERSION}{audience}:{page}:{encode(question) if question else ''}"


@dataclass(frozen=True)
class Click:
    audience: Audience
    page: Page
    question: Question

    @classmethod
    def read(cls, custom_id: str, values: Sequence[str] = ()) -> Self:
        try:
            audience, page, written = custom_id.removeprefix(_VERSION).split(":", 2)
            question = _decoder().decode(_BLANK.sub(lambda found: found[1] or "null", written or "".join(values)))
            if not custom_id.startswith(_VERSION):
                page = "why" if page == "sceptic" else page
                question = structs.replace(question, role="hitter") if hasattr(question, "role") else question
            who = int(audience) if audience.isdecimal() else msgspec.convert(audience, Audience)
            return cls(who, msgspec.convert(page, Page), question)
        except (ValueError, msgspec.DecodeError):
            raise UserError("That button no longer works. Run the command again.") from None
