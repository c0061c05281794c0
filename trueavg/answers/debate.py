"""/debate: open an argument, reveal the bot's call, and settle it later. The call travels in the buttons."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from stats.belief import Beta
from stats.forecast import Finish
from trueavg.answers import hitters, subjects
from trueavg.answers.hitters import SEASON_AT_BATS
from trueavg.answers.playing_time import playing_time
from trueavg.answers.subjects import Source, Subject
from trueavg.errors import NoData, UserError
from trueavg.questions import HIGHEST_AVERAGE, LOWEST_AVERAGE, Call, Debate
from trueavg.sources.game_day import team_week
from trueavg.sources.library import Library, View
from trueavg.sources.schedule import State

_FEWEST_TYPED_AHEAD = 100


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


async def begin(question: Debate, library: Library) -> DebateAnswer:
    subject, today = None, library.visit().today
    if hitter := hitters.typed(question.who):
        remaining = max(SEASON_AT_BATS - hitter.trials, _FEWEST_TYPED_AHEAD)
    else:
        view, person = await subjects.identify(library, question.who, None, lambda k: structs.replace(question, who=k))
        subject = await _to_the_minute(_from_here(view, person))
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
    call = Call(key, year, today, hitter.successes, hitter.trials, target, remaining, estimate, round(belief.strength))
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
    return subjects.in_season(view, person, year)


async def _to_the_minute(subject: Subject) -> Subject:
    """The line goes into the buttons for good, so at-bats already taken must be in it."""
    trouble = subject.source.age and subject.source.age.trouble
    if not trouble and subject.team_id and subject.year in subject.view.history.seasons:
        week = await team_week(subject.view.mlb, subject.team_id)
        if week.game and week.game.state is State.PLAYING:
            trouble = week.trouble or week.game.feeds[-1][1].trouble
        subject = subject.during(week.game) if week.game else subject
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject


async def revisit(call: Call, library: Library) -> DebateAnswer:
    if call.player is None:
        return DebateAnswer(call, None)
    if not call.settle and (person := library.shelf.history.people.with_key(call.player)) is not None:
        return DebateAnswer(call, library.shelf.history.people.name(person))
    view = await library.view(library.visit())
    person = view.history.people.with_key(call.player)
    if not call.settle:
        return DebateAnswer(call, None if person is None else view.history.people.name(person))
    subjects.require_season(view, call.season, "Try again later.")
    if person is None or call.season < view.history.careers.first_year[person] or call.season > view.mlb.today.year + 1:
        raise NoData("I can't find that player's season", "Try again later, or start a new /debate.")
    subject = subjects.in_season(view, person, call.season)
    hits, at_bats = subject.line()
    at_bats = max(at_bats - call.at_bats, 0)
    # A scorer can change an old hit to an error, which must not make the line since impossible.
    return DebateAnswer(call, subject.name, subject.source, (min(max(hits - call.hits, 0), at_bats), at_bats))
