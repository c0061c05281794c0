"""One player's line in one stat, with what we expected and what we now believe."""

from dataclasses import dataclass

from stats.belief import Belief
from trueavg.baseball.box import Box, Column
from trueavg.baseball.history import History
from trueavg.baseball.stats import Stat
from trueavg.model.estimates import Estimates


@dataclass(frozen=True)
class Identity:
    name: str
    key: str
    lahman_id: str | None
    mlb_id: int | None
    team: str | None


@dataclass(frozen=True, eq=False)
class Judgement:
    who: Identity
    year: int
    stat: Stat
    box: Box
    successes: float
    trials: int
    """The stat's own line, which for batting average is the hits and at-bats."""
    expected: Belief
    believed: Belief

    @property
    def hits(self) -> int:
        return int(self.box[Column.H])

    @property
    def at_bats(self) -> int:
        return int(self.box[Column.AB])

    @property
    def observed(self) -> float | None:
        return self.stat.of_line(self.successes, self.trials)


def judge(history: History, estimates: Estimates, stat: Stat) -> list[Judgement]:
    people, season = history.people, estimates.season
    teams = [team.abbreviation if team else None for team in map(history.teams.get, season.team.tolist())]
    identities = [
        Identity(people.name(person), people.key(person), people.lahman_id(person), people.mlb_ids.get(person), team)
        for person, team in zip(season.person.tolist(), teams, strict=True)
    ]
    rows = zip(
        identities, season.box, estimates.counts, estimates.expected(stat), estimates.believed(stat), strict=True
    )
    return [
        Judgement(who, season.year, stat, box, *stat.line(counts), expected, believed)
        for who, box, counts, expected, believed in rows
    ]
