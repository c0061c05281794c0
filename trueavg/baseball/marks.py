"""What a season can be held to: a rate, a total or the batting title."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, HITTING, PITCHING, STATS, WINS, Stat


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
        side = " p" * (self.stat.role is Role.PITCHER and self.stat.key in HITTING)
        if self.kind is Kind.TOTAL:
            return f"{self.size} {min(self.stat.total, key=len)}{side}"
        return f"{self.value:.{2 if self.stat.form == 'decimal' else 3}f} {self.stat.key}{side}".removeprefix("0")

    @property
    def role(self) -> Role | None:
        """The one that it implies: `200 K` could be either's."""
        shared = self.stat.role is Role.HITTER and self.stat.key in PITCHING and self.kind is not Kind.TITLE
        return None if shared or self.stat is WINS else self.stat.role

    def for_role(self, role: Role) -> "Mark":
        return replace(self, stat=STATS[role].get(self.stat.key, self.stat))
