"""/debate: open an argument, reveal the bot's call, and settle it later. The call travels in the buttons."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property

from msgspec import structs

from stats.belief import Beta
from stats.forecast import Finish
from trueavg.answers import hitters, subjects
from trueavg.answers.context import Context
from trueavg.answers.hitters import SEASON_AT_BATS
from trueavg.answers.playing_time import playing_time
from trueavg.answers.subjects import Source, Subject
from trueavg.errors import NoData, UserError
from trueavg.questions import HIGHEST_AVERAGE, LOWEST_AVERAGE, Call, Debate
from trueavg.sources.game_day import team_week
from trueavg.sources.library import View
from trueavg.sources.lines import GameLog

_FEWEST_TYPED_AHEAD = 100
_MOST_LAG = 12
"""The at-bats, about a doubleheader's, by which his game log may trail his season line."""


@dataclass(frozen=True)
class DebateAnswer:
    call: Call
    name: str | None
    source: Source | None = None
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
        view, person = await subjects.identify(context, question.who, None, lambda k: structs.replace(question, who=k))
        subject, today, that_day = await _to_the_minute(_from_here(view, person))
        hitter, remaining = hitters.named(subject), (await playing_time(subject)).at_bats
        if not remaining:
            raise UserError(f"{subject.name} has no at-bats left this season. Pick someone who is still playing.")
    belief = hitter.belief
    estimate = min(max(round(belief.mean, 4), LOWEST_AVERAGE), HIGHEST_AVERAGE)
    if question.target is None:
        ahead = Finish(belief, 0, 0, remaining)
        marks = [mark for mark in range(10, 1000, 10) if abs(mark - 1000 * estimate) <= 30]
        target = min(marks, key=lambda mark: (abs(ahead.chance_of(mark) - 0.5), abs(mark - 1000 * estimate)))
    else:
        target = round(1000 * question.target)
    key, year = (subject.key, subject.year) if subject else (None, today.year)
    line = hitter.successes, hitter.trials
    call = Call(key, year, today, *line, target, remaining, estimate, round(belief.strength), that_day=that_day)
    return DebateAnswer(call, subject.name, subject.source) if subject else DebateAnswer(call, None)


def _from_here(view: View, person: int) -> Subject:
    """The season under way, or in winter the next one."""
    history, year = view.history, view.mlb.today.year
    subjects.require_hitter(history, person)
    if not subjects.is_active(history, person):
        name, last = history.people.name(person), history.careers.last_year[person]
        raise UserError(f"{name} last played in {last}, so there is nothing left to settle. Pick a current hitter.")
    if view.mlb.now >= view.calendar(year).over_at:
        year += 1
    subjects.require_season(view, year, "Type his line instead, like 12-for-30.")
    subjects.require_line(view, person, year)
    return subjects.in_season(view, person, year)


async def _to_the_minute(subject: Subject) -> tuple[Subject, date, tuple[int, int]]:
    """Him as of now, the day of his team's game, and his line on that day so far.

    These go into the buttons for good, so every at-bat already taken must be in them.
    """
    mlb, trouble = subject.view.mlb, subject.source.age and subject.source.age.trouble
    day, line = mlb.today, (0, 0)
    if not trouble and subject.team_id and subject.year in subject.view.history.seasons:
        week = await team_week(mlb, subject.team_id)
        trouble = week.doubt
        if (game := week.game) and not game.postseason:
            subject, box = subject.during(game), game.today(subject.mlb_id or 0)
            if not game.fixture.resumed:  # A resumed game is logged under the day on which it began.
                day, line = game.fixture.day, (int(box[1]), int(box[0]))
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject, day, line


async def revisit(call: Call, context: Context) -> DebateAnswer:
    if call.player is None:
        return DebateAnswer(call, None)
    if not call.settle and (person := context.library.shelf.history.people.with_key(call.player)) is not None:
        return DebateAnswer(call, context.library.shelf.history.people.name(person))
    view = await context.library.view(context.mlb)
    person = view.history.people.with_key(call.player)
    if not call.settle:
        return DebateAnswer(call, None if person is None else view.history.people.name(person))
    subjects.require_season(view, call.season, "Try again later.")
    if person is None or call.season < view.history.careers.first_year[person] or call.season > view.mlb.today.year + 1:
        raise NoData("I can't find that player's season", "Try again later, or start a new /debate.")
    subject = subjects.in_season(view, person, call.season)
    if call.season not in view.history.seasons or subject.mlb_id is None:
        return DebateAnswer(call, subject.name, subject.source, (0, 0))
    try:
        log = await view.mlb.game_log(subject.mlb_id, call.season, view.calendar(call.season))
        if log.value.totals()[-1, 0] < subject.line()[1] - _MOST_LAG:
            raise NoData("MLB's list of them is incomplete")
    except NoData as error:
        raise NoData(f"I can't get his games: {error.reason}", "Try again later.") from None
    whole = log.value.totals()[-1, 0] >= subject.line()[1] and not log.trouble
    source = replace(subject.source.with_newer(view.mlb.age(log)), final=subject.source.final and bool(whole))
    return DebateAnswer(call, subject.name, source, _since(call, log.value))


def _since(call: Call, log: GameLog) -> tuple[int, int]:
    """From his games, not from his season totals, which a scorer may change for a game played long before."""
    earlier, first, every = (
        log.between(date.min, call.began - timedelta(days=1)),
        *(log.between(call.began, last) for last in (call.began, date.max)),
    )
    hits, at_bats = call.that_day or (call.hits - earlier[1], call.at_bats - earlier[0])
    # The part of the first day that came before the debate, within what the log allows.
    at_bats = min(max(at_bats, 0), first[0])
    hits = min(max(hits, at_bats - (first[0] - first[1]), 0), at_bats, first[1])
    return int(every[1] - hits), int(every[0] - at_bats)
