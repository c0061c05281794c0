"""A player's judged season, and what his reply says of it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stats.belief import Belief, Beta
from stats.forecast import Finish
from stats.update import Update
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import OVERALL, SLASH_LINES
from trueavg.commands.player.question import Player
from trueavg.lookup.seasons import season_ahead
from trueavg.model.estimates import Estimates
from trueavg.model.games import Games
from trueavg.model.judgement import Judgement
from trueavg.model.outlook import trials_in
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.model.standing import Standing, standing
from trueavg.model.stretch import Stretch
from trueavg.sources.provenance import Provenance

_ANOTHER_STORY = 0.2


@dataclass(frozen=True, eq=False)
class PlayerAnswer:
    question: Player
    """With the player and season pinned down."""
    subject: PlayerSeason
    source: Provenance
    estimates: Estimates
    """One row: his line as judged."""
    judgement: Judgement
    games: Games | None
    stretch: Stretch | None

    @property
    def typed(self) -> bool:
        return self.question.hits is not None

    @property
    def too_unlikely(self) -> bool:
        j = self.judgement
        return self.typed and Update(Beta(j.expected.mean, j.expected.strength), j.hits, j.at_bats).too_unlikely

    @property
    def rookie(self) -> bool:
        return bool(self.estimates.priors.trust[0] == 0)

    @property
    def outsider(self) -> bool:
        return bool(self.estimates.priors.outsider[0])

    @property
    def retired(self) -> bool:
        """Whether this is an old season that the fan did not ask for by name."""
        return not self.subject.chosen and self.subject.year < self.subject.data.history.last_year

    @property
    def has_games(self) -> bool:
        return not self.typed and bool(self.judgement.box.clip(0).any()) and self.subject.data.mlb.fetcher is not None

    @property
    def finish(self) -> Finish | None:
        j, remaining = self.judgement, self.question.remaining
        if remaining and j.stat.role is Role.PITCHER:
            remaining = trials_in(remaining, j.stat, self.subject)
        return (
            None
            if remaining is None or not remaining + j.trials
            else Finish(j.believed, j.successes, j.trials, remaining)
        )

    @cached_property
    def standing(self) -> Standing:
        return standing(self.subject, self.judgement.stat, self.judgement.believed.mean)

    @cached_property
    def all_round(self) -> Standing | None:
        """By wOBA or ERA, if that tells another story than the stat does."""
        if self.typed:
            return None
        stat = OVERALL[self.subject.role]
        overall = standing(self.subject, stat, float(stat.rate(self.estimates.now[0])))
        return overall if abs(overall.share_beaten - self.standing.share_beaten) >= _ANOTHER_STORY else None

    @property
    def slash_lines(self) -> tuple[list[float] | None, list[float]] | None:
        """So far and true. A typed line has none."""
        counts, now, stats = self.estimates.counts[0], self.estimates.now[0], SLASH_LINES[self.subject.role]
        so_far = [float(stat.rate(counts)) for stat in stats] if stats[0].trials(counts) else None
        return None if self.typed else (so_far, [float(stat.rate(now)) for stat in stats])

    @property
    def luck(self) -> int:
        """1 if his line is clearly better than he is, −1 if clearly worse, and else 0."""
        j = self.judgement
        gap = 0 if j.observed is None else (j.observed - j.believed.mean) * j.stat.good
        return int(np.sign(gap)) if abs(gap) >= j.stat.step / 2 else 0

    @cached_property
    def next_season(self) -> tuple[int, Belief] | None:
        """Between seasons, if this is the latest one that we have."""
        data, person = self.subject.data, self.subject.person
        year = season_ahead(data, person, None)
        if year is None or self.subject.year != data.history.last_year or self.typed or self.question.through:
            return None
        return year, in_season(data, person, year).belief(self.judgement.stat)

    @property
    def afterwards(self) -> tuple[float, int, float] | None:
        """His successes and trials after `through`, and where they left his season's figure."""
        if self.games is None or self.games.through is None:
            return None
        stat, totals = self.judgement.stat, self.games.totals
        return *stat.line(totals[-1] - totals[self.games.played]), float(stat.rate(totals[-1]))
