"""Players in a game: each as of this moment, and what today has done to him."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from stats.arrays import Ints
from trueavg.baseball.box import Box, Column, hits_and_at_bats
from trueavg.baseball.stats import AVG, USUAL
from trueavg.model.estimates import Estimates
from trueavg.model.judgement import Judgement, judge
from trueavg.model.league import league
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.game_day import GameDay
from trueavg.sources.mlb.schedule import State


@dataclass(frozen=True)
class Showing:
    """A player, and his day."""

    judgement: Judgement
    today: Box | None = None
    moved: float | None = None
    """None when today doesn't count towards the season."""
    playoffs: tuple[int, int] | None = None


def playing(data: Dataset, game: GameDay, ids: Iterable[int], year: int) -> dict[int, tuple[PlayerSeason, Showing]]:
    """Each as of now, and his day. It leaves out anyone whose season we lack, or who has never played this role."""
    history, known = data.history, data.history.people.by_mlb_id
    people = [known[i] for i in dict.fromkeys(ids) if i in known and history.careers.first_year[known[i]]]
    if not people or year not in history.seasons:
        return {}
    everyone = league(data, year)
    rows, found = everyone.season.find(np.array(people))
    if found.all():  # As is usual, so that one pass serves them all.
        return _days(data, game, everyone, rows)
    alone = (_days(data, game, in_season(data, person, year).estimates, np.zeros(1, np.intp)) for person in people)
    return {i: his for each in alone for i, his in each.items()}


def _days(data: Dataset, game: GameDay, estimates: Estimates, rows: Ints) -> dict[int, tuple[PlayerSeason, Showing]]:
    history, stat, season, size = data.history, USUAL[data.role], estimates.season, len(rows)
    ids = [history.people.mlb_ids[person] for person in season.person[rows].tolist()]
    todays = np.array([game.today(i, data.role) for i in ids])
    boxes = [game.season(i, box, data.role) for i, box in zip(ids, season.box[rows], strict=True)]
    twice = estimates.with_lines(np.array(2 * boxes), history.seasons[season.year], np.ones(1), np.tile(rows, 2))
    both = twice.without(np.concatenate([0 * todays, todays])).worked_out()  # As of now, and then before today.
    moves, days = np.subtract(*stat.rate(both.now).reshape(2, size)).tolist(), {}
    judgements = judge(history, both.take(np.arange(size)), stat)
    for row, (i, today, judgement) in enumerate(zip(ids, todays, judgements, strict=True)):
        line = today if game.state is not State.UPCOMING or today.any() else None
        day = Showing(judgement, line, moves[row] if today.any() else None)
        if game.postseason:
            playoffs = (hits_and_at_bats(box) for box in game.totals(i) if box[Column.AB] and stat is AVG)
            day = Showing(judgement, line, playoffs=next(playoffs, None))
        days[i] = PlayerSeason(data, history.people.by_mlb_id[i], both.take(np.array([row]))), day
    return days
