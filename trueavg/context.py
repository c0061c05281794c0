"""What one question is answered with."""

from dataclasses import dataclass, field

from trueavg.errors import quoted
from trueavg.sources.mlb.client import MlbClient
from trueavg.sources.store import DataStore


@dataclass(frozen=True)
class Context:
    store: DataStore
    mlb: MlbClient
    readings: list[str] = field(default_factory=list)
    """How loose text was read. The reply opens with these, and so does an error."""
    warnings: list[str] = field(default_factory=list)
    """Why the reading might be wrong. The reply ends with these, and so does an error."""

    def read_as(self, text: str, name: str) -> None:
        self.readings.append(f"Reading {quoted(text)} as {name.removesuffix('.')}.")

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)
