"""The data that one question sees."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from stats.talent.parameters import Parameters
from stats.teams import TeamParameters
from trueavg.baseball.calendar import Calendar
from trueavg.baseball.history import History, Teams
from trueavg.baseball.roles import Role
from trueavg.baseball.season import TeamRecord
from trueavg.sources.mlb.client import LINES_FRESH, Freshness, MlbClient
from trueavg.sources.mlb.transport import SILENT


@dataclass(frozen=True, eq=False)
class Dataset:
    """For one role. It stays the same however the store is refreshed meanwhile."""

    mlb: MlbClient
    history: History
    bundled: History
    """The part of `history` that never changes."""
    parameters: Parameters
    calendars: Mapping[int, Calendar] = field(default_factory=dict)
    ages: Mapping[int, Freshness] = field(default_factory=dict)
    missing: Mapping[int, str] = field(default_factory=dict)
    """Seasons that have begun but that we lack, and why."""
    upcoming: int | None = None
    """The coming season, if we are between seasons."""
    hitting: "Dataset | None" = None
    """Beside pitching, the hitting that was loaded with it."""

    @property
    def role(self) -> Role:
        return self.history.role

    @property
    def everyone(self) -> "Dataset":
        """The hitting, which lists every player."""
        return self.hitting or self

    @property
    def pending(self) -> bool:
        """Whether a list that it should have is still on its way."""
        return SILENT in (*self.missing.values(), *(age.trouble for age in self.ages.values()))

    @property
    def overdue(self) -> bool:
        """Whether an unfinished season's list is no longer fresh, though nothing has gone wrong."""
        unfinished = (age for year, age in self.ages.items() if not self.history.seasons[year].final)
        return any(age.seconds > LINES_FRESH and not age.trouble for age in unfinished)

    def carried(self, year: int, person: int) -> Freshness | None:
        """How old his line is, if MLB's latest list lacks it and we kept an earlier one."""
        as_of = self.history.carried.get((year, person))
        return None if as_of is None else Freshness(max(self.mlb.now - as_of, 0), "MLB's latest stats lack his line")

    def calendar(self, year: int) -> Calendar:
        return self.calendars.get(year) or Calendar.usual(year)


@dataclass(frozen=True, eq=False)
class TeamDataset:
    mlb: MlbClient
    teams: Teams
    records: Mapping[int, Sequence[TeamRecord]]
    parameters: TeamParameters
    unfinished: Collection[int] = ()
    ages: Mapping[int, Freshness] = field(default_factory=dict)
    missing: Mapping[int, str] = field(default_factory=dict)
    upcoming: int | None = None
    """These three are as in a `Dataset`."""
