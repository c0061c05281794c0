"""One batter against one pitcher."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from stats.arrays import Floats
from stats.matchup import EVENTS, TO_EVENTS, MatchupParameters, Rated, Situation, hit_in_game, predict, with_record
from stats.outcomes import trips
from trueavg.baseball.box import Box, Column, hits_and_at_bats, outcomes
from trueavg.baseball.stats import AVG
from trueavg.model.player_season import PlayerSeason
from trueavg.model.situations import rated

_HIT = EVENTS.index("hit")


@dataclass(frozen=True, eq=False)
class Record:
    """What a batter has done against a pitcher."""

    hits: int
    at_bats: int
    box: Box | None = None
    """None for a typed line."""

    @classmethod
    def of(cls, box: Box) -> "Record":
        return cls(*hits_and_at_bats(box), box)

    @property
    def homers(self) -> int:
        return 0 if self.box is None else int(self.box[Column.HR])


@dataclass(frozen=True, eq=False)
class Meeting:
    """Arrays are (events,)."""

    batter: PlayerSeason
    pitcher: PlayerSeason
    parameters: MatchupParameters
    record: Record | None = None
    situation: Situation | None = None
    park: Floats | None = None
    """By default, midway between their own."""

    @cached_property
    def rated(self) -> tuple[Rated, Rated]:
        batter, pitcher = (rated(each.data.history, each.estimates) for each in (self.batter, self.pitcher))
        return batter, pitcher

    @property
    def league(self) -> Floats:
        return np.asarray(self.rated[0].league[0])

    def _against(self, pitcher: Rated) -> Floats:
        batter = self.rated[0]
        park = (batter.park + pitcher.park) / 2 if self.park is None else self.park[None]
        return np.asarray(predict(batter, pitcher, park, self.situation, self.parameters)[0])

    @cached_property
    def without_record(self) -> Floats:
        return self._against(self.rated[1])

    @cached_property
    def chances(self) -> Floats:
        usual = self.without_record
        if (record := self.record) is None:
            return usual
        if record.box is not None:
            counts = outcomes(record.box)
            return with_record(usual, counts @ TO_EVENTS, trips(counts))
        trials = record.at_bats / AVG.trials(self.batter.estimates.now[0])
        extra_hits = (record.hits - trials * usual[_HIT]) * np.isin(EVENTS, ("hit", "on_base"))
        return with_record(usual, trials * usual + extra_hits, trials)

    @property
    def moved(self) -> float:
        """What their record adds to the chance of a hit."""
        return float(self.chances[_HIT] - self.without_record[_HIT])

    @property
    def hit_in_game(self) -> float:
        pitcher, estimates = self.rated[1], self.pitcher.estimates
        anyone = self._against(replace(pitcher, rates=pitcher.league, hand=np.array(["R"])))
        starting = estimates.so_far.starting if estimates.so_far.plate_appearances[0] else estimates.priors.starting
        return hit_in_game(self.chances[_HIT], anyone[_HIT], float(starting[0]))
