"""Finding a player by what a fan typed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from rapidfuzz.distance import OSA

from stats.arrays import Floats
from trueavg.baseball.clubs import Club
from trueavg.baseball.history import History, People
from trueavg.baseball.names import SENIOR, squash, without_suffix, words
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position
from trueavg.lookup.spellings import Spellings
from trueavg.lookup.teams import split_off_club

MAX_CHOICES = 25
_PLAINLY = 5
"""How many times likelier than the next a player must be for us to answer without asking."""
KNOWN = 2000
"""The fame below which a guess is offered, not assumed: it may be the right spelling of someone we lack."""
_COMMON_SURNAME = 10
"""Once this many players have had a surname, a first name that is one letter off may well be another man's."""
_PITCHERS_SEASON = 150
"""The plate appearances that would make a hitter as well known as a season makes a reliever."""


@dataclass(frozen=True)
class Match:
    people: list[int]
    """Likeliest first."""
    plain: bool = False
    """Whether the first is plainly meant."""
    exact: bool = False
    """Whether the text is a name or nickname of theirs, as opposed to something near one."""
    renamed: bool = False
    """Whether the first one's own name differs from the text, so that the fan must be told."""


@cache
def _spellings(people: People) -> Spellings:
    return Spellings.of(range(len(people.last)), people.first, people.last, people.given)


def _nickname_key(text: str) -> str:
    return "".join(words(text)).removeprefix("the") if words(text)[:1] == ["the"] else squash(text)


class Directory:
    """Exact names come first, and a guess is made only when nobody has one."""

    def __init__(self, history: History, bundled: People, nicknames: Iterable[tuple[str, str]]) -> None:
        """`nicknames` pairs each with a Lahman id."""
        self.history = history
        listed = [name.partition(" ") for name in history.people.mlb_names.values()]
        first, last = [name[0] for name in listed], [name[2] for name in listed]
        self.names = _spellings(bundled).joined(Spellings.of(list(history.people.mlb_names), first, last, first))
        self.nicknames: Mapping[str, list[int]] = defaultdict(list)
        for nickname, key in nicknames:
            if (person := history.people.with_key(key)) is not None:
                self.nicknames[_nickname_key(nickname)].append(person)

        careers = history.careers
        pitcher = careers.position == Position.PITCHER
        mound = history.of(Role.PITCHER).careers  # The bundle's, so later seasons count as a reliever's.
        faced, lately = (
            np.pad(0.6 * each, (0, len(pitcher) - len(each))) for each in (mound.plate_appearances, mound.recent)
        )
        played = np.where(pitcher, np.maximum(faced, _PITCHERS_SEASON * careers.seasons), careers.plate_appearances)
        recent = np.where(pitcher, np.maximum(lately, _PITCHERS_SEASON * careers.active), careers.recent)
        era = np.interp(careers.last_year, [1900, 2000], [0.4, 1])
        newcomer = ~pitcher & (careers.first_year == history.last_year)
        self.recent = recent
        self.fame = 1 + played * era * (1 + recent / 60) + 10 * recent + KNOWN * newcomer

    def label(self, person: int) -> str:
        """`Aaron Judge (NYY, 2016–2025)`. No two are alike, and `find` reads each back."""
        people, careers = self.history.people, self.history.careers
        first, last = careers.first_year[person], careers.last_year[person]
        tags = [
            "pitcher" * int(careers.position[person] == Position.PITCHER),
            self._team(person),
            f"{first}–{last}" if last > first else str(first),
            people.key(person) * (person in self._lookalikes),
        ]
        return f"{people.name(person)} ({', '.join(filter(None, tags))})"

    def suggest(self, text: str) -> list[int]:
        """Players whose names or nicknames start as typed, current regulars first."""
        name, names = text.partition("(")[0], self.names
        parts, _ = without_suffix(name)
        typed, key = "".join(parts).encode(), _nickname_key(name)
        starts = names.words_start_with(parts)
        for column in (names.full, names.last, names.legal):
            starts |= np.strings.startswith(column, typed)
        fits = self._by_person(starts.astype(float))
        for nickname, people in self.nicknames.items():
            if len(key) >= 3 and nickname.startswith(key):
                fits[people] = np.maximum(fits[people], 1000 if nickname == key else 0.2)
        if not fits.any():
            fits = self._by_person(names.misspelt(typed, _slips_allowed(typed) + (len(typed) >= 7)))
        return _ranked(fits * self.fame * (1 + self.recent))[:MAX_CHOICES]

    def find(self, text: str, year: int | None = None, role: Role | None = None, club: Club | None = None) -> Match:
        name, _, hints = text.partition("(")
        key = found[0] if (found := re.search(r"#\w+", hints)) else text.strip()
        if (person := self.history.people.with_key(key.lower())) is not None:
            return Match([person], plain=True, exact=True)
        parts, generation = without_suffix(name)
        if not parts:
            return Match([])
        nicknamed = self.nicknames.get(_nickname_key(name), [])
        own, initials = self._exactly(parts)
        fits = own * (not nicknamed or not generation)  # `Vlad Jr.` is a nickname whole.
        fits[nicknamed] = 1
        exact = bool(fits.any())
        if not exact and not club and (split := split_off_club(name)):
            return self.find(split[0], year, role, split[1])
        if not exact:
            fits = self._nearly(parts)
        odds = fits * self.fame
        people, consistent = _ranked(odds), True
        for clue in self._clues(people, None if nicknamed else generation, initials, hints, club):
            consistent &= bool(fitting := [person for person in people if person in clue])
            people = fitting or people
        people = [person for person in people if year and self._could_play(person, year)] or people
        position = self.history.careers.position
        closest = np.array(people, np.intp)[fits[people] == fits[people].max(initial=0)].tolist() if role else []
        people = [
            person for person in closest if (position[person] == Position.PITCHER) == (role is Role.PITCHER)
        ] or people
        if not people:
            return Match([])
        if season := self.history.seasons.get(year or 0):  # `Williams 1941` is the one who played most that year.
            odds[season.person] *= 1 + np.where(season.specialists, season.plate_appearances, _PITCHERS_SEASON) / 100
            people.sort(key=lambda person: -odds[person])
        if hints and (labelled := [p for p in people[:MAX_CHOICES] if squash(self.label(p)) == squash(text)]):
            return Match(labelled, plain=True, exact=True)

        best = people[0]
        if not exact:
            trusted = self.fame[best] >= KNOWN and self._reads_as(parts, best)
        elif best in nicknamed:  # It must be nobody else's nickname, nor the whole name of a known player.
            others = (p for p in people[1:] if p in nicknamed or (parts[1:] and own[p] and self.fame[p] >= KNOWN))
            trusted = next(others, None) is None
        else:
            trusted = own[best] == 1 or self.fame[best] >= KNOWN
        plain = consistent and trusted and self._stands_out(people, odds, year)
        return Match(people[:MAX_CHOICES], bool(plain), exact and consistent, renamed=not own[best])

    def _exactly(self, parts: list[str]) -> tuple[Floats, list[str]]:
        """How well each person's own name fits, as (people,), and any middle initials that were set aside."""
        names, typed, fits = self.names, "".join(parts).encode(), np.zeros(len(self.fame))
        rows = np.concatenate([names.equal("full", typed), names.equal("reversed", typed), names.equal("last", typed)])
        initials = [] if len(rows) else [part for part in parts[1:-1] if len(part) == 1]
        if initials:
            rows = names.equal("full", "".join([parts[0], *(p for p in parts[1:-1] if len(p) > 1), parts[-1]]).encode())
        fits[names.person[names.equal("first", typed)]] = 0.05
        fits[names.person[rows]] = 1
        return fits, initials

    def _nearly(self, parts: list[str]) -> Floats:
        names, typed = self.names, "".join(parts).encode()
        fits = 1.0 * ((names.legal == typed) | names.shortened(parts))
        for slack in (0, len(typed) >= 7):
            fits = fits if fits.any() else names.misspelt(typed, _slips_allowed(typed) + slack)
        return self._by_person(fits)

    def _reads_as(self, parts: list[str], person: int) -> bool:
        """Whether the text reads as his name, mistyped or cut short, and not as what someone else could be called."""
        own = without_suffix(self.history.people.name(person))[0]
        cut = 2 if len(own) > 2 and len(own[0] + own[1]) == 2 else 1  # J. T. is a first name.
        first, last = "".join(own[:cut]), "".join(own[cut:])
        if len(parts) == 1:  # One word says little, so it is stretched only for someone whom every fan knows.
            word, famous = parts[0], self.fame[person] >= _PLAINLY * KNOWN
            typo = any(is_slip(word, name) and (len(word) >= 8 or {*word} == {*name}) for name in (last, first + last))
            return bool(famous and (typo or (len(word) >= 6 and last.startswith(word))))
        if is_slip(parts[0], last) and parts[0] != first:  # The last name came first.
            parts = [*parts[1:], parts[0]]
        one, two, names = parts[0], "".join(parts[1:]), self.names
        is_first_name, namesakes = len(names.equal("first", one.encode())), len(names.equal("last", two.encode()))
        if two != last:
            cut_short = last.startswith(two) and one == first and not len(names.equal("first", two.encode()))
            return not (is_first_name and (namesakes or one != first)) and (
                cut_short or (is_slip(one, first) and is_slip(two, last))
            )
        if first.startswith(one) and not is_first_name:
            return True
        given = self.history.people.given
        legal = person < len(given) and words(given[person])[:1] == [one] and one[0] == first[0]
        return bool(namesakes < _COMMON_SURNAME and (legal or first.startswith(one) or is_slip(one, first)))

    def _clues(
        self, people: list[int], generation: int | None, initials: list[str], hints: str, club: Club | None
    ) -> Iterable[set[int]]:
        """For each thing that the text says beyond a name, those whom it fits."""
        everyone, careers = self.history.people, self.history.careers
        if generation:
            names = {person: without_suffix(everyone.name(person)) for person in people}
            if generation == SENIOR:
                sons = [parts for parts, suffix in names.values() if suffix]
                yield {person for person, (parts, suffix) in names.items() if parts in sons and not suffix}
            else:
                yield {person for person, (_, suffix) in names.items() if suffix == generation}
        if initials:
            given = {person: words(everyone.given[person]) for person in people if person < len(everyone.given)}
            yield {person for person in people if person not in given or initials[0] in [w[0] for w in given[person]]}
        if debut := re.search("[0-9]{4}", hints):
            yield {person for person in people if careers.first_year[person] == int(debut[0])}
        if tags := {word for word in words(hints) if not word.isdigit()}:
            named = split_off_club(f"him {hints}")
            members = self._with_club(people, named[1]) if named else set()
            yield {
                person
                for person in people
                if self._team(person).lower() in tags
                or (debut and careers.first_year[person] == int(debut[0]))  # An old label, from before a trade.
                or person in members
                or tags == {"pitcher" if careers.position[person] == Position.PITCHER else "hitter"}
            }
        if club:
            yield self._with_club(people, club)

    def _with_club(self, people: list[int], club: Club) -> set[int]:
        """Those who play for it now, or else those who ever did."""
        history, careers = self.history, self.history.careers
        teams = {person: history.teams.get(careers.known_for[person]) for person in people if careers.active[person]}
        now = {person for person, team in teams.items() if team and team.franchise == club.franchise}
        return now or {person for person in people if history.played_for(person, club.franchise)}

    def _stands_out(self, people: list[int], odds: Floats, year: int | None) -> bool:
        """Fame decides, except that nobody who is playing is passed over for a namesake."""
        best, *others = people
        name, careers = self.history.people.name, self.history.careers
        his = without_suffix(name(best))[0]
        namesakes = [person for person in others[:MAX_CHOICES] if without_suffix(name(person))[0] == his]
        if any(self._could_play(person, year) if year else careers.active[person] for person in namesakes):
            return False
        if careers.active[best]:
            others = [person for person in others if person not in namesakes]
        elif not year and self.fame[best] < _PLAINLY * KNOWN and careers.active[others].any():
            return False
        return not others or bool(odds[best] >= _PLAINLY * odds[others[0]])

    def _could_play(self, person: int, year: int) -> bool:
        careers = self.history.careers
        return bool(
            careers.first_year[person] <= year and (year <= careers.last_year[person] or careers.active[person])
        )

    def _team(self, person: int) -> str:
        team = self.history.teams.get(self.history.careers.known_for[person])
        return team.abbreviation if team else ""

    def _by_person(self, fits: Floats) -> Floats:
        """From (spellings,) to (people,), keeping each one's best."""
        best, rows = np.zeros(len(self.fame)), np.flatnonzero(fits > 0)
        np.maximum.at(best, self.names.person[rows], fits[rows])
        return best

    @cached_property
    def _lookalikes(self) -> frozenset[int]:
        """Those who share a name, a first season and a last."""
        people, careers = self.names.person, self.history.careers
        columns = (people, self.names.full, careers.first_year[people], careers.last_year[people])
        rows = set(zip(*(column.tolist() for column in columns), strict=True))
        sharing = Counter(row[1:] for row in rows)
        return frozenset(row[0] for row in rows if sharing[row[1:]] > 1)


def _slips_allowed(typed: bytes) -> int:
    return (len(typed) >= 5) + (len(typed) >= 11)


def is_slip(typed: str, name: str) -> bool:
    """Whether a word is `name` or a slip of the thumb from it. A different first letter makes a different name."""
    return typed[:1] == name[:1] and OSA.distance(typed, name) <= 1 + (len(name) >= 9)


def _ranked(odds: Floats) -> list[int]:
    people = np.flatnonzero(odds > 0)
    ranked: Sequence[int] = people[np.argsort(-odds[people], kind="stable")][:400].tolist()
    return list(ranked)
