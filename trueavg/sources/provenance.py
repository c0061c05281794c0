"""Where a season's numbers came from and how old they are, for a reply to say."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from trueavg.sources.dataset import Dataset, TeamDataset
from trueavg.sources.mlb.client import Freshness


@dataclass(frozen=True)
class Provenance:
    year: int
    final: bool
    age: Freshness | None
    """None for bundled seasons."""
    known_through: int
    """The last season behind the prior."""
    wanted: int | None = None
    reason: str = ""
    """A later season that should have been used, and why it wasn't."""
    stale: tuple[tuple[int, Freshness], ...] = ()
    """Other league-wide stats behind the answer that could not be refreshed, by season."""

    upcoming: bool = False

    def with_newer(self, age: Freshness) -> "Provenance":
        """For when his line comes from a game log or a feed, and the league's stats are only the background."""
        background = ((self.year, self.age),) if self.age and self.age.trouble and not self.final else ()
        return replace(self, age=age, stale=self.stale + background)


def provenance(data: Dataset, year: int, chosen: bool) -> Provenance:
    history = data.history
    final, known = year in history.seasons and history.seasons[year].final, history.known_before(year)
    wanted = _wanted(data.missing, year, chosen)
    stale = tuple((old, age) for old, age in data.ages.items() if old < year and not history.seasons[old].final)
    return Provenance(
        year, final, data.ages.get(year), known, wanted, data.missing.get(wanted or 0, ""), stale, year == data.upcoming
    )


def team_provenance(data: TeamDataset, year: int, chosen: bool) -> Provenance:
    known = min([year, *data.missing]) - 1
    wanted = _wanted(data.missing, year, chosen)
    final, reason = year in data.records and year not in data.unfinished, data.missing.get(wanted or 0, "")
    return Provenance(year, final, data.ages.get(year), known, wanted, reason, upcoming=year == data.upcoming)


def _wanted(missing: Iterable[int], year: int, chosen: bool) -> int | None:
    """The latest missing season that bears on `year`. Later ones do only if the fan didn't choose it."""
    return max((late for late in missing if late < year or not chosen), default=None)
