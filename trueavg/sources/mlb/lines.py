"""MLB's rows of stats, reduced to one regular-season line per player or per game."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import numpy as np
from msgspec import Struct, structs

from trueavg.baseball.box import NO_LINE, UNRECORDED, Box, Column
from trueavg.baseball.roles import Role
from trueavg.sources.mlb import schema

_RESCORED = 3


class PlayerLine(Struct, frozen=True, gc=False):
    """There are thousands, in no cycle, so the collector is spared them."""

    player: schema.Person
    post: schema.Post
    team_id: int | None
    box: Sequence[int] | None
    """None if MLB's rows for him are incomplete or impossible."""
    rows: Sequence[schema.StatRow]


@dataclass(frozen=True, eq=False)
class League:
    """Every player's line, by MLB id."""

    role: Role
    lines: Mapping[int, PlayerLine]


@dataclass(frozen=True, eq=False)
class GameLog:
    """Oldest first. A doubleheader is two games."""

    days: list[date]
    boxes: Box

    def between(self, first: date, last: date = date.max) -> Box:
        """His line over those days, both included."""
        totals = self.totals().clip(0)
        return np.asarray(totals[bisect_right(self.days, last)] - totals[bisect_left(self.days, first)])

    def totals(self) -> Box:
        """His line before the first game, then after each one."""
        running = np.vstack([NO_LINE, self.boxes.clip(0)]).cumsum(axis=0)
        return np.where((self.boxes == UNRECORDED).any(axis=0), UNRECORDED, running).astype(np.int16)


@dataclass(frozen=True)
class Meetings:
    """A batter's lines against one pitcher, each with its season."""

    lines: Sequence[tuple[str, Sequence[int]]]

    def through(self, year: int) -> Box:
        boxes = [NO_LINE, *(box for season, box in self.lines if season <= str(year))]
        return np.asarray(np.array(boxes, np.int32).clip(0).sum(axis=0))


def _counting(rows: Iterable[schema.StatRow]) -> list[schema.StatRow]:
    """Spring training, the playoffs, the minors and the duplicate "All" rows don't count."""
    return [row for row in rows if row.game_type == "R" and row.sport.id == schema.MAJOR_LEAGUES]


def total(rows: Sequence[schema.StatRow], role: Role) -> Sequence[int]:
    """One player's line: the total if MLB gives one, or else the sum of his teams'."""
    totals = [row for row in rows if row.team.id is None or row.num_teams > 1]
    if totals or len(rows) == 1:
        return max(row.stat.box(role) for row in totals or rows)
    boxes = np.array(list({row.team.id: row.stat.box(role) for row in rows}.values()))
    return tuple(np.where((boxes == UNRECORDED).any(axis=0), UNRECORDED, boxes.sum(axis=0)).tolist())


def by_player(block: schema.Block, role: Role) -> dict[int, PlayerLine]:
    groups: defaultdict[schema.Id, list[tuple[schema.Person, schema.StatRow]]] = defaultdict(list)
    for row in _counting(block.splits):
        if row.player:
            groups[row.player.id].append((row.player, row))
    lines = {}
    for mlb_id, pairs in groups.items():
        team = next((row.team.id for _, row in reversed(pairs) if row.team.id), None)
        rows, box = tuple(row for _, row in pairs), None
        with suppress(ValueError):
            box = total(rows, role)
        lines[mlb_id] = PlayerLine(pairs[0][0], rows[0].position, team, box, rows)
    return lines


def with_lost_lines(new: schema.Block, old: League, old_at: float) -> schema.Block:
    """A season line never disappears: one that `new` lacks or garbles is kept from `old`, marked with its age.

    Raises ValueError if that goes for most of the league.
    """
    lines, earlier = by_player(new, old.role), {i: line for i, line in old.lines.items() if line.box}
    lost = {i: line for i, line in earlier.items() if i not in lines or _shrunk(lines[i].box, line.box)}
    unreadable = [line for line in lines.values() if not line.box and not line.rows[0].stat.blank]
    if len(lost) > len(earlier) / 2 or len(unreadable) > len(lines) / 2:
        raise ValueError("most of the league is missing")
    kept = [structs.replace(row, as_of=row.as_of or old_at) for line in lost.values() for row in line.rows]
    fresh = [row for i, line in lines.items() if i not in lost for row in line.rows]
    return structs.replace(new, splits=(*fresh, *kept))


def _shrunk(new: Sequence[int] | None, old: Sequence[int] | None) -> bool:
    """By more than scorers' changes explain."""
    return not new or (old is not None and new[Column.AB] < old[Column.AB] - _RESCORED)


def game_log(block: schema.Block, role: Role) -> GameLog:
    games = []
    listed = _counting(block.splits)
    for row in {row.game.game_pk or -number: row for number, row in enumerate(listed)}.values():  # Each game once.
        if row.day is None:
            raise ValueError("a game has no date")
        games.append((row.day, row.game.game_number, NO_LINE if row.stat.blank else row.stat.box(role)))
    games.sort(key=lambda game: game[:2])
    boxes = np.array([game[2] for game in games], np.int16).reshape(-1, len(Column))
    if role is Role.PITCHER:
        boxes[:, Column.G] = 1
    return GameLog([game[0] for game in games], boxes)


def splits(block: schema.Block, role: Role) -> dict[str, Box]:
    """By MLB's code. A pitcher's line against one hand has no earned runs, and reads like a hitter's."""
    found: dict[str, Box] = {}
    for code in {row.split.code for row in block.splits}:
        if rows := [row for row in _counting(block.splits) if row.split.code == code]:
            whole = all(row.stat.earned_runs is not None and row.stat.outs is not None for row in rows)
            found[code] = np.array(total(rows, role if whole else Role.HITTER), np.int32)
    return found


def meetings(block: schema.Block) -> Meetings:
    """MLB gives a row for each season and pair of teams."""
    return Meetings([(row.season, row.stat.box()) for row in _counting(block.splits) if not row.stat.blank])
