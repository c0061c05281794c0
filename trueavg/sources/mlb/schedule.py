"""Reading MLB's schedule and live feed: what state a game is in, and who is up."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from trueavg.sources.mlb import schema

REGULAR, POSTSEASON = ("R",), ("F", "D", "L", "W")


class State(Enum):
    UPCOMING = auto()
    PLAYING = auto()
    FINAL = auto()
    SUSPENDED = auto()
    POSTPONED = auto()
    CANCELLED = auto()


# The abstract state alone misleads: postponed games are "Final" and suspended ones stay "Live".
_CODED = {"S": State.UPCOMING, "P": State.UPCOMING, "I": State.PLAYING, "F": State.FINAL, "O": State.FINAL}
_CODED |= {"D": State.POSTPONED, "C": State.CANCELLED, "U": State.SUSPENDED, "T": State.SUSPENDED}
_ABSTRACT = {"Live": State.PLAYING, "Final": State.FINAL}


def state(status: schema.Status) -> State:
    return _CODED.get(status.coded_game_state) or _ABSTRACT.get(status.abstract_game_state, State.UPCOMING)


@dataclass(frozen=True)
class Fixture:
    """A game as listed on one day. A postponed or suspended game is listed again on the day it is played."""

    day: date
    game: schema.Game
    home: bool

    @property
    def state(self) -> State:
        return self.state_of(self.game.status)

    def state_of(self, status: schema.Status) -> State:
        """A suspended game stays coded that way under the day on which it is to resume."""
        found = state(status)
        return State.UPCOMING if found is State.SUSPENDED and self.resumed else found

    @property
    def opponent(self) -> int | None:
        return (self.game.teams.away if self.home else self.game.teams.home).team.id

    @property
    def counts(self) -> bool:
        """Spring training and exhibitions don't."""
        return self.game.game_type in REGULAR + POSTSEASON

    @property
    def resumed(self) -> bool:
        return self.game.official_date < self.day

    def side(self, feed: schema.Feed) -> schema.BoxTeam:
        teams = feed.live_data.boxscore.teams
        return teams.home if self.home else teams.away


def fixtures(schedule: schema.Schedule, team_id: int) -> list[Fixture]:
    """In playing order. The second game of a doubleheader may carry a placeholder time, so its number leads."""
    found = [
        Fixture(listed.day, game, game.teams.home.team.id == team_id)
        for listed in schedule.dates
        for game in listed.games
        if team_id in (game.teams.home.team.id, game.teams.away.team.id)
    ]
    return sorted(
        found, key=lambda fixture: (fixture.day, fixture.game.game_number, fixture.game.game_date.timestamp())
    )


def due_up(feed: schema.Feed, fixture: Fixture) -> tuple[bool, list[int]]:
    """Whether the team is batting, and the ids of its next three hitters."""
    linescore, play = feed.live_data.linescore, feed.live_data.plays.current_play
    team_id = (fixture.game.teams.home if fixture.home else fixture.game.teams.away).team.id
    offense = linescore.offense.team.id == team_id
    order = linescore.offense if offense else linescore.defense
    up = [ref.id for ref in (order.batter, order.on_deck, order.in_hole) if ref.id]
    lineup = list(fixture.side(feed).batting_order)
    # The linescore names a batter until the next one steps in. If a runner ended the inning, he does bat again.
    finished = play.about.is_complete and not play.result.event_type.startswith(("caught_stealing", "pickoff"))
    if offense and finished and up and play.matchup.batter.id == up[0]:
        following = [lineup[(lineup.index(up[-1]) + 1) % len(lineup)]] if up[-1] in lineup else []
        up = up[1:] + following
    return offense and linescore.outs < 3, up or lineup[:3]
