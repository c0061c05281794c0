"""Finding a player by what a fan typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from stats.counts import Floats
from stats.outcomes import Flags
from trueavg.sources.clubs import team_tags
from trueavg.sources.history import History, People
from trueavg.sources.names import fold, without_suffix
from trueavg.sources.season import Ints, Position

MAX_CHOICES = 25
_PLAINLY = 5
"""How many times likelier than the next a player must be for us to answer without asking."""
_KNOWN = 2000
"""The fame below which a misspelling is offered, not assumed: it may be the right spelling of someone we lack."""
_GENERATION = 160_000
"""Sixteen years, in `People.born`'s form."""
_NICKNAMES = {
    "Kiké Hernández": "hernaen02",
    "Mike Stanton": "stantmi03",
    "Vladdy Guerrero": "guerrvl02",
    "A Rod": "rodrial01",
    "J Rod": "rodriju01",
    "Big Papi": "ortizda01",
    "Big Dumper": "raleica01",
    "Miggy Cabrera": "cabremi01",
    "PCA": "crowape01",
}
Texts = NDArray[np.bytes_]


@dataclass(frozen=True)
class Match:
    people: list[int]
    """Likeliest first."""
    plain: bool
    """Whether the first is plainly meant."""
    exact: bool


@dataclass(frozen=True, eq=False)
class _Spellings:
    """A row for each way a person is known. All but `spaced` are squashed."""

    person: Ints
    first: Texts
    last: Texts
    full: Texts
    reversed: Texts
    formal: Texts
    spaced: Texts

    @classmethod
    def of(cls, people: Ints, first: Sequence[str], last: Sequence[str], given: Sequence[str]) -> "_Spellings":
        def folded(names: Sequence[str]) -> list[str]:
            return fold("\n".join(names)).split("\n")

        firsts, lasts = folded(first), folded(last)
        one, two = (np.array([name.replace(" ", "") for name in names], np.bytes_) for names in (firsts, lasts))
        formal = np.array([name.partition(" ")[0] for name in folded(given)], np.bytes_)
        spaced = np.array([f" {a} {b}" for a, b in zip(firsts, lasts, strict=True)], np.bytes_)
        add = np.strings.add
        return cls(people, one, two, add(one, two), add(two, one), add(formal, two), spaced)


@cache
def _bundled(people: People) -> _Spellings:
    return _Spellings.of(np.arange(len(people.last)), people.first, people.last, people.given)


class Directory:
    def __init__(self, history: History, bundled: People) -> None:
        self._history = history
        named = [(history.people.with_key(key), name) for name, key in _NICKNAMES.items()]
        named += history.people.mlb_names.items()
        parts = [without_suffix(name)[0] or [""] for _, name in named]
        first, last = [name[0] for name in parts], [" ".join(name[1:]) for name in parts]
        more = _Spellings.of(np.array([person for person, _ in named]), first, last, first)
        columns = ([getattr(part, field.name) for part in (_bundled(bundled), more)] for field in fields(more))
        self._names = _Spellings(*map(np.concatenate, columns))
        careers = history.careers
        era = np.interp(careers.last_year, [1900, 2000], [0.4, 1])
        hitter = careers.position != Position.PITCHER
        newcomer = hitter & (careers.first_year == history.last_year)
        career = careers.plate_appearances * era * (1 + careers.recent / 60)
        self._fame = (1 + career + 10 * careers.recent + 2000 * newcomer) * (0.05 + hitter)

    def label(self, person: int) -> str:
        """`Aaron Judge (NYY, 2016–2025)`. `find` reads this back."""
        careers = self._history.careers
        first, last, team = careers.first_year[person], careers.last_year[person], self._team(person)
        tags = ["pitcher" * int(careers.position[person] == Position.PITCHER), team]
        years = f"{first}–{last}" if last > first else str(first)
        return f"{self._history.people.name(person)} ({', '.join(filter(None, [*tags, years]))})"

    def suggest(self, text: str) -> list[int]:
        """Players whose names start as typed, current regulars first."""
        parts, _ = without_suffix(text.partition("(")[0])
        typed, names = "".join(parts).encode(), self._names
        starts = self._words_start_with(parts)
        for column in (names.full, names.last, names.formal):
            starts |= np.strings.startswith(column, typed)
        fits = starts * (1.0 + self._history.careers.recent[names.person]) if starts.any() else self._misspelt(typed, 1)
        return self._ranked(fits)[0][:MAX_CHOICES]

    def find(self, text: str, year: int | None = None) -> Match:
        if (person := self._history.people.with_key(text.strip().lower())) is not None:
            return Match([person], plain=True, exact=True)
        name, _, hints = text.partition("(")
        parts, suffix = without_suffix(name)
        if not parts:
            return Match([], plain=False, exact=False)
        typed, names = "".join(parts).encode(), self._names
        without_initials = "".join([parts[0], *(part for part in parts[1:-1] if len(part) > 1), parts[-1]]).encode()

        whole = 1.0 * ((names.full == typed) | (names.reversed == typed) | (names.full == without_initials))
        formal = (names.formal == typed) * (0.01 if whole.any() else 1)
        fits = np.maximum.reduce([whole, names.last == typed, formal, 0.05 * (names.first == typed)])
        exact, trusted = bool(fits.any()), True
        if not exact:
            fits = self._shortened(parts)
        if not fits.any() and len(parts) > 1 and (team := team_tags(parts[-1])):
            return self.find(f"{' '.join(parts[:-1])} {suffix or ''} ({team})", year)
        if not fits.any():
            fits = self._misspelt(typed, 0)
        if not fits.any():
            fits, trusted = self._misspelt(typed, 1), False

        people, odds = self._ranked(fits)
        people = self._narrowed(people, suffix, hints, year)
        if not people:
            return Match([], plain=False, exact=False)
        plain = len(people) == 1 or odds[people[0]] >= _PLAINLY * odds[people[1]]
        if len(people) > 1 and self._same_name(people[0], people[1]):
            playing = [
                self._was_hitting(person, year or self._history.careers.last_year[people[0]]) for person in people
            ]
            current = self._history.careers.recent[people[0]] > 0
            # Two hitters of one name in one season are a tie, however much better known one is.
            plain = not (playing[0] and playing[1]) and (plain or (current and not any(playing[1:])))
        plain &= trusted and (exact or bool(self._fame[people[0]] >= _KNOWN))
        return Match(people[:MAX_CHOICES], bool(plain), exact)

    def _team(self, person: int) -> str:
        team = self._history.teams.get(self._history.careers.known_for[person])
        return team.abbreviation if team else ""

    def _ranked(self, fits: Floats) -> tuple[list[int], Floats]:
        odds, rows = np.zeros(len(self._fame)), np.flatnonzero(fits)
        np.maximum.at(odds, self._names.person[rows], fits[rows])
        odds *= self._fame
        people = np.flatnonzero(odds)
        return people[np.argsort(-odds[people])][:400].tolist(), odds

    def _words_start_with(self, parts: list[str]) -> Flags:
        starts = np.ones(len(self._names.person), bool)
        for part in parts[:4]:
            starts &= np.strings.find(self._names.spaced, f" {part}".encode()) >= 0
        return starts

    def _shortened(self, parts: list[str]) -> Floats:
        """`vlad guerrero`, `a judge`, `judge a`, `elly de la`, `goldsch`."""
        names, starts = self._names, np.strings.startswith
        if len(parts) == 1:
            return np.asarray(self._words_start_with(parts) & (len(parts[0]) >= 4), float)
        fits = self._words_start_with(parts) & (names.last == parts[-1].encode())  # Shoeless Joe Jackson.
        for cut in range(1, min(len(parts), 4)):
            head, tail = "".join(parts[:cut]).encode(), "".join(parts[cut:]).encode()
            fits |= (names.last == tail) & (starts(names.first, head) | starts(names.formal, head))
            fits |= (names.last == head) & starts(names.first, tail)
            fits |= (names.first == head) & starts(names.last, tail)
        return np.asarray(fits, float)

    def _misspelt(self, typed: bytes, slack: int) -> Floats:
        """Names a slip or two away. Each further slip makes one twenty times less likely."""
        allowed, names = (len(typed) >= 5) + (len(typed) >= 11) + slack * (len(typed) >= 7), self._names
        fits = np.zeros(len(names.person))
        for column in (names.full, names.reversed, names.last):
            rows = np.flatnonzero(abs(np.strings.str_len(column) - len(typed)) <= allowed)
            slips = process.cdist([typed], column[rows].tolist(), scorer=OSA.distance, score_cutoff=allowed)[0]
            near = slips <= allowed
            fits[rows[near]] = np.maximum(fits[rows[near]], 0.05 ** slips[near])
        return fits

    def _narrowed(self, people: list[int], suffix: str | None, hints: str, year: int | None) -> list[int]:
        """Apply each clue that leaves someone."""
        history, careers = self._history, self._history.careers
        clues = []
        if debut := re.search("[0-9]{4}", hints):
            clues.append({person for person in people if careers.first_year[person] == int(debut[0])})
        if hints:
            tags = set(fold(hints).split())
            clues.append({person for person in people if self._team(person).lower() in tags})
        if suffix:
            born, names = history.people.born, {p: (history.people.first[p], history.people.last[p]) for p in people}
            pairs = [(a, b) for a in people for b in people if names[a] == names[b] and born[a] - born[b] > _GENERATION]
            listed = {person for person in people if without_suffix(history.people.name(person))[1] == suffix}
            clues.append(listed | {pair[suffix == "sr"] for pair in pairs})
        if year:
            last = np.where(careers.last_year[people] == history.last_year, year, careers.last_year[people])
            clues.append(set(np.array(people)[(careers.first_year[people] <= year) & (year <= last)].tolist()))
        for clue in clues:
            people = [person for person in people if person in clue] or people
        return people

    def _same_name(self, one: int, other: int) -> bool:
        name = self._history.people.name
        return without_suffix(name(one))[0] == without_suffix(name(other))[0]

    def _was_hitting(self, person: int, year: int) -> bool:
        careers = self._history.careers
        spans = careers.first_year[person] <= year <= careers.last_year[person]
        return bool(spans and careers.position[person] != Position.PITCHER)
