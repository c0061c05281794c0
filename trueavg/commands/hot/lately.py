"""/hot days: everyone's line over the last days."""

from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from stats.arrays import Ints
from trueavg.baseball.box import Box, Column
from trueavg.baseball.calendar import Calendar
from trueavg.baseball.history import People
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.errors import NoData, UserError
from trueavg.lookup.seasons import require_season
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import Freshness, MlbClient, start
from trueavg.sources.mlb.merge import anonymous


@dataclass(frozen=True, eq=False)
class Lately:
    first: date
    last: date
    lines: Season
    """Its players go by MLB id."""
    age: Freshness

    def of(self, people: People, rows: Ints) -> Box:
        """Each person's line, which may be empty."""
        found, listed = self.lines.find(np.array([people.mlb_ids.get(person, -1) for person in rows.tolist()]))
        boxes = np.zeros((len(rows), len(Column)), np.int16)
        boxes[listed] = self.lines.box[found[listed]]
        return boxes


def _window(calendar: Calendar, today: date, days: int) -> tuple[date, date]:
    """Today is one of the days. Once a season is over, they are its last."""
    last = min(today, calendar.closes)
    return last - timedelta(days=days - 1), last


async def lately(data: Dataset, year: int, days: int) -> Lately:
    if year <= data.bundled.last_year:
        require_season(data, max(data.missing, default=year), "Leave out days.")
        raise UserError(f"The last days are for seasons after {data.bundled.last_year}. Leave out days or the season.")
    first, last = _window(data.calendar(year), data.mlb.today, days)
    try:
        fetched = await data.mlb.league(year, data.calendar(year), data.role, last, first)
    except NoData as error:
        raise NoData(f"We can't get the last days: {error.reason}", "Leave out days.") from None
    return Lately(first, last, anonymous(fetched.value, year, data.history.teams), data.mlb.age(fetched))


async def send_ahead(mlb: MlbClient, role: Role, days: int) -> None:
    """So that this season's last days travel with the league's lists."""
    calendar = await mlb.ahead.calendar(mlb.today.year)
    first, last = _window(calendar, mlb.today, days)
    if calendar.opens <= last:
        await start(mlb.ahead.league(mlb.today.year, calendar, role, last, first))
