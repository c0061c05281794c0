"""What a season can be held to: a rate, a total or the batting title."""

from dataclasses import dataclass
from enum import Enum, auto

from trueavg.baseball.stats import AVG, Stat


class Kind(Enum):
    RATE = auto()
    TOTAL = auto()
    TITLE = auto()


@dataclass(frozen=True)
class Mark:
    kind: Kind
    stat: Stat = AVG
    size: int = 0
    """A count, or a rate in thousandths."""

    @property
    def value(self) -> float:
        return self.size if self.kind is Kind.TOTAL else self.size / 1000

    @property
    def key(self) -> str:
        """What a button carries. `read_mark` reads it back."""
        if self.kind is Kind.TITLE:
            return "title"
        if self.kind is Kind.TOTAL:
            return f"{self.size} {min(self.stat.total, key=len)}"
        return f"{self.value:.3f} {self.stat.key}".removeprefix("0")
