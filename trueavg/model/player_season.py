"""One player in one season, with the model's estimate of him."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from stats.arrays import Floats
from stats.belief import Belief
from trueavg.baseball.box import NO_LINE, hits_and_at_bats
from trueavg.baseball.history import Team
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season, plays_both_ways
from trueavg.baseball.stats import Stat
from trueavg.errors import UserError
from trueavg.lookup.seasons import season_played
from trueavg.model.estimates import Estimates
from trueavg.model.league import league, on_todays_teams
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.game_day import GameDay
from trueavg.sources.provenance import Provenance, provenance


@dataclass(frozen=True, eq=False)
class PlayerSeason:
    data: Dataset
    person: int
    estimates: Estimates
    """A single row: his own."""
    chosen: bool = True
    """Whether the fan named the season."""

    @property
    def year(self) -> int:
        return self.estimates.season.year

    @property
    def role(self) -> Role:
        return self.estimates.season.role

    @property
    def name(self) -> str:
        return self.data.history.people.name(self.person)

    @property
    def key(self) -> str:
        return self.data.history.people.key(self.person)

    @property
    def team(self) -> Team | None:
        return self.data.history.teams.get(self.estimates.season.team[0])

    @property
    def hand(self) -> str:
        return str(self.data.history.people.hands(self.role, self.estimates.season.person)[0])

    @property
    def counts(self) -> Floats:
        return np.asarray(self.estimates.counts[0])

    @cached_property
    def source(self) -> Provenance:
        whole = provenance(self.data, self.year, self.chosen or not self.data.history.careers.active[self.person])
        age = self.data.carried(self.year, self.person)
        return replace(whole, age=age, final=False) if age else whole

    @property
    def hits_and_at_bats(self) -> tuple[int, int]:
        return hits_and_at_bats(self.estimates.season.box[0])

    def line(self, stat: Stat) -> tuple[float, int]:
        """His successes and trials. Refuses a stat that went unrecorded."""
        if not stat.knowable(self.estimates.season.unrecorded[0]):
            what = "strikeouts" if self.role is Role.HITTER else "home runs"
            raise UserError(f"{self.name}'s {what} weren't recorded in {self.year}, so there is no {stat.name}.")
        return stat.line(self.counts)

    @property
    def lahman_id(self) -> str | None:
        return self.data.history.people.lahman_id(self.person)

    @property
    def debut(self) -> int:
        return int(self.data.everyone.history.careers.first_year[self.person])

    @property
    def mlb_id(self) -> int | None:
        return self.data.history.people.mlb_ids.get(self.person)

    @property
    def team_id(self) -> int | None:
        """MLB's id for his team's franchise, if that still exists."""
        return self.data.history.teams.mlb_ids.get(self.team.franchise) if self.team else None

    def during(self, game: GameDay) -> "PlayerSeason":
        """With his line as of this moment in `game`."""
        box = game.season(self.mlb_id or 0, self.estimates.season.box[0], self.role)
        league = self.data.history.seasons.get(self.year)
        return replace(self, estimates=self.estimates.with_lines(box[None], league, np.ones(1)))

    @property
    def two_way(self) -> bool:
        """Whether both roles were his job that season."""
        seasons = (
            history.seasons.get(self.year)
            for history in (self.data.everyone.history, self.data.bundled.of(Role.PITCHER))
        )
        hitting, pitching = (
            s.position[row] if s and (row := s.row(self.person)) is not None else None for s in seasons
        )
        return plays_both_ways(hitting, pitching)

    def league_level(self, stat: Stat) -> float:
        """What position players did in his league that season, or are expected to do."""
        return float(self.estimates.league_levels(stat)[0])

    def belief(self, stat: Stat) -> Belief:
        return self.estimates.believed(stat)[0]


def in_season(data: Dataset, person: int, year: int, chosen: bool = True) -> PlayerSeason:
    """With no row in that season he gets an empty line, with his latest team and position."""
    history = data.history
    if year in history.seasons or year == data.upcoming:
        everyone = league(data, year, regulars=True)
        if (row := everyone.season.row(person)) is not None:
            return PlayerSeason(data, person, everyone.take(np.array([row])), chosen)
    if (season := history.seasons.get(year)) and (row := season.row(person)) is not None:
        return PlayerSeason(data, person, Estimates.of(history, season, np.array([row]), data.parameters), chosen)
    played = (s for y, s in reversed(list(history.seasons.items())) if y <= year and s.row(person) is not None)
    last = next(played)
    his = last.take(last.find(np.array([person]))[0])
    team = int((on_todays_teams(history, his.team) if year > history.bundled_through else his.team)[0])
    empty = Season.of(year, False, history.role, {person: (NO_LINE, int(his.position[0]), team)})
    return PlayerSeason(data, person, Estimates.of(history, empty, np.array([0]), data.parameters), chosen)


def with_record(data: Dataset, person: int, year: int | None) -> PlayerSeason:
    """His real line in `year`, or by default in the current season or his last."""
    return in_season(data, person, season_played(data, person, year), year is not None)
