"""The game that matters to a team right now, and each player's lines in it."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

import numpy as np

from trueavg.baseball.box import NO_LINE, Box, plate_appearances
from trueavg.baseball.clubs import CLUBS, Club
from trueavg.baseball.roles import Role
from trueavg.errors import NoData
from trueavg.sources.mlb import schedule, schema
from trueavg.sources.mlb.client import MlbClient, or_reason, start
from trueavg.sources.mlb.fetch import Fetched
from trueavg.sources.mlb.schedule import POSTSEASON, Fixture, State

_PLAYED = (State.PLAYING, State.FINAL, State.SUSPENDED)


@dataclass(frozen=True)
class AtBat:
    """The one under way, or between innings the next."""

    batter: int
    pitcher: int
    home: bool
    """Whether the home team bats."""
    outs: int
    bases: tuple[bool, ...]
    starter: bool
    faced: int
    """The batters whom this pitcher has faced in this game."""


@dataclass(frozen=True)
class GameDay:
    fixture: Fixture
    state: State
    """Fresher than the fixture's own, if the feed was read."""
    number: int | None = None
    """In a doubleheader."""
    feeds: tuple[tuple[Fixture, Fetched[schema.Feed]], ...] = ()
    """Today's that have been read, this game's last."""

    @property
    def delay(self) -> str | None:
        """The cause of a delay, which may be "", or None if there is no delay."""
        fresh = self.feeds and not self.feeds[-1][1].trouble
        return (self.feeds[-1][1].value.game_data.status if fresh else self.fixture.game.status).delay

    @property
    def opponent(self) -> Club | None:
        return next((club for club in CLUBS if club.mlb_id == self.fixture.opponent), None)

    @property
    def postseason(self) -> bool:
        return self.fixture.game.game_type in POSTSEASON

    @property
    def linescore(self) -> schema.Linescore:
        return self.feeds[-1][1].value.live_data.linescore if self.feeds else schema.Linescore()

    @property
    def due_up(self) -> tuple[bool, list[int]]:
        """Whether the team is batting, and its next three hitters."""
        live = self.feeds and self.state is State.PLAYING
        return schedule.due_up(self.feeds[-1][1].value, self.fixture) if live else (False, [])

    @cached_property
    def at_bat(self) -> AtBat | None:
        if not self.feeds or self.state is not State.PLAYING or self.delay is not None:
            return None
        feed, now = self.feeds[-1][1].value, self.linescore
        over = now.outs >= 3
        home = now.is_top_inning == over
        up = schedule.due_up(feed, replace(self.fixture, home=home))[1]
        pitcher, staff = (
            (now.offense if over else now.defense).pitcher.id,
            replace(self.fixture, home=not home).side(feed),
        )
        if not (up and pitcher):
            return None
        bases = tuple(bool(base.id) and not over for base in (now.offense.first, now.offense.second, now.offense.third))
        faced = (his := staff.players.get(f"ID{pitcher}")) and his.stats.pitching.batters_faced
        starter = staff.pitchers[:1] in ((), (pitcher,))
        return AtBat(up[0], pitcher, home, 0 if over else max(now.outs, 0), bases, starter, faced or 0)

    @property
    def starters(self) -> list[int]:
        """Before the game, the probable ones, ours first. After it, ours alone."""
        if not self.feeds or self.state is State.PLAYING:
            return []
        feed = self.feeds[-1][1].value
        if self.state is not State.UPCOMING:
            return list(self.fixture.side(feed).pitchers[:1])
        named = feed.game_data.probable_pitchers
        pair = (named.home, named.away) if self.fixture.home else (named.away, named.home)
        return [each.id for each in pair if each.id and not self.fixture.resumed]

    @property
    def lineup(self) -> list[int]:
        """Once it is posted, and until play starts."""
        posted = self.feeds and self.state is State.UPCOMING and not self.fixture.resumed
        return list(self.fixture.side(self.feeds[-1][1].value).batting_order) if posted else []

    @property
    def players(self) -> list[schema.BoxPlayer]:
        """A player has an entry for each of today's games."""
        return [player for fixture, feed in self.feeds for player in fixture.side(feed.value).players.values()]

    def _entries(self, mlb_id: int) -> list[schema.BoxPlayer]:
        """On either team."""
        boxes = (feed.value.live_data.boxscore.teams for _, feed in self.feeds)
        return [found for box in boxes for side in (box.home, box.away) if (found := side.players.get(f"ID{mlb_id}"))]

    def person(self, mlb_id: int) -> schema.Person:
        full = (feed.value.game_data.players.get(f"ID{mlb_id}") for _, feed in self.feeds)
        brief = (player.person for player in self._entries(mlb_id))
        return next(filter(None, full), None) or next(brief, schema.Person(mlb_id))

    def today(self, mlb_id: int, role: Role = Role.HITTER) -> Box:
        lines = [player.stats.of(role) for player in self._entries(mlb_id)]
        boxes = np.array([NO_LINE, *(line.box(role) for line in lines if not line.blank)])
        return np.array(boxes.clip(0).sum(axis=0), np.int16)

    def totals(self, mlb_id: int, role: Role = Role.HITTER) -> list[Box]:
        """Each feed's season totals for him: today included, zeros in a preview, and the playoffs' in October."""
        lines = [player.season_stats.of(role) for player in self._entries(mlb_id)]
        return [np.array(line.box(role), np.int16) for line in lines if not line.blank]

    def season(self, mlb_id: int, listed: Box, role: Role) -> Box:
        """His regular season to this moment. `listed` may or may not include today, so take the fullest; never add."""
        return (
            listed
            if self.postseason
            else max([*self.totals(mlb_id, role), listed], key=lambda box: int(plate_appearances(box)))
        )


@dataclass(frozen=True)
class Week:
    fixtures: tuple[Fixture, ...] = ()
    game: GameDay | None = None
    trouble: str | None = None
    """Why the schedule or the game couldn't be read."""

    @property
    def doubt(self) -> str | None:
        """Why we may not know of every at-bat that the team has taken today."""
        game = self.game
        if game is None:
            return self.trouble
        if not game.feeds:
            return self.trouble if game.state in _PLAYED or (game.number or 1) > 1 else None
        unsettled = (f for _, f in game.feeds if schedule.state(f.value.game_data.status) is not State.FINAL)
        return next((feed.trouble for feed in unsettled if feed.trouble), None)


async def team_week(mlb: MlbClient, team_id: int) -> Week:
    """An old schedule nearly always names the right game, so its feed travels with the new one."""
    if not isinstance(held := await or_reason(mlb.ahead.this_week()), str) and held.trouble:
        await _week(mlb.ahead, held, team_id)
    listed = await or_reason(mlb.this_week())
    return Week(trouble=listed) if isinstance(listed, str) else await _week(mlb, listed, team_id)


async def _week(mlb: MlbClient, listed: Fetched[schema.Schedule], team_id: int) -> Week:
    week = Week(tuple(schedule.fixtures(listed.value, team_id)), trouble=listed.trouble)
    late = any(f.counts and f.state is State.PLAYING and f.day < mlb.today for f in week.fixtures)
    day = [fixture for fixture in week.fixtures if fixture.counts and fixture.day == mlb.today - timedelta(days=late)]
    if not (held := [fixture for fixture in day if fixture.state not in (State.POSTPONED, State.CANCELLED)]):
        return replace(week, game=GameDay(day[0], day[0].state) if day else None)

    playing, upcoming = ([f for f in held if f.state is state] for state in (State.PLAYING, State.UPCOMING))
    fixture = (playing or upcoming or held[-1:])[0]
    # A resumed game's box score mixes two days, so it is never added to another game's.
    fresh = [f for f in held if not f.resumed]
    earlier = fresh[: fresh.index(fixture)] if fixture in fresh else []
    game = GameDay(fixture, fixture.state, len(earlier) + 1 if fixture in fresh and len(fresh) > 1 else None)
    wanted = [f for f in earlier if f.state in _PLAYED] + [fixture]
    await start(*(mlb.ahead.feed(each.game.game_pk) for each in wanted))
    try:
        feeds = [await mlb.feed(each.game.game_pk) for each in wanted]
    except NoData as error:
        # With no feed to confirm it, an old schedule says nothing about the game as it is now.
        return replace(week, game=None if listed.trouble else game, trouble=error.reason)
    state = fixture.state if feeds[-1].trouble else fixture.state_of(feeds[-1].value.game_data.status)
    return Week(week.fixtures, replace(game, state=state, feeds=tuple(zip(wanted, feeds, strict=True))))
