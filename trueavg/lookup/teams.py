"""Teams as fans name them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from msgspec import Struct
from rapidfuzz.distance import OSA

from trueavg.baseball.clubs import BY_FRANCHISE, CLUBS, Club
from trueavg.baseball.history import Team
from trueavg.baseball.names import squash, words
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne, quoted


@dataclass(frozen=True)
class TeamMatch:
    teams: list[Team]
    """One, or several that the text fits equally."""
    renamed: bool
    """Whether the text was misspelt, or is the franchise's name from another time."""


@lru_cache(maxsize=512)
def _own_names(team: Team) -> frozenset[str]:
    """Every start and end of its name ("new york", "red sox", "sox"), and letters with an end ("ny giants")."""
    parts = words(team.name)
    starts, ends = (["".join(parts[side(cut)]) for cut in range(len(parts) + 1)] for side in (slice, _from))
    letters = [squash(team.abbreviation), *["".join(word[0] for word in parts[:2])] * (len(parts) > 2)]
    return frozenset({*starts, *(start + end for start in ("", *letters) for end in ends)} - {""})


def _from(cut: int) -> slice:
    return slice(cut, None)


@cache
def _club_names(club: Club) -> frozenset[str]:
    """Each of its places and nicknames, alone and together."""
    places = ["", *map(squash, (club.city, club.abbreviation, club.franchise, *club.places.split(",")))]
    nicknames = ["", *map(squash, (club.nickname, *club.nicknames.split(",")))]
    return frozenset({place + nickname for place in places for nickname in nicknames} - {""}) | _own_names(club.team)


def _present_names(team: Team) -> frozenset[str]:
    club = BY_FRANCHISE.get(team.franchise)
    return _own_names(team) | (_club_names(club) if club else frozenset())


@cache
def _former_names(franchise: str) -> frozenset[str]:
    names = BY_FRANCHISE[franchise].former.split(",") if franchise in BY_FRANCHISE else []
    return frozenset().union(*(_own_names(Team(franchise, "", name)) for name in names))


def _all_names(team: Team) -> frozenset[str]:
    return _present_names(team) | _former_names(team.franchise)


def starting_with(text: str, teams: Iterable[Team]) -> list[Team]:
    """By today's names if any fits, so that `bos` doesn't offer the Braves."""
    typed, teams = squash(text), list(teams)
    present = [team for team in teams if any(name.startswith(typed) for name in _present_names(team))]
    return present or [team for team in teams if any(name.startswith(typed) for name in _all_names(team))]


def team_key(team: Team) -> str:
    """What a button carries. Unlike letters or a name, it fits only one team in a season."""
    return f"#{team.franchise}"


def team_label(team: Team, among: Sequence[Team]) -> str:
    """`match_teams` reads it back."""
    return f"{team.name} ({team.franchise})" if sum(other.name == team.name for other in among) > 1 else team.name


_squashed = lru_cache(maxsize=1024)(squash)


def match_teams(text: str, teams: Iterable[Team]) -> TeamMatch:
    listed = list(teams)
    teams = list({team.franchise: team for team in listed}.values())  # One club played in two leagues in 1939.
    typed = "".join(word for word in words(text) if word != "the")
    tag = found[1].upper() if (found := re.search(r"[#(](\w+)\)?\s*$", text)) else None
    if fitting := (
        [team for team in teams if team.franchise == tag]
        or [team for team in listed if typed == _squashed(team.abbreviation)]
        or [team for team in teams if typed == _squashed(team.name) and " " in team.name]
        or [team for team in teams if typed in _own_names(team)]
    ):
        return TeamMatch(fitting, renamed=False)
    if fitting := [team for team in teams if typed in _present_names(team)]:
        renamed = not fitting[0].name.startswith(BY_FRANCHISE[fitting[0].franchise].team.name)
        return TeamMatch(fitting + [t for t in _in_its_city(typed, teams) if renamed and t not in fitting], renamed)
    if fitting := (
        [team for team in teams if typed in _all_names(team)]
        or _in_its_city(typed, teams)
        or (len(typed) >= 4 and starting_with(typed, teams))
        or [t for t in teams if len(typed) >= 5 and any(OSA.distance(typed, n) <= 1 for n in _present_names(t))]
    ):
        return TeamMatch(fitting, renamed=True)
    raise UserError(f"We don't know a team called {quoted(text)}. Type a city, a nickname or letters like NYY.")


def _in_its_city(typed: str, teams: Sequence[Team]) -> list[Team]:
    """Those who played where today's club of that name does: `WSH` in 1969 may be the Senators."""
    cities = tuple(club.city for club in CLUBS if club.city and typed in _club_names(club))
    return [team for team in teams if team.name.startswith(cities)]


def find_club(text: str) -> Club:
    """For a setting, where there is nobody to ask which."""
    found = match_teams(text, (club.team for club in CLUBS)).teams
    if len(found) > 1:
        raise UserError(f"{quoted(text)} could be the {' or the '.join(team.name for team in found)}. Type which.")
    return BY_FRANCHISE[found[0].franchise]


def split_off_club(text: str) -> tuple[str, Club] | None:
    """`max muncy dodgers` is a name and a club."""
    parts = words(text)
    for cut in range(max(len(parts) - 3, 1), len(parts)):
        clubs = [club for club in CLUBS if "".join(parts[cut:]) in _club_names(club)]
        # A city alone may be a surname, as in Ron Washington.
        if len(clubs) == 1 and "".join(parts[cut:]) not in map(squash, (clubs[0].city, *clubs[0].places.split(","))):
            return " ".join(parts[:cut]), clubs[0]
    return None


def choose_team(context: Context, text: str, teams: Iterable[Team], instead: Callable[[str], Struct]) -> Team:
    """The team plainly meant. `instead` makes the question to offer for a team's key."""
    match = match_teams(text, teams)
    if len(match.teams) > 1:
        choices = [(team_label(team, match.teams), instead(team_key(team))) for team in match.teams]
        named = " or the ".join(label for label, _ in choices) if len(choices) <= 3 else None
        raise WhichOne(f"{quoted(text)} {f'could be the {named}' if named else 'fits several teams'}. Which?", choices)
    if match.renamed:
        context.read_as(text, f"the {match.teams[0].name}")
    return match.teams[0]


def plain_club(text: str) -> Club | None:
    """A club that this is exactly a name of."""
    typed = "".join(word for word in words(text) if word != "the")
    return next(
        (club for club in CLUBS if typed in _club_names(club) - _own_names(club.team) | _whole_names(club)), None
    )


def _whole_names(club: Club) -> set[str]:
    return {squash(name) for name in (club.team.name, club.nickname, club.abbreviation, club.city) if name}


@cache
def club_names() -> dict[str, Club]:
    """Each squashed name that a sentence may use for exactly one club."""
    found = defaultdict(list)
    for club in CLUBS:
        for name in _whole_names(club) | {squash(name) for name in club.nicknames.split(",") if name}:
            found[name].append(club)
    return {name: clubs[0] for name, clubs in found.items() if len(clubs) == 1}
