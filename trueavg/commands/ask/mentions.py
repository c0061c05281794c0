"""The players, teams and seasons that a sentence names."""

import re
from dataclasses import dataclass, field

from trueavg.baseball.clubs import Club
from trueavg.baseball.history import History
from trueavg.baseball.names import squash, surname
from trueavg.baseball.roles import Role
from trueavg.commands.ask.clues import GAP
from trueavg.lookup.dates import full_year
from trueavg.lookup.directory import Match, is_slip
from trueavg.lookup.players import directory, is_two_way, usual_role
from trueavg.lookup.teams import club_names
from trueavg.lookup.vocabulary import Vocabulary, teammates, vocabulary

MOST_PLAYERS = 3
HIM = "§"
"""Stands where a player was named."""
_TOKEN = re.compile(rf"'[0-9]{{2}}\b|'s\b|[^\W_]+(?:(?:-|'(?!s\b))[^\W_]+)*|[{GAP}?!,>]")
_NEVER = set(
    """a an the is was are will may can he his him me my we you it in on at to for of or and but so no not do does did
    has have had be been just real good bad best better hot cold up out over off right left still back done ace kid man
    guy rookie dude bro boy new old big real luck lucky game team year day night start hit hits bat run win power
    more most ever how who what why when this that last past since true close call look lol ok yes hall home king
    goat boss chief doc captain champ pitcher catcher closer beer march april june july august friday monday""".split()
)
_COMMON = set(
    """judge story price young sale trout bell gray grey ward walker wood woods green white black brown rice cease fried
    house holiday hand bird banks bonds springer steer short strange weaver means miles mayo marsh lee long love lord
    key hill field fields bush church cook burger carpenter baker battle bench berry cash duran early fisher frank
    golden grant hope lane law little mark max money moon page park peace pence rich rose snow speaker street strong
    sweet wall waters weeks wells west winter wise wolf worth
    ball friend swift fair gamble hunter bill chase drew jack rob pat ray sonny mason sandy angel wade dean""".split()
)
_NOT_BEFORE = set("the a an my your our their that this on too true of whole no don't dont to so".split())
_AFTER = set(
    f"""is was has 's for legit vs v versus or against facing can can't cant hit hits gonna keeps since actually really
    still washed cooked back done went owns last over off at get finish win reach better just been
    never always cannot isn't isnt hasn't hasnt doesn't doesnt won't wont ain't looks seems gives sucks stinks needs got
    should will > {GAP}""".split()
)
_VERBS = {
    Role.HITTER: "hit|hits|hitting|batting|swings|raking|mashing",
    Role.PITCHER: "pitch|pitches|pitching|unhittable|nasty|filthy|dealing|tipping|lights out|shelled|gives up",
}
_FAR_BETTER_KNOWN = 25
_SHORTEST_SLIP, _MOST_GUESSES = 7, 2
_AFTER_ITS = (GAP, "just", "been", "gonna", "so", "not")
"""These follow an 's that lost its apostrophe, as in `harpers power`."""
_SUFFIXES = ("jr", "sr")
_BEFORE = set("vs v versus or than against off facing owns own over > dfa bench".split())


@dataclass
class Mention:
    shown: str
    entered: str
    """His key, or if several players fit, the words, so that the command offers a menu."""
    role: Role
    two_way: bool
    year: int | None = None
    listed: bool = True
    """False for words that look like a name which we lack: a prospect's, a call-up's or a slip. His command decides."""
    sure: bool = True
    """False for a bare first name that may be any friend's."""
    retired: bool = False


@dataclass
class Mentions:
    players: list[Mention] = field(default_factory=list)
    clubs: list[Club] = field(default_factory=list)
    years: list[int] = field(default_factory=list)
    rest: list[str] = field(default_factory=list)
    """Every other word in lower case, with HIM for each player."""

    def has(self, pattern: str) -> bool:
        return re.search(pattern, " ".join(self.rest)) is not None


def mentions_in(text: str, history: History, role: Role | None, ours: Club | None) -> Mentions:
    tokens, names, found = _TOKEN.findall(text), vocabulary(history), Mentions()
    lower, spans = ["", *(token.lower() for token in tokens), ""], list[str]()
    squashed, start = [squash(token) if token[0].isalpha() else "#" for token in tokens], 0
    home, guesses = teammates(history, ours) if ours else {}, _MOST_GUESSES
    while start < len(tokens):
        for end in range(min(start + 4, len(tokens)), start, -1):
            key, words, alone = "".join(squashed[start:end]), " ".join(tokens[start:end]), end == start + 1
            if (club := club_names().get(key)) and _is_club(words, alone):
                found.clubs += [club] * (club not in found.clubs)
                break
            if not alone:
                named = key in names.whole_names and not {*lower[start + 1 : end + 1]} <= _NEVER
            elif _starts_a_full_name(tokens[start : start + 2], start, names):
                end, named = end + 1, True
            else:
                before, after = lower[start], lower[end + 1]
                framed = after in _AFTER or before in _BEFORE or after[-2:].isdigit() or (start, before) == (1, "is")
                framed |= not start and (after in ("in", "with", "leading") or bool(re.fullmatch("[a-z]{3,}s", after)))
                framed &= before not in _NOT_BEFORE
                if after in _AFTER_ITS and key not in names.standings and key.removesuffix("s") in names.standings:
                    key = squash(words := words[:-1])
                    tokens[start] = words
                casual = framed and words.lower() not in _COMMON and key in names.casual
                standing = 2 if casual or (key in home and framed) else names.standings.get(key, int(key in home))
                named = _is_name(standing, words, start, framed)
                if framed and not standing and len(key) >= _SHORTEST_SLIP and guesses:
                    guesses, named = guesses - 1, _is_misspelt(key, history)
            if named:
                end += lower[end + 1] in _SUFFIXES
                spans.append(" ".join(tokens[start:end]))
                found.rest.append(HIM)
                break
        else:
            if re.fullmatch(r"1[89][0-9]{2}|20[0-9]{2}|'[0-9]{2}", tokens[start]):
                found.years.append(full_year(tokens[start].lstrip("'")))
            else:
                found.rest.append(lower[end])
        start = end
    if len(spans) == 1:
        role = role or next(
            (each for each, verbs in _VERBS.items() if found.has(rf"{HIM} (?:\S+ )?(?:{verbs})\b")), None
        )
    each_his_own = len(found.years) == len(spans)
    for i, span in enumerate(spans[: 2 * MOST_PLAYERS]):
        year = found.years[i if each_his_own else 0] if found.years else None
        him = _player(span, year, history, role, None if year else home.get(squash(span)))
        if him not in found.players:
            found.players.append(him)
    return found


def _is_club(words: str, alone: bool) -> bool:
    """Letters such as SEA and MIN count only in capitals."""
    word = squash(words)
    if not alone:
        return not {*words.lower().split()} & _NEVER
    return word not in _NEVER and (words.isupper() if len(word) <= 3 and word != "sox" else True)


def _starts_a_full_name(pair: list[str], place: int, names: Vocabulary) -> bool:
    """`Konnor Griffin` is not about whichever Griffin we know best."""
    if len(pair) < 2 or not all(word[0].isalpha() for word in pair):
        return False
    (first, last), capitals = map(squash, pair), [word[0].isupper() and not word.isupper() for word in pair]
    if {first, last} & (_NEVER | _AFTER | club_names().keys()) or first in _COMMON | _BEFORE or last in _SUFFIXES:
        return False
    if first not in names.first_names:
        return all(capitals) and place > 0 and first not in names.standings and last in names.standings
    return all(capitals) or (not any(capitals) and last in names.standings and last not in _COMMON)


def _is_name(standing: int, word: str, place: int, framed: bool) -> bool:
    """One word is a player if he is a star and it is no common word, or else if the sentence treats it as a name."""
    if not standing or word.lower() in _NEVER:
        return False
    capital = word[0].isupper() and not word.isupper()
    if standing > 1 and word.lower() not in _COMMON:
        return True
    return (capital and (framed or place > 0)) or (framed and standing > 1)


def _is_misspelt(word: str, history: History) -> bool:
    """Whether it is a regular's last name with a slip. A word that merely starts one, as `Spring` does, is not."""
    if word.endswith("ing") or not (match := directory(history).find(word)).people:
        return False
    his = squash(surname(history.people.name(match.people[0])))
    near = match.plain or (vocabulary(history).standings.get(his) == 2 and is_slip(word, his))
    return near and not his.startswith(word)


def _player(words: str, year: int | None, history: History, role: Role | None, teammate: int | None) -> Mention:
    """A `teammate` of that name is meant.

    He gives way to a regular who is plainly called that, if it is only his first name or the other is far better known.
    """
    match, key, people = directory(history).find(words, year, role), squash(words), history.people
    standing = vocabulary(history).standings.get(key, 0)
    if teammate is not None:
        fame, his_surname = directory(history).fame, squash(surname(people.name(teammate))) == key
        outshone = match.plain and fame[match.people[0]] > _FAR_BETTER_KNOWN * his_surname * fame[teammate]
        if not (outshone and standing > 1):
            match = Match([teammate], plain=True, exact=True)
    job = usual_role(history, match.people[0], year) if match.exact or match.plain else role or Role.HITTER
    if not match.exact:
        return Mention(words, words, job, False, year, listed=False)
    person, sure = match.people[0], match.plain or " " in words or standing > 1
    shown, entered = (people.name(person), people.key(person)) if match.plain else (words, words)
    return Mention(
        shown,
        entered,
        job,
        job is Role.HITTER and is_two_way(history, person),
        year,
        sure=sure,
        retired=not history.careers.active[person],
    )
