"""MLB's lists of batted-ball types and minor-league lines, as the player model's extras."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from msgspec import structs

from stats.outcomes import trips
from trueavg.baseball.box import outcomes
from trueavg.baseball.extras import (
    FEWEST_IN_MINORS,
    Extras,
    MinorLine,
    Prospect,
    Table,
)
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position
from trueavg.baseball.stats import HITTING
from trueavg.sources.mlb import schema

TRIPLE_A, DOUBLE_A = 11, 12

MinorLines = Sequence[tuple[Prospect, MinorLine]]


@dataclass(frozen=True)
class ExtraLists:
    """Those that have arrived, oldest first, each with its season."""

    contact: Sequence[tuple[int, Table]] = ()
    minors: Sequence[tuple[int, MinorLines]] = ()


def contact(response: schema.Contact, year: int) -> Table | None:
    """A traded player's total stands for his teams' rows."""
    rows = defaultdict[int, dict[int, tuple[int, ...]]](dict)
    for row in (row for block in response.stats for row in block.splits):
        if row.player.id and row.season[:4] in ("", str(year)) and None not in (counts := structs.astuple(row.stat)):
            rows[row.player.id][0 if row.num_teams > 1 else row.team.id or 0] = counts
    lines = [(i, counts) for i, teams in rows.items() for team, counts in teams.items() if not team or 0 not in teams]
    if not lines:
        return None
    players, counts_ = zip(*lines, strict=True)
    return Table.of_contact(np.array(players), np.array(counts_, float).reshape(len(lines), -1, 2).sum(axis=2))


def minors(response: schema.Stats, year: int, level: int) -> MinorLines:
    """A row for any other level or season is dropped: MLB may have ignored what we asked for."""
    fullest: dict[int, tuple[schema.Person, schema.StatRow, Sequence[int]]] = {}
    for row in response.block("season", Role.HITTER).splits:
        batter = row.position.position is not Position.PITCHER
        if (who := row.player) and batter and row.sport.id == level and row.season[:4] in ("", str(year)):
            with suppress(ValueError):
                if (box := row.stat.box()) > tuple(fullest.get(who.id, (who, row, ()))[2]):
                    fullest[who.id] = who, row, box
    if not fullest:
        return []
    counts = outcomes(np.array([box for _, _, box in fullest.values()]))
    average, strikeouts, walks, slugging, in_play = (
        HITTING[k].rate(counts) for k in ("avg", "k", "bb", "slg", "babip")
    )
    rates = np.array([average, strikeouts, walks, slugging - average, in_play]).T.tolist()
    return [
        (
            Prospect(who.id, who.full_name, who.birth_date, who.bat_side.code),
            MinorLine(who.id, level == TRIPLE_A, str(row.league.id), int(size), tuple(his)),
        )
        for (who, row, _), size, his in zip(fullest.values(), trips(counts), rates, strict=True)
        if size >= FEWEST_IN_MINORS
    ]


def assemble(lists: ExtraLists) -> Extras | None:
    listed, prospects = defaultdict[int, list[MinorLine]](list), {}
    for year, found in lists.minors:
        for who, line in found:
            listed[year].append(line)
            prospects[who.mlb_id] = who
    tables = {year: Table.of_minors(lines) for year, lines in listed.items()}
    fullest = {y: {x.player: x for x in sorted(xs, key=lambda x: x.plate_appearances)} for y, xs in listed.items()}
    return Extras(dict(lists.contact), tables, fullest, prospects) if lists.contact or tables else None
