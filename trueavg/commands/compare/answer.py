"""/compare: which of two players is truly better."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from msgspec import structs

from stats.belief import Belief
from stats.compare import Difference
from trueavg.baseball.names import words
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import OVERALL, Stat
from trueavg.commands.compare.question import Compare
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.players import choose, search
from trueavg.lookup.seasons import season_ahead
from trueavg.lookup.stats import choose_stat, implied_role, stat_for
from trueavg.model import sides
from trueavg.model.player_season import PlayerSeason, in_season, with_record
from trueavg.model.sides import Side, full_season

_FEWEST_AHEAD = 20


@dataclass(frozen=True)
class Contest:
    """Two players in one stat."""

    stat: Stat
    sides: tuple[Side, Side]

    @classmethod
    def of(cls, stat: Stat, first: PlayerSeason, second: PlayerSeason) -> Self:
        return cls(stat, (sides.named(first, stat), sides.named(second, stat)))

    @cached_property
    def leagues(self) -> list[float] | None:
        """Each one's league's figure, if they played in different seasons or circuits."""
        subjects = [side.subject for side in self.sides if side.subject]
        apart = len({(subject.year, subject.estimates.season.circuit[0]) for subject in subjects}) == 2
        return [subject.league_level(self.stat) for subject in subjects] if apart else None

    @property
    def common_league(self) -> float | None:
        return sum(self.leagues) / 2 if self.leagues else None

    @cached_property
    def beliefs(self) -> list[Belief]:
        """Across eras, each keeps his distance from his own league, and both are moved to one halfway between."""
        beliefs, common = [side.belief for side in self.sides], self.common_league
        if not (self.leagues and common):
            return beliefs
        return [
            replace(b, mean=max(b.mean - own + common, b.mean / 10))
            for b, own in zip(beliefs, self.leagues, strict=True)
        ]

    @cached_property
    def edge(self) -> Difference:
        """How much better the first is, whichever way the stat runs."""
        return Difference(*self.beliefs[:: self.stat.good])

    @cached_property
    def chance_first_better(self) -> float:
        return self.edge.chance_above()


@dataclass(frozen=True)
class CompareAnswer:
    question: Compare
    contest: Contest
    all_round: Contest | None
    """By wOBA or ERA, for two names in another stat."""
    ahead: Contest
    """Between seasons, the coming one's. Otherwise `contest`."""

    @property
    def next_season(self) -> int | None:
        return next((s.subject.year for s in self.ahead.sides if s.subject and s.subject.source.upcoming), None)

    @property
    def trials_ahead(self) -> int:
        """What each is given from here: what is left of a season, or a whole one if that is next to nothing."""
        whole = full_season(self.contest.stat)
        gone = max(
            side.subject.estimates.so_far.progress[0] if side.subject else side.trials / whole
            for side in self.ahead.sides
        )
        left = int(round(whole / 30 * (1 - gone)) * 30 if self.contest.stat.per_out else round(whole * (1 - gone), -1))
        return left if left >= _FEWEST_AHEAD else whole

    @cached_property
    def chance_first_better_ahead(self) -> float:
        return self.ahead.edge.chance_more(self.trials_ahead)


async def answer(question: Compare, context: Context) -> CompareAnswer:
    key = choose_stat(context, question.stat)
    role = implied_role(key, question.role)
    texts, own_years = zip(*(split_off_season(text, None) for text in (question.first, question.second)), strict=True)
    years, typed = [year or question.season for year in own_years], [sides.typed(text, key, role) for text in texts]
    role = role or next((side.stat.role for side in typed if side and side.stat.per_out), None)
    names = [i for i in (0, 1) if typed[i] is None]
    found = dict(
        zip(names, await asyncio.gather(*(search(context, texts[i], years[i], role) for i in names)), strict=True)
    )
    # A menu for one name has to carry the other side too, in few characters.
    keys = [side.key if side else " ".join(words(text))[:28] for side, text in zip(typed, texts, strict=True)]
    for i, (data, match) in found.items():
        keys[i] = data.history.people.key(match.people[0]) if match.plain else keys[i]

    def asking(changed: Mapping[int, str]) -> Compare:
        first, second = (f"{changed.get(i, keys[i])} {own_years[i] or ''}".strip() for i in (0, 1))
        return Compare(first, second, key, question.season if found else None, role.value if role else None)

    def named(i: int) -> Side:
        data, match = found[i]
        return sides.named(
            with_record(data, choose(data, match, texts[i], lambda who: asking({i: who})), years[i]),
            stat_for(data.role, key),
        )

    first, second = (side or named(i) for i, side in enumerate(typed))
    if first.stat.role is not second.stat.role and any(
        each.subject and each.subject.two_way for each in (first, second)
    ):
        job = next((x.stat.role for x in (first, second) if not (x.subject and x.subject.two_way)), Role.HITTER)
        return await answer(structs.replace(question, role=job.value), context)
    if (stat := first.stat).role is not second.stat.role:
        raise UserError("One is a hitter and the other a pitcher. Try /matchup, or set role.")
    role, overall = stat.role, OVERALL[stat.role]
    contest, one, other = Contest(stat, (first, second)), first.subject, second.subject
    if one and other and (one.key, one.year) == (other.key, other.year):
        raise UserError(f"Both of those are {one.name}. Type two players, or two seasons, like Gwynn 1994.")
    all_round = Contest.of(overall, one, other) if one and other and stat.key != overall.key else None
    return CompareAnswer(asking({}), contest, all_round, contest if any(years) else _from_here(contest))


def _from_here(contest: Contest) -> Contest:
    def ahead(side: Side) -> Side | None:
        if (him := side.subject) is None:
            return side
        year = season_ahead(him.data, him.person, None)
        return sides.named(in_season(him.data, him.person, year), contest.stat) if year else None

    first, second = map(ahead, contest.sides)
    return Contest(contest.stat, (first, second)) if first and second else contest
