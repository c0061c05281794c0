"""MLB's rows of batting stats, reduced to one regular-season line per player or per game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from trueavg.sources import wire
from trueavg.sources.season import BOX, UNRECORDED


@dataclass(frozen=True)
class PlayerLine:
    player: wire.Person
    role: wire.Role
    team_id: int | None
    box: Sequence[int]


@dataclass(frozen=True, eq=False)
class GameLog:
    """Oldest first. A doubleheader is two games."""

    days: list[date]
    boxes: NDArray[np.int16]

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
        if split.player is None:
            raise ValueError("a row names no player")
        groups[split.player.id].append((split.player, split))
    lines = {}
    for mlb_id, rows in groups.items():
        team = next((split.team.id for _, split in reversed(rows) if split.team.id), None)
        lines[mlb_id] = PlayerLine(rows[0][0], rows[0][1].position, team, total([split for _, split in rows]))
    return lines


def game_log(block: wire.Block) -> GameLog:
    games = []
    for split in _counting(block.splits):
        if split.day is None:
            raise ValueError("a game has no date")
        games.append((split.day, split.game.game_number, split.stat.box()))
    games.sort(key=lambda game: game[:2])
    return GameLog([game[0] for game in games], np.array([game[2] for game in games], np.int16).reshape(-1, len(BOX)))
