"""The bundled history, extended with MLB's seasons."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from msgspec.structs import replace as replace_struct

from trueavg.baseball.box import NO_LINE
from trueavg.baseball.history import History, People, Teams
from trueavg.baseball.roles import Role
from trueavg.baseball.season import NO_TEAM, Position, Season
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.join import Joiner, birth_number
from trueavg.sources.mlb.lines import League


@dataclass(frozen=True)
class MlbSeason:
    year: int
    final: bool
    people: Mapping[int, schema.Person]
    league: League


def merge(bundle: History, joiner: Joiner, seasons: Sequence[MlbSeason]) -> History:
    batting = [season.league.lines for season in seasons]
    # A list of stats names its players, but only a roster says who they are.
    players = {
        i: replace_struct(line.player, primary_position=line.post) for each in batting for i, line in each.items()
    }
    for person in (person for season in seasons for person in season.people.values()):
        if name := person.full_name.strip() or (person.id in players and players[person.id].full_name):
            players[person.id] = person if name == person.full_name else replace_struct(person, full_name=name)
    person_of = joiner.join(players.values())
    newcomers = [player for player in players.values() if player.id not in person_of]
    person_of |= {player.id: len(bundle.people.last) + i for i, player in enumerate(newcomers)}
    people = replace(
        with_newcomers(bundle.people, newcomers),
        mlb_ids={person: mlb_id for mlb_id, person in person_of.items()},
        mlb_names={person_of[p.id]: " ".join(p.full_name.split()) or f"Player {p.id}" for p in players.values()},
    )

    merged, carried, unreadable = dict(bundle.seasons), {}, set()
    for season, season_lines in zip(seasons, batting, strict=True):
        listed, rows = {i: person for i, person in season.people.items() if i in players}, {}
        for mlb_id in listed.keys() | season_lines.keys():
            player, line = listed.get(mlb_id) or players[mlb_id], season_lines.get(mlb_id)
            # Just after a trade, his line still names his old team.
            clubs = [(line.team_id if line else 0) or 0, player.current_team.id or 0][:: 1 if season.final else -1]
            team = next((bundle.teams.today[club] for club in clubs if club in bundle.teams.today), NO_TEAM)
            who, position = person_of[mlb_id], player.primary_position.position
            if line and not player.primary_position.abbreviation:
                position = line.post.position
            rows[who] = ((line and line.box) or NO_LINE, position, team)
            if line and (as_of := line.rows[0].as_of):
                carried[season.year, who] = as_of
            if line and not line.box and position != Position.PITCHER:
                unreadable.add((season.year, who))
        merged[season.year] = Season.of(season.year, season.final, Role.HITTER, rows)
    return replace(bundle, people=people, seasons=merged, carried=carried, unreadable=frozenset(unreadable))


def merge_pitching(everyone: History, lists: Mapping[int, tuple[bool, League]]) -> History:
    """The bundle's pitching, and then for each year whether it is final and MLB's list. `everyone` says who is who."""
    bundle = everyone.of(Role.PITCHER)
    merged, carried, unreadable = dict(bundle.seasons), {}, set()
    for year, (final, league) in sorted(lists.items()):
        listed, known = everyone.seasons[year], everyone.people.by_mlb_id
        found = {known[i]: line for i, line in league.lines.items() if i in known}
        rows = {}
        for who, position, team in zip(
            listed.person.tolist(), listed.position.tolist(), listed.team.tolist(), strict=True
        ):
            pitcher, line = position in (Position.PITCHER, Position.TWO_WAY), found.get(who)
            if pitcher or line:
                rows[who] = ((line and line.box) or NO_LINE, Position.PITCHER if pitcher else Position.OTHER, team)
            if line and (as_of := line.rows[0].as_of):
                carried[year, who] = as_of
            if line and not line.box:
                unreadable.add((year, who))
        merged[year] = Season.of(year, final, Role.PITCHER, rows)
    return replace(bundle, people=everyone.people, seasons=merged, carried=carried, unreadable=frozenset(unreadable))


@lru_cache(maxsize=8)
def anonymous(league: League, year: int, teams: Teams) -> Season:
    """A list as a season of its own, whose players go by MLB id."""
    then = {teams.mlb_ids.get(teams.rows[each.team].franchise): each.team for each in teams.records.get(year, ())}
    rows: dict[int, tuple[Sequence[int], int, int]] = {}
    for mlb_id, line in league.lines.items():
        position = line.post.position
        if league.role is Role.PITCHER and (position is Position.TWO_WAY or not line.post.abbreviation):
            position = Position.PITCHER
        rows[mlb_id] = line.box or NO_LINE, position, (then or teams.today).get(line.team_id or 0, NO_TEAM)
    return Season.of(year, False, league.role, rows)


def with_newcomers(people: People, newcomers: Sequence[schema.Person]) -> People:
    names = [player.full_name.partition(" ") for player in newcomers]
    hands = {
        Role.HITTER: np.array([player.bat_side.code for player in newcomers], str),
        Role.PITCHER: np.array([player.pitch_hand.code for player in newcomers], str),
    }
    heights = [re.match(r"([4-7])\D+([0-9]{1,2})", player.height) for player in newcomers]
    return replace(
        people,
        first=[*people.first, *(name[0] for name in names)],
        last=[*people.last, *(name[2] for name in names)],
        born=np.append(people.born, np.array(list(map(birth_number, newcomers)), np.int32)),
        height=np.append(people.height, [12 * int(h[1]) + int(h[2]) % 12 if h else 0 for h in heights]).astype(np.int8),
        left_handed={role: np.append(people.left_handed[role], hands[role] == "L") for role in Role},
        switch_hitter=np.append(people.switch_hitter, hands[Role.HITTER] == "S"),
    )
