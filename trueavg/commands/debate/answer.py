"""/debate: open an argument, reveal our call, and settle it later.

A rate is argued over the at-bats from here on, and a total over the whole season.
"""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Self

import numpy as np
from msgspec import structs

from stats.belief import Beta
from stats.counts import Counts
from trueavg.baseball.box import NO_LINE, Box, Column, hits_and_at_bats, outcomes, plate_appearances
from trueavg.baseball.clubs import BY_FRANCHISE
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.roles import Role
from trueavg.baseball.season import SEASON_GAMES
from trueavg.baseball.stats import AVG, WINS
from trueavg.commands.debate.question import Call, Debate, Reveal, Settle
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.marks import read_mark
from trueavg.lookup.players import IsATeam, identify
from trueavg.lookup.seasons import require_line, require_record, require_season
from trueavg.lookup.stats import implied_role, stat_for
from trueavg.model import sides
from trueavg.model.outlook import Outlook
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.model.playing_time import PlayingTime, game_log, playing_time
from trueavg.model.sides import full_season
from trueavg.model.teams import find_team
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import start
from trueavg.sources.mlb.game_day import team_week
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.mlb.schedule import State
from trueavg.sources.provenance import Provenance

_FEWEST_TYPED_AHEAD = 100
_FEWEST_TO_LEAD = 30
"""The trials before either side is said to lead."""
_MOST_LAG = {Role.HITTER: 12, Role.PITCHER: 36}
"""The at-bats, about a doubleheader's or a start's, by which his game log and his season line may differ."""


@dataclass(frozen=True)
class Opening:
    name: str | None
    """None for a typed line."""
    successes: float
    trials: int
    outlook: Outlook
    source: Provenance | None
    reveal: Reveal
    settle: Settle | None

    @classmethod
    def of(
        cls,
        key: str,
        name: str | None,
        line: tuple[float, int],
        outlook: Outlook,
        source: Provenance | None,
        began: date,
        that_day: str = "",
    ) -> Self:
        call = _call(key, source.year if source else began.year, began, outlook)
        settle = Settle(key, source.year, began, call.mark, call.chance, that_day) if source else None
        return cls(name, *line, outlook, source, call, settle)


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
    context, asked = context.strictly(), None if question.target is None else read_mark(question.target)
    if asked and asked.kind is Kind.TITLE:
        raise UserError("A debate needs a rate or a total, like .300 or 40 HR. For the batting title, try /odds.")
    try:
        return await (
            _about_a_team if (asked.stat is WINS if asked else _is_record(question.who)) else _about_a_player
        )(question, asked, context)
    except IsATeam:
        return await _about_a_team(question, asked, context)


def _is_record(text: str) -> bool:
    """`12-3` can't be hits and at-bats."""
    found = re.fullmatch(r"\s*([0-9]{1,3}) ?[-–] ?([0-9]{1,3})\s*", text)
    return bool(found and int(found[1]) > int(found[2]))


async def _about_a_player(question: Debate, asked: Mark | None, context: Context) -> Opening:
    key, began, that_day = asked.stat.key if asked else None, context.mlb.today, ""
    role = implied_role(key, question.role or (asked.role if asked else None))
    time: PlayingTime | int
    if side := sides.typed(question.who, key, role):
        time = max(full_season(side.stat) - side.trials, _FEWEST_TYPED_AHEAD) // (3 if side.stat.per_out else 1)
    else:
        await start(context.mlb.ahead.this_week())
        data, person = await identify(
            context, question.who, None, role, lambda who: structs.replace(question, who=who), early.to_the_minute
        )
        subject = _from_here(data, person)
        (subject, began, that_day), time = await asyncio.gather(_to_the_minute(subject), playing_time(subject))
        side = sides.named(subject, stat_for(subject.role, key))

    stat, him = side.stat, side.subject
    mark = asked.for_role(stat.role) if asked else Mark(Kind.RATE, stat, round(1000 * side.belief.mean))
    outlook = Outlook.of(side if mark.kind is Kind.TOTAL else replace(side, successes=0, trials=0), mark, time)
    _require_open(him.name if him else "He", outlook)
    if not asked:
        outlook = _fair_fight(outlook, 250 if stat.per_out else 10)
    name, source = (him.name, him.source) if him else (None, None)
    return Opening.of(side.key, name, (side.successes, side.trials), outlook, source, began, that_day)


async def _about_a_team(question: Debate, asked: Mark | None, context: Context) -> Opening:
    """`110` was read as an average, which for a team can only be wins."""
    if asked and asked.stat is not WINS and not (asked.stat.talent_noun and asked.size <= SEASON_GAMES):
        raise UserError("A debate about a team is over its wins. Type a target like 90 wins.")
    season = await find_team(context, question.who, None, True, lambda key: structs.replace(question, who=key))
    if season.source and (season.source.wanted or 0) > season.source.year:
        raise NoData(f"A debate needs this season's record, but {season.source.reason}", "Try again later.")
    outlook = season.outlook(asked.size if asked else season.wins + 1)
    name = season.estimate.team.name if season.estimate else None
    _require_open(name or season.key, outlook)
    if not asked:
        outlook = _fair_fight(replace(outlook, mark=replace(outlook.mark, size=round(outlook.mean))), 1)
    return Opening.of(season.key, name, (outlook.successes, outlook.trials), outlook, season.source, context.mlb.today)


def _require_open(name: str, outlook: Outlook) -> None:
    if not outlook.remaining:
        raise UserError(
            f"{name}: there is nothing left of this season to argue over. Pick someone who is still playing."
        )
    if outlook.mark.kind is Kind.TOTAL and outlook.cut <= 0:
        raise UserError(f"{name}: already there, with {outlook.successes:.0f}. Type a higher total.")


def _fair_fight(outlook: Outlook, step: int) -> Outlook:
    """Against the multiple of `step` near its mark that is closest to even odds."""
    near = outlook.mark.size
    sizes = [size for size in range(step * (near // step - 3), near + 3 * step + 1, step) if size > 0]
    fights = [replace(outlook, mark=replace(outlook.mark, size=size)) for size in sizes]
    return min(fights, key=lambda fight: (abs(fight.chance - 0.5), abs(fight.mark.size - near)))


def _call(who: str, season: int, began: date, outlook: Outlook) -> Reveal:
    scale = 1 if outlook.mark.kind is Kind.TOTAL else 1000
    expected, low, high = (round(scale * figure) for figure in (outlook.mean, *outlook.interval()))
    return Reveal(who, season, began, outlook.mark.key, round(10_000 * outlook.chance), expected, low, high)


def _from_here(data: Dataset, person: int) -> PlayerSeason:
    """The season under way, or in winter the next one."""
    history, year = data.history, data.upcoming or data.mlb.today.year
    require_record(history, person)
    if not history.careers.active[person]:
        name, last = history.people.name(person), history.careers.last_year[person]
        raise UserError(f"{name} last played in {last}, so there is nothing left to settle. Pick a current player.")
    require_season(data, year, "Type his line instead, like 12-for-30.")
    require_line(data, person, year)
    return in_season(data, person, year)


async def _to_the_minute(subject: PlayerSeason) -> tuple[PlayerSeason, date, str]:
    """Him as of now, the day of his team's game, and his box score on that day so far.

    These go into the buttons for good, so every at-bat already taken must be in them.
    """
    mlb, trouble = subject.data.mlb, subject.source.age and subject.source.age.trouble
    day = mlb.today
    box: Box = np.array(NO_LINE, np.int16)
    if not trouble and subject.team_id and subject.year in subject.data.history.seasons:
        week, log = await asyncio.gather(team_week(mlb, subject.team_id), game_log(subject))
        trouble, listed = week.doubt, subject.estimates.season.box[0]
        if (game := week.game) and not game.postseason:
            subject = subject.during(game)
            if not game.fixture.resumed:  # A resumed game is logged under the day on which it began.
                day, box = game.fixture.day, game.today(subject.mlb_id or 0, subject.role)
                if not box.any() and game.state is not State.UPCOMING:  # The feed's totals may know better.
                    box = subject.estimates.season.box[0] - listed
        if log:
            box = max(box, log.between(day), key=lambda line: int(plate_appearances(line)))
            if log.totals()[-1, Column.AB] > subject.hits_and_at_bats[1] + _MOST_LAG[subject.role]:
                trouble = "MLB's stats lack some of his games"
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject, day, _digits(box)


def _digits(box: Box) -> str:
    return "".join(np.base_repr(count, 36) for count in box[: Column.G].clip(0, 35)).rstrip("0")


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
    then = _call(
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
        Settle(call.player, call.season, call.began, then.mark, then.chance, _digits(box), call.votes),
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
        if lag > _MOST_LAG[role]:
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
        before = np.minimum([int(digit, 36) for digit in question.that_day.ljust(len(Column), "0")], first)
        # What is left of the first day must still be a possible line.
        outs = first[Column.AB] - first[Column.H]
        before[Column.H] = np.clip(before[Column.H], before[Column.AB] - outs, before[Column.AB])
        box = log.between(question.began) - before
    return Settlement(question, name, source, mark, *mark.stat.line(outcomes(box)))
