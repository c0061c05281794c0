"""/debate: open an argument, reveal the bot's call, and settle it later. The call travels in the buttons."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from msgspec import structs

from stats.belief import Beta
from stats.forecast import Finish
from trueavg.baseball.box import Column
from trueavg.commands.common import AVERAGES
from trueavg.commands.debate.question import Call, Debate
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup.players import identify
from trueavg.lookup.seasons import require_hitter, require_line, require_season
from trueavg.model import hitters
from trueavg.model.hitters import SEASON_AT_BATS
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.model.playing_time import playing_time
from trueavg.sources.mlb.game_day import team_week
from trueavg.sources.mlb.lines import GameLog
from trueavg.sources.provenance import Provenance
from trueavg.sources.store import Dataset

_FEWEST_TYPED_AHEAD = 100
_MOST_LAG = 12
"""The at-bats, about a doubleheader's, by which his game log may trail his season line."""


@dataclass(frozen=True)
class DebateAnswer:
    call: Call
    name: str | None
    source: Provenance | None = None
    since: tuple[int, int] | None = None
    """His line since the debate began, when it is being settled."""

    @cached_property
    def ahead(self) -> Finish:
        return Finish(Beta(self.call.estimate, self.call.strength), 0, 0, self.call.remaining)

    @property
    def chance(self) -> float:
        return self.ahead.chance_of(self.call.target)

    @property
    def yes_leads(self) -> bool | None:
        if not self.since or not self.since[1]:
            return None
        return Finish(self.ahead.talent, *self.since, 0).needed(self.call.target) <= 0


async def begin(question: Debate, context: Context) -> DebateAnswer:
    subject, today, that_day = None, context.mlb.today, None
    if hitter := hitters.typed(question.who):
        remaining = max(SEASON_AT_BATS - hitter.trials, _FEWEST_TYPED_AHEAD)
    else:
        data, person = await identify(context, question.who, None, lambda k: structs.replace(question, who=k))
        subject, today, that_day = await _to_the_minute(_from_here(data, person))
        hitter, remaining = hitters.named(subject), (await playing_time(subject)).at_bats
        if not remaining:
            raise UserError(f"{subject.name} has no at-bats left this season. Pick someone who is still playing.")
    belief = hitter.belief
    estimate = min(max(round(belief.mean, 4), AVERAGES[0]), AVERAGES[1])
    if question.target is None:
        ahead = Finish(belief, 0, 0, remaining)
        marks = [mark for mark in range(10, 1000, 10) if abs(mark - 1000 * estimate) <= 30]
        target = min(marks, key=lambda mark: (abs(ahead.chance_of(mark) - 0.5), abs(mark - 1000 * estimate)))
    else:
        target = round(1000 * question.target)
    key, year = (subject.key, subject.year) if subject else (None, today.year)
    line = int(hitter.successes), hitter.trials
    call = Call(key, year, today, *line, target, remaining, estimate, round(belief.strength), that_day=that_day)
    return DebateAnswer(call, subject.name, subject.source) if subject else DebateAnswer(call, None)


def _from_here(data: Dataset, person: int) -> PlayerSeason:
    """The season under way, or in winter the next one."""
    history, year = data.history, data.mlb.today.year
    require_hitter(history, person)
    if not history.careers.active[person]:
        name, last = history.people.name(person), history.careers.last_year[person]
        raise UserError(f"{name} last played in {last}, so there is nothing left to settle. Pick a current hitter.")
    if data.mlb.now >= data.calendar(year).over_at:
        year += 1
    require_season(data, year, "Type his line instead, like 12-for-30.")
    require_line(data, person, year)
    return in_season(data, person, year)


async def _to_the_minute(subject: PlayerSeason) -> tuple[PlayerSeason, date, tuple[int, int]]:
    """Him as of now, the day of his team's game, and his line on that day so far.

    These go into the buttons for good, so every at-bat already taken must be in them.
    """
    mlb, trouble = subject.data.mlb, subject.source.age and subject.source.age.trouble
    day, line = mlb.today, (0, 0)
    if not trouble and subject.team_id and subject.year in subject.data.history.seasons:
        week = await team_week(mlb, subject.team_id)
        trouble = week.doubt
        if (game := week.game) and not game.postseason:
            subject, box = subject.during(game), game.today(subject.mlb_id or 0)
            if not game.fixture.resumed:  # A resumed game is logged under the day on which it began.
                day, line = game.fixture.day, (int(box[1]), int(box[Column.AB]))
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject, day, line


async def revisit(call: Call, context: Context) -> DebateAnswer:
    if call.player is None:
        return DebateAnswer(call, None)
    if not call.settle and (person := context.store.history.people.with_key(call.player)) is not None:
        return DebateAnswer(call, context.store.history.people.name(person))
    data = await context.store.load(context.mlb)
    person = data.history.people.with_key(call.player)
    if not call.settle:
        return DebateAnswer(call, None if person is None else data.history.people.name(person))
    require_season(data, call.season, "Try again later.")
    if person is None or call.season < data.history.careers.first_year[person] or call.season > data.mlb.today.year + 1:
        raise NoData("I can't find that player's season", "Try again later, or start a new /debate.")
    subject = in_season(data, person, call.season)
    if call.season not in data.history.seasons or subject.mlb_id is None:
        return DebateAnswer(call, subject.name, subject.source, (0, 0))
    try:
        log = await data.mlb.game_log(subject.mlb_id, call.season, data.calendar(call.season))
        if log.value.totals()[-1, Column.AB] < subject.hits_and_at_bats[1] - _MOST_LAG:
            raise NoData("MLB's list of them is incomplete")
    except NoData as error:
        raise NoData(f"I can't get his games: {error.reason}", "Try again later.") from None
    whole = log.value.totals()[-1, Column.AB] >= subject.hits_and_at_bats[1] and not log.trouble
    source = replace(subject.source.with_newer(data.mlb.age(log)), final=subject.source.final and bool(whole))
    return DebateAnswer(call, subject.name, source, _since(call, log.value))


def _since(call: Call, log: GameLog) -> tuple[int, int]:
    """From his games, not from his season totals, which a scorer may change for a game played long before."""
    earlier, first, every = (
        log.between(date.min, call.began - timedelta(days=1)),
        *(log.between(call.began, last) for last in (call.began, date.max)),
    )
    hits, at_bats = call.that_day or (call.hits - earlier[Column.H], call.at_bats - earlier[Column.AB])
    # The part of the first day that came before the debate, within what the log allows.
    at_bats = min(max(at_bats, 0), first[Column.AB])
    hits = min(max(hits, at_bats - (first[Column.AB] - first[Column.H]), 0), at_bats, first[Column.H])
    return int(every[Column.H] - hits), int(every[Column.AB] - at_bats)
