"""/trueavg: a typed line against one prior for everyone."""

from dataclasses import dataclass, replace

from stats.forecast import Finish
from stats.update import Update, league_prior
from trueavg.baseball.stats import AVG
from trueavg.commands.line.question import Line
from trueavg.context import Context
from trueavg.model import sceptic

STAR, SLUMP = AVG.landmark or 0, 0.200


@dataclass(frozen=True)
class LineAnswer:
    question: Line
    update: Update
    finish: Finish | None

    @property
    def precedent(self) -> sceptic.Precedent | None:
        return sceptic.precedent(self.update.hits, self.update.at_bats)

    @property
    def patience(self) -> sceptic.Patience | None:
        update = self.update
        if update.observed is None:
            return None
        expected, pace = update.prior.mean, update.observed
        # With no record to go on, any start above the prior raises the same question: is he a .300 hitter?
        mark = STAR if expected <= pace and expected < STAR - AVG.step / 2 else sceptic.mark(AVG, expected, pace)
        return sceptic.patience(update.prior, pace, mark, pace >= expected, (update.hits, update.at_bats))

    def with_prior_scaled(self, factor: float) -> Update:
        prior = self.update.prior
        return replace(self.update, prior=replace(prior, strength=prior.strength * factor))


async def answer(question: Line, context: Context) -> LineAnswer:
    prior = league_prior(question.model, question.prior_avg, question.prior_at_bats)
    update = Update(prior, question.hits, question.at_bats)
    finish = None
    if question.remaining is not None and question.remaining + question.at_bats:
        finish = Finish(update.posterior, question.hits, question.at_bats, question.remaining)
    return LineAnswer(question, update, finish)
