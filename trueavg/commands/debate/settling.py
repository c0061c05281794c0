"""A debate's buttons: revealing our call, and settling it from what has happened since."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np

from stats.belief import Beta
from stats.counts import Counts
from trueavg.baseball.box import Column, hits_and_at_bats, outcomes
from trueavg.baseball.clubs import BY_FRANCHISE
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, WINS
from trueavg.commands.debate.question import Call, Reveal, Settle
from trueavg.commands.debate.state import MOST_LAG, from_digits, our_call, to_digits
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.marks import read_mark
from trueavg.lookup.seasons import require_season
from trueavg.model.outlook import Outlook
from trueavg.model.player_season import in_season
from trueavg.model.team_season import find_team
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.provenance import Provenance

_FEWEST_TO_LEAD = 30
"""The trials before either side is said to lead."""


@dataclass(frozen=True)
class Revealed:
    question: Reveal
    name: str | None
    mark: Mark


@dataclass(frozen=True)
class Settlement:
    question: Settle
    name: str
    source: Provenance
    mark: Mark
    successes: float
    trials: int

    @property
    def yes_leads(self) -> bool | None:
        """None while it is too soon to say."""
        standing = Outlook(self.mark, self.successes, self.trials, 0, Counts(np.ones(1)))
        if self.mark.kind is Kind.TOTAL:
            return standing.settled or (False if self.source.final else None)
        return standing.settled if self.trials >= (1 if self.source.final else _FEWEST_TO_LEAD) else None

    @property
    def decided(self) -> bool:
        return self.source.final or (self.mark.kind is Kind.TOTAL and bool(self.yes_leads))

    @property
    def shares(self) -> dict[str, float]:
        """How far each of those who made a call leaned to Yes."""
        votes, ours = self.question.votes, {"TrueAvg": self.question.chance / 10_000}
        return {"The server": votes[0] / sum(votes), **ours} if any(votes) else ours

    @property
    def right(self) -> list[str]:
        """Those of `shares` who are on the leading side."""
        return [who for who, share in self.shares.items() if share != 0.5 and (share > 0.5) == self.yes_leads]


async def reveal(question: Reveal, context: Context) -> Revealed:
    history, mark = context.store.history, read_mark(question.mark)
    if mark.stat is WINS:
        club = BY_FRANCHISE.get(question.who.removeprefix("#"))
        return Revealed(question, club.team.name if club else None, mark)
    if question.who.startswith("#") and history.people.with_key(question.who) is None:
        history = (await context.store.load(context.mlb)).history
    person = history.people.with_key(question.who) if question.who.startswith("#") else None
    return Revealed(question, None if person is None else history.people.name(person), mark)


async def settle(question: Settle, context: Context) -> Settlement:
    context = context.strictly()
    if (mark := read_mark(question.mark)).stat is not WINS:
        return _settlement(question, *await _games(context, question.player, question.season, mark.stat.role))
    season = await find_team(context, question.player, question.season, False, lambda key: question)
    if not (season.estimate and season.source):
        raise UserError("A typed record can't be settled. Start a /debate about a team by name.")
    return Settlement(
        question, season.estimate.team.name, season.source, mark, season.wins, season.wins + season.losses
    )


async def revisit(call: Call, context: Context) -> Revealed | Settlement:
    """A first-release debate, as today's buttons would have held it."""
    future, mark = Beta(call.estimate, call.strength).future(call.remaining), Mark(Kind.RATE, AVG, call.target)
    then = our_call(
        call.player or f"{call.hits}/{call.at_bats}",
        call.season,
        call.began,
        Outlook(mark, 0, 0, call.remaining, future),
    )
    if not (call.settle and call.player):
        return await reveal(then, context)
    name, source, log = await _games(context.strictly(), call.player, call.season, Role.HITTER)
    # It holds only his season line, so what came earlier that day is whatever the days before don't account for.
    box, earlier = (
        np.zeros(len(Column), np.int16),
        log.between(date.min, max(call.began, date(2, 1, 1)) - timedelta(days=1)),
    )
    box[[Column.H, Column.AB]] = (np.array([call.hits, call.at_bats]) - hits_and_at_bats(earlier)).clip(0, 9)
    return _settlement(
        Settle(call.player, call.season, call.began, then.mark, then.chance, to_digits(box), call.votes),
        name,
        source,
        log,
    )


async def _games(context: Context, key: str, year: int, role: Role) -> tuple[str, Provenance, GameLog]:
    held = await context.store.held(context.mlb)
    if (person := held.people.with_key(key)) is not None:
        await early.send(context.mlb, held, person, year, role, early.games)
    data = await context.store.load(context.mlb, role=role)
    person = data.history.people.with_key(key)
    require_season(data, year, "Try again later.")
    if person is None or not 0 < data.history.careers.first_year[person] <= year <= data.mlb.today.year + 1:
        raise NoData("We can't find that player's season", "Try again later, or start a new /debate.")
    subject = in_season(data, person, year)
    if year not in data.history.seasons or subject.mlb_id is None:
        return subject.name, subject.source, GameLog([], np.zeros((0, len(Column)), np.int16))
    try:
        log = await data.mlb.game_log(subject.mlb_id, year, data.calendar(year), role)
        lag = subject.hits_and_at_bats[1] - log.value.totals()[-1, Column.AB]
        if lag > MOST_LAG[role]:
            raise NoData("MLB's list of them is incomplete")
    except NoData as error:
        raise NoData(f"We can't get his games: {error.reason}", "Try again later.") from None
    final = subject.source.final and bool(lag <= 0) and not log.trouble
    return subject.name, replace(subject.source.with_newer(data.mlb.age(log)), final=final), log.value


def _settlement(question: Settle, name: str, source: Provenance, log: GameLog) -> Settlement:
    """From his games, not from his season totals, which a scorer may change for a game played long before."""
    mark, box = read_mark(question.mark), log.between(date.min)
    if mark.kind is Kind.RATE:
        first = log.between(question.began, question.began)
        before = np.minimum(from_digits(question.that_day), first)
        # What is left of the first day must still be a possible line.
        outs = first[Column.AB] - first[Column.H]
        before[Column.H] = np.clip(before[Column.H], before[Column.AB] - outs, before[Column.AB])
        box = log.between(question.began) - before
    return Settlement(question, name, source, mark, *mark.stat.line(outcomes(box)))
