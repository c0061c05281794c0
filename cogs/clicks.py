"""A button's whole state, as its custom_id: `audience:page:question`.

Nothing is stored, so a button works after a restart and on any shard. Posted buttons must keep decoding.
"""

from dataclasses import dataclass
from typing import Literal, Self

import msgspec

from trueavg.errors import UserError
from trueavg.questions import Question
from trueavg.render.card import Page

Audience = Literal["me", "all"]


def encode(question: Question) -> str:
    return msgspec.json.encode(question).decode()


@dataclass(frozen=True)
class Click:
    audience: Audience
    page: Page
    question: Question

    @property
    def custom_id(self) -> str:
        return f"{self.audience}:{self.page}:{encode(self.question)}"

    @classmethod
    def read(cls, custom_id: str) -> Self:
        try:
            audience, page, question = custom_id.split(":", 2)
            return cls(
                msgspec.convert(audience, Audience),
                msgspec.convert(page, Page),
                msgspec.json.decode(question, type=Question),
            )
        except (ValueError, msgspec.DecodeError):
            raise UserError("That button no longer works. Run the command again.") from None
