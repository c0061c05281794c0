"""MLB's rows of batting stats, reduced to one regular-season line per player or per game."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from trueavg.sources import wire
from trueavg.sources.season import BOX, NO_LINE, UNRECORDED


@dataclass(frozen=True)
class PlayerLine:
    player: wire.Person
    role: wire.Role
    team_id: int | None
    box: Sequence[int] | None
    """None if MLB's rows for him are incomplete or impossible."""
    splits: Sequence[wire.Split]


@dataclass(frozen=True, eq=False)
class GameLog:
    """Oldest first. A doubleheader is two games."""

    days: list[date]
    boxes: NDArray[np.int16]

    def between(self, first: date, last: date = date.max) -> NDArray[np.int16]:
        """His line over those days, both included."""
        totals = self.totals().clip(0)
        return np.asarray(totals[bisect_right(self.days, last)] - totals[bisect_left(self.days, first)])

    def totals(self) -> NDArray[np.int16]:
        """His line before the first game, then after each one."""
        running = np.cumsum([np.zeros(len(BOX)), *self.boxes.clip(0)], axis=0)
        return np.where((self.boxes == UNRECORDED).any(axis=0), UNRECORDED, running).astype(np.int16)


def _counting(splits: Iterable[wire.Split]) -> list[wire.Split]:
    """Spring training, the playoffs, the minors and the duplicate "All" rows don't count."""
    return [split for split in splits if split.game_type == "R" and split.sport.id == wire.MAJOR_LEAGUES]


def total(splits: Sequence[wire.Split]) -> Sequence[int]:
    """One player's line: the total if MLB gives one, or else the sum of his teams'."""
    totals = [split for split in splits if split.team.id is None or split.num_teams > 1]
    if totals or len(splits) == 1:
        return max(split.stat.box() for split in totals or splits)
    boxes = np.array(list({split.team.id: split.stat.box() for split in splits}.values()))
    return list(np.where((boxes == UNRECORDED).any(axis=0), UNRECORDED, boxes.sum(axis=0)))


def by_player(block: wire.Block) -> dict[int, PlayerLine]:
    groups: defaultdict[wire.Id, list[tuple[wire.Person, wire.Split]]] = defaultdict(list)
    for split in _counting(block.splits):
        if split.player:
            groups[split.player.id].append((split.player, split))
    lines = {}
    for mlb_id, rows in groups.items():
        team = next((split.team.id for _, split in reversed(rows) if split.team.id), None)
        splits, box = [split for _, split in rows], None
        with suppress(ValueError):
            box = total(splits)
        lines[mlb_id] = PlayerLine(rows[0][0], splits[0].position, team, box, splits)
    return lines


def with_lost_lines(new: wire.Block, old: wire.Block, old_at: float) -> wire.Block:
    """A season line never disappears: one that `new` lacks or garbles is kept from `old`, marked with its age.

    Raises ValueError if that goes for most of the league.
    """
    lines, earlier = by_player(new), {i: line for i, line in by_player(old).items() if line.box}
    lost = {i: line for i, line in earlier.items() if i not in lines or not lines[i].box}
    unreadable = [line for line in lines.values() if not line.box and not line.splits[0].stat.blank]
    if len(lost) > len(earlier) / 2 or len(unreadable) > len(lines) / 2:
        raise ValueError("most of the league is missing")
    kept = [structs.replace(split, as_of=split.as_of or old_at) for line in lost.values() for split in line.splits]
    fresh = [split for i, line in lines.items() if i not in lost for split in line.splits]
    return structs.replace(new, splits=(*fresh, *kept))


def game_log(block: wire.Block) -> GameLog:
    games = []
    for split in _counting(block.splits):
        if split.day is None:
            raise ValueError("a game has no date")
        games.append((split.day, split.game.game_number, NO_LINE if split.stat.blank else split.stat.box()))
    games.sort(key=lambda game: game[:2])
    return GameLog([game[0] for game in games], np.array([game[2] for game in games], np.int16).reshape(-1, len(BOX)))
