"""/compare: which of two hitters is truly better."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from stats.belief import Belief
from stats.compare import Difference
from trueavg.baseball.names import words
from trueavg.baseball.stats import WOBA, Stat
from trueavg.commands.compare.question import Compare
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.players import choose, search
from trueavg.lookup.seasons import season_ahead
from trueavg.lookup.stats import choose_stat
from trueavg.model import hitters
from trueavg.model.hitters import SEASON_AT_BATS, Hitter
from trueavg.model.player_season import PlayerSeason, in_season, with_record

_FEWEST_AHEAD = 20


@dataclass(frozen=True)
class Contest:
    """Two hitters in one stat."""

    stat: Stat
    sides: tuple[Hitter, Hitter]

    @classmethod
    def of(cls, stat: Stat, first: PlayerSeason, second: PlayerSeason) -> Self:
        return cls(stat, (hitters.named(first, stat), hitters.named(second, stat)))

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
    """By wOBA, for two names in another stat."""
    ahead: Contest
    """Between seasons, the coming one's. Otherwise `contest`."""

    @property
    def next_season(self) -> int | None:
        return next((s.subject.year for s in self.ahead.sides if s.subject and s.subject.source.upcoming), None)

    @property
    def trials_ahead(self) -> int:
        """What each is given from here: what is left of a season, or a whole one if that is next to nothing."""
        gone = max(
            hitter.subject.estimates.so_far.progress[0] if hitter.subject else hitter.trials / SEASON_AT_BATS
            for hitter in self.ahead.sides
        )
        left = int(round(SEASON_AT_BATS * (1 - gone), -1))
        return left if left >= _FEWEST_AHEAD else SEASON_AT_BATS

    @cached_property
    def chance_first_better_ahead(self) -> float:
        return self.ahead.edge.chance_more(self.trials_ahead)


async def answer(question: Compare, context: Context) -> CompareAnswer:
    stat = choose_stat(context, question.stat)
    texts, own_years = zip(*(split_off_season(text, None) for text in (question.first, question.second)), strict=True)
    years, typed = [year or question.season for year in own_years], [hitters.typed(text, stat) for text in texts]
    found = {i: await search(context, texts[i], years[i]) for i in (0, 1) if typed[i] is None}
    # A menu for one name has to carry the other side too, in few characters.
    keys = [side.key if side else " ".join(words(text))[:36] for side, text in zip(typed, texts, strict=True)]
    for i, (data, match) in found.items():
        keys[i] = data.history.people.key(match.people[0]) if match.plain else keys[i]

    def asking(changed: Mapping[int, str]) -> Compare:
        first, second = (f"{changed.get(i, keys[i])} {own_years[i] or ''}".strip() for i in (0, 1))
        return Compare(first, second, stat.key, question.season if found else None)

    def hitter(i: int) -> Hitter:
        data, match = found[i]
        return hitters.named(
            with_record(data, choose(data, match, texts[i], lambda key: asking({i: key})), years[i]), stat
        )

    first, second = (side or hitter(i) for i, side in enumerate(typed))
    contest, one, other = Contest(stat, (first, second)), first.subject, second.subject
    if one and other and (one.key, one.year) == (other.key, other.year):
        raise UserError(f"Both of those are {one.name}. Type two hitters, or two seasons, like Gwynn 1994.")
    all_round = Contest.of(WOBA, one, other) if one and other and stat.key != WOBA.key else None
    return CompareAnswer(asking({}), contest, all_round, contest if any(years) else _from_here(contest))


def _from_here(contest: Contest) -> Contest:
    def ahead(side: Hitter) -> Hitter | None:
        if (him := side.subject) is None:
            return side
        year = season_ahead(him.data, him.person, None)
        return hitters.named(in_season(him.data, him.person, year), contest.stat) if year else None

    first, second = map(ahead, contest.sides)
    return Contest(contest.stat, (first, second)) if first and second else contest
