"""Which words of a sentence may be players' names."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from trueavg.baseball.clubs import Club
from trueavg.baseball.history import History
from trueavg.lookup.directory import KNOWN
from trueavg.lookup.players import directory
from trueavg.lookup.spellings import Texts

_STAR, _REGULAR, _RARE_FIRST_NAME = 9000, 200, 4
"""A star's fame, a regular's recent trips, and the most who may share a first name that stands alone."""
_UNLIKE_A_WORD = 7


@dataclass(frozen=True)
class Vocabulary:
    """Every name is squashed."""

    whole_names: set[str]
    """Names and nicknames of those whom a fan might mention, for several words of a sentence."""
    standings: dict[str, int]
    """For one word: 2 if it is a regular's or a star's name, and 1 if a known player's."""
    first_names: set[str]
    casual: set[str]
    """Regulars' first names and nicknames, and other players' long last names: these count only if used as a name."""


@lru_cache(maxsize=2)
def vocabulary(history: History) -> Vocabulary:
    known = directory(history)
    names, standings = known.names, dict.fromkeys(known.nicknames, 1)
    fame, current = known.fame[names.person], known.recent[names.person] >= _REGULAR
    firsts, bearers = np.unique(names.first, return_counts=True)
    stars = current & (fame >= _STAR)
    for level, column in (
        (1, names.last[fame >= KNOWN]),
        (1, names.first[stars]),
        (2, names.last[current | (fame >= _STAR)]),
        (2, names.first[stars & np.isin(names.first, firsts[bearers <= _RARE_FIRST_NAME])]),
    ):
        standings |= dict.fromkeys(_words(column), level)
    whole = _words(names.full[(fame >= KNOWN / 10) | history.careers.active[names.person]])
    prospects = history.extras.by_name if history.extras else ()
    long_words = (word for word in standings if len(word) > 7)
    casual = {nickname for nickname, people in known.nicknames.items() if known.recent[people].max() >= _REGULAR}
    rare = history.careers.active[names.person] & (np.strings.str_len(names.last) >= _UNLIKE_A_WORD)
    casual |= {*_words(names.first[current]), *_words(names.last[rare])}
    return Vocabulary({*whole, *known.nicknames, *prospects, *long_words}, standings, {*_words(firsts)}, casual)


@lru_cache(maxsize=2)
def teammates(history: History, club: Club) -> dict[str, int]:
    """Whom a club's own fans mean by a first or last name. One of two who share it must have played far more."""
    known, careers = directory(history), history.careers
    rows = [row for row, team in enumerate(history.teams.rows) if team.franchise == club.franchise]
    playing = careers.active & np.isin(careers.known_for, rows) & (known.recent >= _REGULAR / 2)
    bearers = defaultdict[str, set[int]](set)
    for column in (known.names.first, known.names.last):
        his = playing[known.names.person]
        for word, person in zip(_words(column[his]), known.names.person[his].tolist(), strict=True):
            bearers[word].add(person)
    ranked = {word: sorted(people, key=lambda person: -known.recent[person]) for word, people in bearers.items()}
    return {
        word: best for word, (best, *rest) in ranked.items() if (3 * known.recent[rest] <= known.recent[best]).all()
    }


def _words(column: Texts) -> list[str]:
    return list(map(bytes.decode, column.tolist()))
