"""/compare: which of two hitters is truly better."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from stats.compare import Difference
from trueavg.baseball.names import words
from trueavg.baseball.stats import Stat
from trueavg.commands.compare.question import Compare
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.players import choose, search
from trueavg.lookup.stats import find_stat
from trueavg.model import hitters
from trueavg.model.hitters import SEASON_AT_BATS, Hitter
from trueavg.model.player_season import with_record

_FEWEST_AHEAD = 20


@dataclass(frozen=True)
class CompareAnswer:
    question: Compare
    stat: Stat
    first: Hitter
    second: Hitter

    @cached_property
    def edge(self) -> Difference:
        """How much better the first is, whichever way the stat runs."""
        return Difference(*(self.first.belief, self.second.belief)[:: self.stat.good])

    @cached_property
    def chance_first_better(self) -> float:
        return self.edge.chance_above()

    @property
    def ahead(self) -> int:
        """The trials each is given from here: what is left of a season, or a whole one if that is next to nothing."""
        gone = max(
            hitter.subject.estimates.so_far.progress[0] if hitter.subject else hitter.trials / SEASON_AT_BATS
            for hitter in (self.first, self.second)
        )
        left = int(round(SEASON_AT_BATS * (1 - gone), -1))
        return left if left >= _FEWEST_AHEAD else SEASON_AT_BATS

    @cached_property
    def chance_first_better_ahead(self) -> float:
        return self.edge.chance_more(self.ahead)


async def answer(question: Compare, context: Context) -> CompareAnswer:
    stat, year = find_stat(question.stat), question.season
    texts = [question.first, question.second]
    sides = [hitters.typed(text, stat) for text in texts]
    found = {i: await search(context, texts[i], year) for i, side in enumerate(sides) if side is None}
    # A menu for one name has to carry the other side too, in few characters.
    keys = [side.key if side else " ".join(words(text))[:40] for side, text in zip(sides, texts, strict=True)]
    for i, (data, match) in found.items():
        keys[i] = data.history.people.key(match.people[0]) if match.plain else keys[i]
    pinned = Compare(keys[0], keys[1], stat.key, year if found else None)

    def hitter(i: int) -> Hitter:
        data, match = found[i]
        field = ("first", "second")[i]
        person = choose(data, match, texts[i], lambda key: structs.replace(pinned, **{field: key}))
        return hitters.named(with_record(data, person, year), stat)

    first, second = (side or hitter(i) for i, side in enumerate(sides))
    if first.subject and first.key == second.key:
        raise UserError(f"Both of those are {first.subject.name}. Type two different hitters.")
    return CompareAnswer(pinned, stat, first, second)
