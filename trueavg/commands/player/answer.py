"""/player: a hitter judged by his own record."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np
from msgspec import structs

from stats.arrays import Floats
from stats.belief import Beta
from stats.forecast import Finish
from stats.outcomes import OUTCOMES, SKILLS
from stats.update import Update
from trueavg.baseball.stats import BABIP
from trueavg.commands.player.question import Player
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.dates import read_day
from trueavg.lookup.players import identify
from trueavg.lookup.seasons import season_for_typed_line
from trueavg.lookup.stats import find_stat
from trueavg.lookup.teams import find_club
from trueavg.model import sceptic
from trueavg.model.estimates import Estimates
from trueavg.model.games import Games, games
from trueavg.model.judgement import Judgement, judge
from trueavg.model.player_season import PlayerSeason, in_season, league, with_record
from trueavg.model.today import data_with_game
from trueavg.sources.provenance import Provenance

_REGULAR = 0.4
"""The share of a lineup spot's plate appearances that makes a regular."""
_EARLY = 0.45
"""The share of a season that is gone by mid-June."""
_FEWEST_IN_PLAY = 15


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

    @property
    def typed(self) -> bool:
        return self.question.hits is not None

    @property
    def too_unlikely(self) -> bool:
        j = self.judgement
        return self.typed and Update(Beta(j.expected.mean, j.expected.strength), j.hits, j.at_bats).too_unlikely

    @property
    def plays_a_lot(self) -> bool:
        so_far = self.estimates.so_far
        return bool(so_far.plate_appearances[0] >= 0.7 * so_far.lineup_spot[0])

    @property
    def rookie(self) -> bool:
        return bool(self.estimates.priors.trust[0] == 0)

    @property
    def pitcher(self) -> bool:
        return bool(self.estimates.priors.pitcher[0])

    @property
    def retired(self) -> bool:
        """Whether this is an old season that the fan did not ask for by name."""
        return not self.subject.chosen and self.subject.year < self.subject.data.history.last_year

    @property
    def has_games(self) -> bool:
        return not self.typed and self.judgement.trials > 0 and self.subject.data.mlb.fetcher is not None

    @property
    def unrecorded(self) -> list[str]:
        """Outcomes that this stat counts but that nobody kept that season."""
        flags, stat = self.estimates.season.unrecorded[0], self.judgement.stat
        return [o for o, flag in zip(OUTCOMES, flags, strict=True) if flag and stat.counts(o) and o != "strikeout"]

    @property
    def finish(self) -> Finish | None:
        j, remaining = self.judgement, self.question.remaining
        return (
            None
            if remaining is None or not remaining + j.trials
            else Finish(j.believed, j.successes, j.trials, remaining)
        )

    @cached_property
    def reasons(self) -> dict[str, float]:
        """The league's rate as "start", then what each reason adds."""
        reasons = self.estimates.reasons(self.judgement.stat, 0)
        if self.typed:
            reasons["typed"] = self.judgement.believed.mean - self.judgement.expected.mean
        return reasons

    @property
    def above_expected(self) -> dict[str, bool]:
        """For each skill, whether he has done more of it than we expected."""
        return dict(zip(SKILLS, self.estimates.above_expected[0].tolist(), strict=True))

    @property
    def balls_in_play(self) -> tuple[float, float] | None:
        """His average on balls in play and what we make of it, if the stat rides on that."""
        counts = self.estimates.counts[0]
        if not (self.judgement.stat.rewards("single") and self.judgement.stat.counts("strikeout")):
            return None
        if BABIP.trials(counts) < _FEWEST_IN_PLAY or not BABIP.knowable(self.estimates.season.unrecorded[0]):
            return None
        return float(BABIP.rate(counts)), float(BABIP.rate(self.estimates.now[0]))

    @cached_property
    def regulars(self) -> tuple[int, Floats]:
        """The latest season up to his that has regulars, and their estimates."""
        data, history = self.subject.data, self.subject.data.history
        year = max(y for y, season in history.seasons.items() if y <= self.subject.year and season.progress > 0.03)
        everyone = league(data, year)
        chosen = everyone.season.hitters & (everyone.so_far.plate_appearances >= _REGULAR * everyone.so_far.lineup_spot)
        if (circuit := chosen & (everyone.season.circuit == self.estimates.season.circuit[0])).any():
            chosen = circuit
        return year, self.judgement.stat.rate(everyone.now[chosen])

    @property
    def precedent(self) -> sceptic.Precedent | None:
        j = self.judgement
        early = self.estimates.so_far.progress[0] < _EARLY
        if self.games:
            early = self.games.days[self.games.played - 1] <= date(self.subject.year, 6, 15)
        return sceptic.precedent(j.hits, j.at_bats) if j.stat.from_typed_line and early and not self.pitcher else None

    @property
    def patience(self) -> sceptic.Patience | None:
        j = self.judgement
        if j.observed is None:
            return None
        return sceptic.patience(
            j.believed, j.observed, sceptic.mark(j.stat, j.expected.mean, j.observed), j.observed >= j.expected.mean
        )

    @property
    def streak(self) -> tuple[int, Judgement] | None:
        """How many games `last` covers, and the judgement before them."""
        if self.games is None or self.question.last is None:
            return None
        count = min(self.question.last, self.games.played)
        boxes = self.games.path.season.box
        earlier = self.estimates.without(boxes[-1] - boxes[-1 - count])
        return count, judge(self.subject.data.history, earlier, self.judgement.stat)[0]

    @property
    def afterwards(self) -> tuple[float, int] | None:
        """His line after `through`."""
        if self.games is None or self.games.through is None:
            return None
        return self.judgement.stat.line(self.games.totals[-1] - self.games.totals[self.games.played])


async def answer(question: Player, context: Context) -> PlayerAnswer:
    stat, year, day = find_stat(question.stat), question.season, None
    if question.hits is not None and not stat.from_typed_line:
        raise UserError("Typed hits and at-bats give only a batting average. Leave out either the line or the stat.")
    if question.through is not None:
        written, day = read_day(question.through)
        if written is not None and year not in (None, written):
            raise UserError(
                f"That date is in {written}, but the season is {year}. Change one, or leave the season out."
            )
        year = year if written is None else written
    asked = structs.replace(question, season=year, stat=stat.key, through=day and f"{day:%b} {day.day}")
    game = (await data_with_game(context, find_club(question.live)))[1].game if question.live else None
    data, person = await identify(context, question.name, year, lambda key: structs.replace(asked, name=key))

    log = None
    if question.hits is not None and question.at_bats is not None:
        subject = in_season(data, person, season_for_typed_line(data, person, year))
        estimates = subject.estimates.with_lines(np.zeros_like(subject.estimates.season.box), None, np.zeros(1))
        prior, line = judge(data.history, estimates, stat)[0], (question.hits, question.at_bats)
        judgement = Judgement(prior.who, prior.year, stat, *line, *line, prior.expected, prior.expected.updated(*line))
        source = replace(subject.source, final=False, age=None)
    else:
        if game and game.feeds and game.fixture.game.official_date.year == year and not question.wants_games:
            subject = in_season(data, person, year).during(game)
            source = subject.source.with_newer(data.mlb.age(game.feeds[-1][1]))
        else:
            subject = with_record(data, person, year)
            source = subject.source
        subject.line(stat)  # Refuses a stat that went unrecorded.
        estimates = subject.estimates
        if question.wants_games:
            log = await games(context.store, subject, day and day.replace(year=subject.year))
            estimates = log.path.take(np.array([log.played]))
            source = replace(source.with_newer(log.age), final=source.final and log.played == len(log.days))
        judgement = judge(data.history, estimates, stat)[0]
    pinned = structs.replace(asked, name=subject.key, season=subject.year)
    return PlayerAnswer(pinned, subject, source, estimates, judgement, log)
