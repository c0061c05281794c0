"""What one question is answered with."""

from dataclasses import dataclass, field, replace

from trueavg.errors import quoted
from trueavg.sources.mlb.client import MlbClient
from trueavg.sources.store import DataStore


@dataclass(frozen=True)
class Context:
    store: DataStore
    mlb: MlbClient
    readings: list[str] = field(default_factory=list)
    """How loose text was read. The reply opens with these, and so does an error."""
    warnings: dict[str, str] = field(default_factory=dict)
    """Why the reading might be wrong, each with its cause. The footer ends with these, and so does an error."""

    def strictly(self) -> "Context":
        """For figures that go into a button for good, or decide an argument: no copy will do but a fresh one."""
        return replace(self, mlb=replace(self.mlb, strict=True))

    def read_as(self, text: str, name: str) -> None:
        self.readings.append(f"Reading {quoted(text)} as {name.removesuffix('.')}.")

    def warnings_after(self, text: str) -> list[str]:
        """As sentences, less any cause that `text` has already given."""
        return [f"{what}." if cause in text else f"{what}: {cause}." for what, cause in self.warnings.items()]
