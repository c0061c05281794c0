"""The two sides of a plate appearance. Both meet the same outcomes, so one model serves them."""

from enum import StrEnum


class Role(StrEnum):
    HITTER = "hitter"
    PITCHER = "pitcher"

    @property
    def group(self) -> str:
        """As MLB's requests name it."""
        return "hitting" if self is Role.HITTER else "pitching"

    @property
    def other(self) -> "Role":
        return Role.PITCHER if self is Role.HITTER else Role.HITTER
