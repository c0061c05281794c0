"""Batted-ball types and the minors: asked for in the background, and used once they are here."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec import structs

from stats.outcomes import trips
from trueavg.baseball.box import outcomes
from trueavg.baseball.calendar import Calendar
from trueavg.baseball.extras import (
    CONTACT_SEASONS,
    FEWEST_IN_MINORS,
    MINORS_SEASONS,
    Extras,
    MinorLine,
    Prospect,
    Table,
)
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Position
from trueavg.baseball.stats import HITTING
from trueavg.sources.mlb import schema
from trueavg.sources.mlb.client import MlbClient, or_reason

TRIPLE_A, DOUBLE_A = 11, 12
_RECHECK = 60
"""The seconds for which a complete set is used without looking at its age."""


class ExtrasLoader:
    def __init__(self) -> None:
        self._extras: Extras | None = None
        self._read: dict[tuple[int, int], tuple[object, Any]] = {}
        """By season and level: MLB's response, and what we made of it."""
        self._complete_at = 0.0
        self.pending = False

    async def latest(self, mlb: MlbClient, year: int, calendars: Mapping[int, Calendar]) -> Extras | None:
        """What has arrived for `year`, the latest begun, and the next. It stays the same object until more does."""
        if 0 <= mlb.now - self._complete_at < _RECHECK:
            return self._extras
        now = mlb.briefly(0)
        keys = [(y, schema.MAJOR_LEAGUES) for y in range(year - CONTACT_SEASONS, year + 1)]
        keys += [(y, level) for y in range(year - MINORS_SEASONS, year + 1) for level in (TRIPLE_A, DOUBLE_A)]

        async def get(season: int, level: int) -> Any:
            calendar = calendars.get(season) or Calendar.usual(season)
            if level == schema.MAJOR_LEAGUES:
                return await or_reason(now.contact(season, calendar))
            return await or_reason(now.minors(season, calendar, level))

        results, changed = await asyncio.gather(*(get(*key) for key in keys)), False
        for key, result in zip(keys, results, strict=True):
            if not isinstance(result, str) and self._read.get(key, (None,))[0] is not result.value:
                read = _contact if key[1] == schema.MAJOR_LEAGUES else _minors
                self._read[key], changed = (result.value, read(result.value, *key)), True
        self.pending = any(isinstance(result, str) or result.trouble for result in results)
        if not self.pending:
            self._complete_at = mlb.now
        if changed:
            self._extras = _assemble({key: self._read[key][1] for key in sorted(keys) if key in self._read})
        return self._extras


def _contact(response: schema.Contact, year: int, level: int) -> Table | None:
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


def _minors(response: schema.Stats, year: int, level: int) -> list[tuple[Prospect, MinorLine]]:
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
    ]


def _assemble(read: Mapping[tuple[int, int], Any]) -> Extras | None:
    contact, listed, prospects = {}, defaultdict[int, list[MinorLine]](list), {}
    for (year, level), found in read.items():
        if level != schema.MAJOR_LEAGUES:
            for who, line in (pair for pair in found if pair[1].plate_appearances >= FEWEST_IN_MINORS):
                listed[year].append(line)
                prospects[who.mlb_id] = who
        elif found:
            contact[year] = found
    minors = {year: Table.of_minors(lines) for year, lines in listed.items()}
    fullest = {y: {x.player: x for x in sorted(xs, key=lambda x: x.plate_appearances)} for y, xs in listed.items()}
    return Extras(contact, minors, fullest, prospects) if contact or minors else None
