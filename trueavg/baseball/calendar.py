"""Baseball's days and seasons."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

_DAY_STARTS = timedelta(hours=10)
"""After midnight UTC: the last West Coast game is over, and a game in Asia has not begun."""


def baseball_day(now: float) -> date:
    """At 02:30 UTC on May 1 it is still April 30 at the ballpark."""
    return (datetime.fromtimestamp(now, UTC) - _DAY_STARTS).date()


def last_askable(today: date) -> int:
    """From late September, fans ask about next season."""
    return today.year + ((today.month, today.day) >= (9, 25))


def start_of(day: date) -> float:
    return (datetime(day.year, day.month, day.day, tzinfo=UTC) + _DAY_STARTS).timestamp()


@dataclass(frozen=True)
class Calendar:
    """A regular season's first and last days."""

    opens: date
    closes: date
    announced: bool = True
    second_half: date | None = None
    """The day after the All-Star Game."""

    @classmethod
    def usual(cls, year: int) -> "Calendar":
        """For when MLB can't say. Wide enough to hold any recent season."""
        return cls(date(year, 3, 18), date(year, 10, 6), announced=False)

    @property
    def over_at(self) -> float:
        return start_of(self.closes + timedelta(days=1))
