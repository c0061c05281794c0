"""A player's season game by game, from his game log."""

import asyncio
from bisect import bisect_right
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from stats.arrays import Floats
from trueavg.baseball.box import outcomes
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.baseball.stats import Stat
from trueavg.errors import NoData, UserError
from trueavg.model.estimates import Estimates
from trueavg.model.player_season import PlayerSeason
from trueavg.sources.mlb.client import Freshness
from trueavg.sources.mlb.merge import anonymous
from trueavg.sources.store import DataStore


@dataclass(frozen=True, eq=False)
class Games:
    path: Estimates
    """A row before his first game, then one after each game up to `through`."""
    days: list[date]
    totals: Floats
    """His running outcomes in the same way, but to the end of the log."""
    through: date | None
    age: Freshness
    league_known: bool

    @property
    def played(self) -> int:
        return len(self.path.counts) - 1

    def course(self, stat: Stat) -> tuple[Floats, Floats, Floats]:
        """After each number of games: his raw figure (NaN before a trial), our estimate, and its standard deviation."""
        path, observed = self.path, np.where(stat.trials(self.totals) > 0, stat.rate(self.totals), np.nan)
        spreads = np.sqrt(path.bunching(stat) * stat.noise(path.now) / path.strengths(stat, stat.trials(path.counts)))
        return observed, stat.rate(path.now), spreads


async def games(store: DataStore, subject: PlayerSeason, through: date | None) -> Games:
    data, year = subject.data, subject.year
    calendar = data.calendar(year)
    if through and through > data.mlb.today:
        raise UserError(f"{through:%B} {through.day}, {through.year} hasn't happened yet. Type an earlier date.")
    try:
        mlb_id = await store.mlb_id(data, subject.person, year)
        fetched, league = await asyncio.gather(
            data.mlb.game_log(mlb_id, year, calendar, subject.role), _league(subject, through)
        )
    except NoData as error:
        raise NoData(
            f"We can't get his games: {error.reason}",
            "Type his hits and at_bats instead." if subject.role is Role.HITTER else "Try again later.",
        ) from None
    log = fetched.value
    if not log.days:
        raise UserError(f"MLB lists no games for {subject.name} in {year}. Ask about his whole season instead.")
    played = bisect_right(log.days, through) if through else len(log.days)
    if not played:
        raise UserError(f"His first game of {year} was on {log.days[0]:%B} {log.days[0].day}. Type that date or later.")

    # The league's totals are known only at the end, so earlier days get a share of them by the calendar.
    days = np.array([day.toordinal() for day in log.days[:played]])
    start = min(log.days[0], calendar.opens).toordinal() - 1
    end = max(log.days[played - 1], min(through or data.mlb.today, calendar.closes)).toordinal()
    elapsed = np.concatenate(([0], (days[:-1] - start) / (end - start), [1]))
    totals = log.totals()
    path = subject.estimates.with_lines(totals[: played + 1], league, elapsed).worked_out()
    return Games(path, log.days, outcomes(totals), through, data.mlb.age(fetched), league is not None)


async def _league(subject: PlayerSeason, through: date | None) -> Season | None:
    """The league as it stood then. Without it the estimate leans on last season's, and never on later games."""
    data, year = subject.data, subject.year
    whole = data.history.seasons.get(year)
    if through is None or through >= min(data.mlb.today, data.calendar(year).closes):
        return whole
    try:
        listed = (await data.mlb.league(year, data.calendar(year), subject.role, through)).value
    except NoData:
        return None
    then, circuit = anonymous(listed, year, data.history.teams), subject.estimates.season.circuit[0]
    return replace(then, circuit=np.full_like(then.circuit, circuit)) if circuit else then
