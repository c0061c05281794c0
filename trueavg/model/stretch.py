"""A stretch inside a player's season, and how far it moved our estimate."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np

from stats import streaks
from trueavg.baseball.box import Box, Column, hits_and_at_bats, outcomes
from trueavg.baseball.stats import AVG, ERA, STATS, Stat
from trueavg.errors import UserError
from trueavg.model.estimates import Estimates
from trueavg.model.games import Games
from trueavg.model.player_season import PlayerSeason

_AT_BATS = range(5, 201)
"""The lengths of stretch for which it means something to ask how often one comes."""


@dataclass(frozen=True, eq=False)
class Stretch:
    stat: Stat
    box: Box
    season: Estimates
    """His row, with the stretch in it."""
    games: int | None = None
    """None if it was typed."""
    since: date | None = None

    @property
    def line(self) -> tuple[float, int]:
        return self.stat.line(outcomes(self.box))

    @cached_property
    def before(self) -> float:
        """Our estimate without it."""
        return float(self.stat.rate(self.season.without(self.box).now[0]))

    @property
    def backwards(self) -> bool:
        """Whether it moved our estimate away from its own figure."""
        figure, now = self.stat.of_line(*self.line), float(self.stat.rate(self.season.now[0]))
        return figure is not None and (figure - now) * (now - self.before) < 0

    @cached_property
    def chance_in_a_season(self) -> float | None:
        """That a hitter of his talent has one so hot, or so cold."""
        hits, at_bats = hits_and_at_bats(self.box)
        if self.stat is not AVG or at_bats not in _AT_BATS:
            return None
        return streaks.chance_in_a_season(hits, at_bats, float(AVG.rate(self.season.now[0])))


def latest_games(games: Games, stat: Stat, most: int) -> Stretch:
    count, boxes = min(most, games.played), games.path.season.box
    return Stretch(stat, boxes[-1] - boxes[-1 - count], games.path.take(np.array([games.played])), count)


def stretch_since(games: Games, stat: Stat, day: date) -> Stretch:
    if (count := games.played - bisect_left(games.days, day)) <= 0:
        last = games.days[games.played - 1]
        raise UserError(f"He has no games since then: his last was on {last:%B} {last.day}. Type an earlier date.")
    return replace(latest_games(games, stat, count), since=day)


def typed_stretch(him: PlayerSeason, hits: int, at_bats: int) -> Stretch:
    """Its hits and outs are taken to be of his season's usual kinds."""
    season, (all_hits, all_at_bats) = him.estimates.season.box[0].clip(0), him.hits_and_at_bats
    if not at_bats or hits > all_hits or at_bats - hits > all_at_bats - all_hits:
        raise UserError(
            f"{hits}-for-{at_bats} doesn't fit inside {him.name}'s {all_hits}-for-{all_at_bats} in {him.year}. "
            "To replace his line, use hits and at_bats."
        )
    box, kinds = np.zeros_like(season), [Column.DOUBLES, Column.TRIPLES, Column.HR]
    box[[Column.H, Column.AB]] = hits, at_bats
    box[kinds] = np.diff(np.rint(np.cumsum(season[kinds]) * hits / max(all_hits, 1)), prepend=0)
    box[Column.SO] = round(int(season[Column.SO]) * (at_bats - hits) / max(all_at_bats - all_hits, 1))
    return Stretch(STATS[him.role][AVG.key], box, him.estimates)


def typed_innings(him: PlayerSeason, runs: int, outs: int) -> Stretch:
    """Its outs are taken to be of his usual kinds, and its runners to go half with the outs and half with the runs."""
    season = him.estimates.season.box[0].clip(0)
    if runs > season[Column.ER] or outs > season[Column.OUTS]:
        raise UserError(f"That line doesn't fit inside {him.name}'s {him.year}. Type a stretch of that season.")
    box = (season * (outs / season[Column.OUTS])).astype(season.dtype)
    runners, usual_hits = [Column.H, Column.HR, Column.BB], box[Column.H]
    box[runners] = season[runners] * (outs / season[Column.OUTS] + runs / max(season[Column.ER], 1)) / 2
    box[[Column.ER, Column.OUTS, Column.AB]] = runs, outs, box[Column.AB] + box[Column.H] - usual_hits
    return Stretch(ERA, box, him.estimates)
