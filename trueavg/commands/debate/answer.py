"""/debate: open an argument, reveal our call, and settle it later.

A rate is argued over the at-bats from here on, and a total over the whole season.
"""

import asyncio
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np
from msgspec import structs

from stats.belief import Beta
from stats.counts import Counts
from trueavg.baseball.box import NO_LINE, Box, Column, hits_and_at_bats, outcomes, plate_appearances
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import AVG
from trueavg.commands.debate.question import Call, Debate, Reveal, Settle
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup.marks import read_mark
from trueavg.lookup.players import identify
from trueavg.lookup.seasons import require_hitter, require_line, require_season
from trueavg.model import hitters
from trueavg.model.hitters import SEASON_AT_BATS, Hitter
from trueavg.model.outlook import Outlook
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.model.playing_time import PlayingTime, game_log, playing_time
from trueavg.sources.mlb.game_day import team_week
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.mlb.schedule import State
from trueavg.sources.provenance import Provenance
from trueavg.sources.store import Dataset

_FEWEST_TYPED_AHEAD = 100
_FEWEST_TO_LEAD = 30
"""The trials before either side is said to lead."""
_MOST_LAG = 12
"""The at-bats, about a doubleheader's, by which his game log and his season line may differ."""


@dataclass(frozen=True)
class Opening:
    hitter: Hitter
    mark: Mark
    remaining: int
    reveal: Reveal
    settle: Settle | None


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


async def begin(question: Debate, context: Context) -> Opening:
    asked = None if question.target is None else read_mark(question.target)
    if asked and asked.kind is Kind.TITLE:
        raise UserError("A debate needs a rate or a total, like .300 or 40 HR. For the batting title, try /odds.")
    stat, began, that_day = asked.stat if asked else AVG, context.mlb.today, ""
    time: PlayingTime | int
    if hitter := hitters.typed(question.who, stat):
        time = max(SEASON_AT_BATS - hitter.trials, _FEWEST_TYPED_AHEAD)
    else:
        data, person = await identify(context, question.who, None, lambda key: structs.replace(question, who=key))
        subject = _from_here(data, person)
        (subject, began, that_day), time = await asyncio.gather(_to_the_minute(subject), playing_time(subject))
        hitter = hitters.named(subject, stat)

    mark = asked or Mark(Kind.RATE, AVG, round(1000 * hitter.belief.mean))
    outlook = Outlook.of(hitter if mark.kind is Kind.TOTAL else replace(hitter, successes=0, trials=0), mark, time)
    name = hitter.subject.name if hitter.subject else "He"
    if not outlook.remaining:
        raise UserError(f"{name} has no at-bats left this season. Pick someone who is still playing.")
    if mark.kind is Kind.TOTAL and outlook.cut <= 0:
        raise UserError(f"{name} is already there, with {hitter.successes:.0f}. Type a higher total.")
    if not asked:  # The round mark nearest to even odds.
        sizes = [size for size in range(10, 1000, 10) if abs(size - mark.size) <= 30]
        fights = [replace(outlook, mark=replace(mark, size=size)) for size in sizes]
        outlook = min(fights, key=lambda fight: (abs(fight.chance - 0.5), abs(fight.mark.size - mark.size)))
    him = hitter.subject
    reveal = _call(hitter.key, him.year if him else began.year, began, outlook)
    settle = Settle(him.key, him.year, began, reveal.mark, reveal.chance, that_day) if him else None
    return Opening(hitter, outlook.mark, outlook.remaining, reveal, settle)


def _call(who: str, season: int, began: date, outlook: Outlook) -> Reveal:
    scale = 1 if outlook.mark.kind is Kind.TOTAL else 1000
    expected, low, high = (round(scale * figure) for figure in (outlook.mean, *outlook.interval()))
    return Reveal(who, season, began, outlook.mark.key, round(10_000 * outlook.chance), expected, low, high)


def _from_here(data: Dataset, person: int) -> PlayerSeason:
    """The season under way, or in winter the next one."""
    history, year = data.history, data.upcoming or data.mlb.today.year
    require_hitter(history, person)
    if not history.careers.active[person]:
        name, last = history.people.name(person), history.careers.last_year[person]
        raise UserError(f"{name} last played in {last}, so there is nothing left to settle. Pick a current hitter.")
    require_season(data, year, "Type his line instead, like 12-for-30.")
    require_line(data, person, year)
    return in_season(data, person, year)


async def _to_the_minute(subject: PlayerSeason) -> tuple[PlayerSeason, date, str]:
    """Him as of now, the day of his team's game, and his box score on that day so far.

    These go into the buttons for good, so every at-bat already taken must be in them.
    """
    mlb, trouble = subject.data.mlb, subject.source.age and subject.source.age.trouble
    day, box = mlb.today, np.array(NO_LINE, np.int16)
    if not trouble and subject.team_id and subject.year in subject.data.history.seasons:
        week, log = await asyncio.gather(team_week(mlb, subject.team_id), game_log(subject))
        trouble, listed = week.doubt, subject.estimates.season.box[0]
        if (game := week.game) and not game.postseason:
            subject = subject.during(game)
            if not game.fixture.resumed:  # A resumed game is logged under the day on which it began.
                day, box = game.fixture.day, game.today(subject.mlb_id or 0)
                if not box.any() and game.state is not State.UPCOMING:  # The feed's totals may know better.
                    box = subject.estimates.season.box[0] - listed
        if log:
            box = max(box, log.between(day), key=lambda line: int(plate_appearances(line)))
            if log.totals()[-1, Column.AB] > subject.hits_and_at_bats[1] + _MOST_LAG:
                trouble = "MLB's stats lack some of his games"
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject, day, _digits(box)


def _digits(box: Box) -> str:
    return "".join(map(str, box[: Column.SB].clip(0, 9))).rstrip("0")


async def reveal(question: Reveal, context: Context) -> Revealed:
    history = context.store.history
    if question.who.startswith("#") and history.people.with_key(question.who) is None:
        history = (await context.store.load(context.mlb)).history
    person = history.people.with_key(question.who) if question.who.startswith("#") else None
    return Revealed(question, None if person is None else history.people.name(person), read_mark(question.mark))


async def settle(question: Settle, context: Context) -> Settlement:
    return _settlement(question, *await _games(context, question.player, question.season))


async def revisit(call: Call, context: Context) -> Revealed | Settlement:
    """A first-release debate, as today's buttons would have held it."""
    future, mark = Beta(call.estimate, call.strength).future(call.remaining), Mark(Kind.RATE, AVG, call.target)
    then = _call(
        call.player or f"{call.hits}/{call.at_bats}",
        call.season,
        call.began,
        Outlook(mark, 0, 0, call.remaining, future),
    )
    if not (call.settle and call.player):
        return await reveal(then, context)
    name, source, log = await _games(context, call.player, call.season)
    # It holds only his season line, so what came earlier that day is whatever the days before don't account for.
    box, earlier = (
        np.zeros(len(Column), np.int16),
        log.between(date.min, max(call.began, date(2, 1, 1)) - timedelta(days=1)),
    )
    box[[Column.H, Column.AB]] = (np.array([call.hits, call.at_bats]) - hits_and_at_bats(earlier)).clip(0, 9)
    return _settlement(
        Settle(call.player, call.season, call.began, then.mark, then.chance, _digits(box), call.votes),
        name,
        source,
        log,
    )


async def _games(context: Context, key: str, year: int) -> tuple[str, Provenance, GameLog]:
    data = await context.store.load(context.mlb)
    person = data.history.people.with_key(key)
    require_season(data, year, "Try again later.")
    if person is None or not data.history.careers.first_year[person] <= year <= data.mlb.today.year + 1:
        raise NoData("We can't find that player's season", "Try again later, or start a new /debate.")
    subject = in_season(data, person, year)
    if year not in data.history.seasons or subject.mlb_id is None:
        return subject.name, subject.source, GameLog([], np.zeros((0, len(Column)), np.int16))
    try:
        log = await data.mlb.game_log(subject.mlb_id, year, data.calendar(year))
        lag = subject.hits_and_at_bats[1] - log.value.totals()[-1, Column.AB]
        if lag > _MOST_LAG:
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
        before = np.minimum([int(digit) for digit in question.that_day.ljust(len(Column), "0")], first)
        # What is left of the first day must still be a possible line.
        outs = first[Column.AB] - first[Column.H]
        before[Column.H] = np.clip(before[Column.H], before[Column.AB] - outs, before[Column.AB])
        box = log.between(question.began) - before
    return Settlement(question, name, source, mark, *mark.stat.line(outcomes(box)))
