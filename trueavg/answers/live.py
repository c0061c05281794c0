"""/live: who is up for a team, and what today has done to each of them."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np
from numpy.typing import NDArray

from trueavg.answers import hot, subjects
from trueavg.answers.judgement import Judgement, judge
from trueavg.answers.subjects import Source
from trueavg.catalog import AVG
from trueavg.errors import NoData
from trueavg.questions import Hot, Live
from trueavg.sources import schedule, wire
from trueavg.sources.clubs import CLUBS, Club, find_club
from trueavg.sources.fetch import Fetched
from trueavg.sources.library import Age, Library, View
from trueavg.sources.mlb import Mlb
from trueavg.sources.schedule import POSTSEASON, Fixture, State
from trueavg.sources.season import NO_LINE

SHOWN = 3
_PLAYED = (State.PLAYING, State.FINAL, State.SUSPENDED)


@dataclass(frozen=True)
class Batter:
    judgement: Judgement
    today: tuple[int, int] | None = None
    moved: float | None = None
    """None when today's at-bats don't count towards the season."""
    playoffs: tuple[int, int] | None = None


@dataclass(frozen=True)
class GameDay:
    """The game that matters now."""

    fixture: Fixture
    state: State
    """Fresher than the fixture's own."""
    number: int | None = None
    """In a doubleheader."""
    feeds: tuple[tuple[Fixture, Fetched[wire.Feed]], ...] = ()
    """Today's that have been read, this game's last."""
    inning: int = 0
    top: bool = True
    batting: bool = False

    @property
    def opponent(self) -> Club | None:
        return next((club for club in CLUBS if club.mlb_id == self.fixture.opponent), None)

    @property
    def lineup(self) -> list[int]:
        """Once it is posted, and until play starts."""
        posted = self.feeds and self.state is State.UPCOMING
        return list(self.fixture.side(self.feeds[-1][1].value).batting_order) if posted else []

    @property
    def postseason(self) -> bool:
        return self.fixture.game.game_type in POSTSEASON


@dataclass(frozen=True)
class LiveAnswer:
    question: Live
    club: Club
    batters: list[Batter]
    source: Source
    game: GameDay | None = None
    from_game: bool = False
    """Whether the batters come from the game, or are just the team's best."""
    next_day: date | None = None
    in_season: bool = False
    spring: bool = False
    trouble: str | None = None
    """Why the schedule or the game couldn't be read."""


async def answer(question: Live, library: Library) -> LiveAnswer:
    club, mlb = find_club(question.team), library.visit()
    view, (week, game, trouble) = await asyncio.gather(library.view(mlb), _game_day(mlb, club))
    calendar = view.calendar(mlb.today.year)
    best = hot.ranking(Hot("best", limit=SHOWN), view, club.team)
    result = LiveAnswer(
        Live(club.abbreviation),
        club,
        [Batter(player) for player in best.players],
        best.source,
        game,
        next_day=next((f.day for f in week if f.counts and f.day > mlb.today and f.state is State.UPCOMING), None),
        in_season=calendar.opens <= mlb.today <= calendar.closes,
        spring=any(fixture.game.game_type == "S" for fixture in week if fixture.day == mlb.today),
        trouble=trouble,
    )
    if game is None or not (ids := _shown(game)):
        return result

    year, latest = game.fixture.game.official_date.year, game.feeds[-1][1]
    if year not in view.history.seasons or any(mlb_id not in view.history.people.by_mlb_id for mlb_id in ids):
        for mlb_id in ids:
            library.meet(year, _person(game, mlb_id))
        view = await library.view(mlb, begun=year)
    if year not in view.history.seasons:
        return replace(result, trouble=view.missing.get(year))
    known = [mlb_id for mlb_id in ids if mlb_id in view.history.people.by_mlb_id]
    age = Age(max(mlb.now - latest.at, 0), latest.trouble)
    source = replace(subjects.source(view, year, chosen=True), age=age)
    return replace(result, batters=[_batter(view, game, i, year) for i in known], source=source, from_game=True)


async def _game_day(mlb: Mlb, club: Club) -> tuple[list[Fixture], GameDay | None, str | None]:
    """The team's week, the game that matters now, and any trouble in reading them."""
    try:
        listed = await mlb.this_week()
    except NoData as error:
        return [], None, error.reason
    week = schedule.fixtures(listed.value, club.mlb_id)
    late = any(f.counts and f.state is State.PLAYING and f.day < mlb.today for f in week)
    day = [fixture for fixture in week if fixture.counts and fixture.day == mlb.today - timedelta(days=late)]
    if not day:
        return week, None, listed.trouble
    by_state = {state: [fixture for fixture in day if fixture.state is state] for state in State}
    fixture = (
        by_state[State.PLAYING] or by_state[State.UPCOMING] or [f for f in day if f.state in _PLAYED][-1:] or day
    )[0]
    held = [f for f in day if f.state not in (State.POSTPONED, State.CANCELLED)]
    if fixture not in held:
        return week, GameDay(fixture, fixture.state), listed.trouble
    number = held.index(fixture) + 1 if len(held) > 1 else None
    # A resumed game's box score mixes two days, so it is never added to another game's.
    wanted = [f for f in held[: held.index(fixture)] if f.state in _PLAYED and not f.resumed] + [fixture]
    try:
        feeds = await asyncio.gather(*(mlb.feed(each.game.game_pk) for each in wanted))
    except NoData as error:
        return week, GameDay(fixture, fixture.state, number), error.reason
    feed = feeds[-1].value
    linescore, state = feed.live_data.linescore, schedule.state(feed.game_data.status)
    batting = schedule.due_up(feed, fixture)[0]
    read = tuple(zip(wanted, feeds, strict=True))
    return week, GameDay(fixture, state, number, read, linescore.current_inning, linescore.is_top_inning, batting), None


def _appearances(game: GameDay, mlb_id: int) -> list[wire.BoxPlayer]:
    players = (fixture.side(feed.value).players.get(f"ID{mlb_id}") for fixture, feed in game.feeds)
    return [player for player in players if player and not player.stats.batting.blank]


def _today(game: GameDay, mlb_id: int) -> NDArray[np.int16]:
    boxes = np.array([NO_LINE, *(player.stats.batting.box() for player in _appearances(game, mlb_id))])
    return np.array(boxes.clip(0).sum(axis=0), np.int16)


def _shown(game: GameDay) -> list[int]:
    """The next three up, or the top of the order, or once play has stopped those with the most hits today."""
    if not game.feeds:
        return []
    if game.state is State.PLAYING:
        return schedule.due_up(game.feeds[-1][1].value, game.fixture)[1]
    if game.lineup:
        return game.lineup[:SHOWN]
    ids = {player.person.id for fixture, each in game.feeds for player in fixture.side(each.value).players.values()}
    lines = {mlb_id: line for mlb_id in sorted(ids) if (line := _today(game, mlb_id))[0]}
    return sorted(lines, key=lambda mlb_id: (-lines[mlb_id][1], lines[mlb_id][0]))[:SHOWN]


def _person(game: GameDay, mlb_id: int) -> wire.Person:
    key = f"ID{mlb_id}"
    full = (feed.value.game_data.players.get(key) for _, feed in game.feeds)
    brief = (fixture.side(feed.value).players.get(key) for fixture, feed in game.feeds)
    return next(filter(None, full), None) or next((player.person for player in brief if player), wire.Person(mlb_id))


def _batter(view: View, game: GameDay, mlb_id: int, year: int) -> Batter:
    history = view.history
    subject = subjects.in_season(view, history.people.by_mlb_id[mlb_id], year)
    today, listed = _today(game, mlb_id), subject.estimates.season.box[0]
    latest = [player.season_stats.batting for player in _appearances(game, mlb_id)][-1:]
    fed = np.array(latest[0].box(), np.int16) if latest and not latest[0].blank else None
    line = (int(today[1]), int(today[0])) if game.state is not State.UPCOMING or today.any() else None
    if game.postseason:  # The feed's season totals are then the playoffs'.
        playoffs = None if fed is None else (int(fed[1]), int(fed[0]))
        return Batter(judge(history, subject.estimates, AVG)[0], line, playoffs=playoffs)

    # The feed's totals include today, and the league's list may or may not. So take the fuller, and never add.
    season = listed if fed is None or listed[0] > fed[0] else fed
    estimates = subject.estimates.with_lines(season[None], history.seasons[year], np.ones(1))
    now, earlier = judge(history, estimates, AVG)[0], judge(history, estimates.without(today), AVG)[0]
    return Batter(now, line, now.believed.mean - earlier.believed.mean if today.any() else None)
