"""Matching MLB's players to Lahman's, by birth date and name. A miss makes a rookie; a wrong match makes a stranger."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz.distance import OSA

from trueavg.baseball.history import History
from trueavg.baseball.names import fold, squash, without_suffix, words
from trueavg.sources.mlb import schema

_CERTAIN, _SAME_BIRTHDAY, _SAME_NAME = 3, 2, 1


def birth_number(person: schema.Person) -> int:
    born = person.birth_date
    return 10_000 * born.year + 100 * born.month + born.day if born else 0


class Joiner:
    def __init__(self, bundle: History) -> None:
        self._bundle = bundle
        self._best = lru_cache(maxsize=8192)(self._find)

    def join(self, people: Iterable[schema.Person]) -> dict[int, int]:
        """Lahman's person for each MLB id that has one. No two get the same: the surer claim wins."""
        claims: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for player in people:
            if found := self._best(player.full_name, player.first_name, birth_number(player), self._is_new(player)):
                claims[found[1]].append((found[0], player.id))
        ranked = {person: sorted(set(rivals), reverse=True) for person, rivals in claims.items()}
        return {r[0][1]: person for person, r in ranked.items() if len(r) == 1 or r[0][0] > r[1][0]}

    def _is_new(self, player: schema.Person) -> bool | None:
        return player.mlb_debut_date.year > self._bundle.last_year if player.mlb_debut_date else None

    @cached_property
    def _squashed(self) -> np.ndarray[tuple[int], np.dtype[np.bytes_]]:
        people = self._bundle.people
        names = fold("\n".join(map(str.__add__, people.first, people.last)))
        return np.array(names.replace(" ", "").split("\n"), np.bytes_)

    def _find(self, full_name: str, legal_first: str, born: int, new: bool | None) -> tuple[int, int] | None:
        """(How sure, who), if exactly one person fits best."""
        people, parts = self._bundle.people, without_suffix(full_name)[0]
        if not parts:
            return None
        name, fits = "".join(parts), []
        for person in np.flatnonzero(people.born == born).tolist() if born else []:
            first, last = squash(people.first[person]), "".join(without_suffix(people.last[person])[0])
            firsts = {first, *words(people.given[person])}
            same_first = any(a[:3] == b[:3] for a in firsts for b in (parts[0], *words(legal_first)))
            same_last = last in name.removeprefix(parts[0]) or parts[-1] in last or OSA.distance(parts[-1], last) <= 1
            if name == first + last:
                fits.append((_CERTAIN, person))
            # A twin shares the birthday and the last name, so a nickname counts only if he is known to be no newcomer.
            elif not new and same_last and (same_first or new is False):
                fits.append((_SAME_BIRTHDAY, person))
        if not fits and not new:
            namesakes = np.flatnonzero(self._squashed == name.encode()).tolist()
            fits = [(_SAME_NAME, person) for person in namesakes if self._could_be(person, born, new)]
        fits.sort(reverse=True)
        return fits[0] if len(fits) == 1 or (fits and fits[0][0] > fits[1][0]) else None

    def _could_be(self, person: int, born: int, new: bool | None) -> bool:
        """The two sources disagree on a few birth dates, in one part. A list of stats gives no birth date at all."""
        if not born:
            return bool(self._bundle.careers.last_year[person] >= self._bundle.last_year - 1)
        his = int(self._bundle.people.born[person])
        same = sum(his // unit % size == born // unit % size for unit, size in ((10_000, 10_000), (100, 100), (1, 100)))
        return same == 2 and abs(his // 10_000 - born // 10_000) <= (3 if new is False else 0)
