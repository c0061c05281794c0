"""/hot days: everyone's line over the last days."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from stats.arrays import Ints
from trueavg.baseball.box import NO_LINE, Box
from trueavg.baseball.calendar import Calendar
from trueavg.errors import NoData, UserError
from trueavg.lookup.seasons import require_season
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb import lines
from trueavg.sources.mlb.client import Freshness


@dataclass(frozen=True, eq=False)
class Lately:
    first: date
    last: date
    boxes: dict[int, Sequence[int]]
    """By person."""
    age: Freshness

    def of(self, people: Ints) -> Box:
        return np.array([self.boxes.get(person, NO_LINE) for person in people.tolist()], np.int16)


def window(calendar: Calendar, today: date, days: int) -> tuple[date, date]:
    """Today is one of the days. Once a season is over, they are its last."""
    last = min(today, calendar.closes)
    return last - timedelta(days=days - 1), last


async def lately(data: Dataset, year: int, days: int) -> Lately:
    if year <= data.bundled.last_year:
        require_season(data, max(data.missing, default=year), "Leave out days.")
        raise UserError(f"The last days are for seasons after {data.bundled.last_year}. Leave out days or the season.")
    first, last = window(data.calendar(year), data.mlb.today, days)
    try:
        fetched = await data.mlb.league(year, data.calendar(year), data.role, last, first)
    except NoData as error:
        raise NoData(f"We can't get the last days: {error.reason}", "Leave out days.") from None
    known = data.history.people.by_mlb_id
    boxes = {known[i]: box for i, box in lines.boxes(fetched.value, data.role).items() if i in known}
    return Lately(first, last, boxes, data.mlb.age(fetched))
