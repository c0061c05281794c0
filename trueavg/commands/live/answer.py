"""/live: who is up for a team, and what today has done to each of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from stats.matchup import Situation
from trueavg.baseball.clubs import BY_FRANCHISE, CLUBS, Club
from trueavg.baseball.season import NO_TEAM
from trueavg.commands.hot.answer import ranking
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.days import Showing, playing
from trueavg.commands.live.question import Live
from trueavg.context import Context
from trueavg.lookup.teams import choose_team
from trueavg.model.matchup import Meeting, Record
from trueavg.model.player_season import PlayerSeason
from trueavg.model.today import SHOWN, data_with_game, featured
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import or_reason, start
from trueavg.sources.mlb.game_day import AtBat, GameDay
from trueavg.sources.mlb.schedule import State
from trueavg.sources.provenance import Provenance, provenance

_PLAYOFFS = timedelta(days=38)


@dataclass(frozen=True)
class Duel:
    at_bat: AtBat
    names: tuple[str, str]
    batter: Showing | None
    meeting: Meeting | None
    """None if we can't judge one of them."""


@dataclass(frozen=True)
class LiveAnswer:
    question: Live
    club: Club
    batters: list[Showing]
    source: Provenance
    game: GameDay | None = None
    from_game: bool = False
    """Whether the batters come from the game, or are just the team's best."""
    next_day: date | None = None
    in_season: bool = False
    spring: bool = False
    opening_day: date | None = None
    """Between seasons, if MLB has announced it."""
    trouble: str | None = None
    """Why the schedule or the game couldn't be read."""
    duel: Duel | None = None
    pitchers: Sequence[Showing] = ()
    """The one on the mound, or else the starters."""


async def answer(question: Live, context: Context) -> LiveAnswer:
    team = choose_team(context, question.team, (club.team for club in CLUBS), Live)
    club, mlb = BY_FRANCHISE[team.franchise], context.mlb
    pitching, week = await data_with_game(context, club)
    data, game, trouble = pitching.everyone, week.game, week.trouble
    batters, pitchers, duel, source = list[Showing](), list[Showing](), None, None
    if game and game.feeds:
        if (year := game.fixture.game.official_date.year) in data.history.seasons:
            batters, pitchers, duel = await _in_game(context, pitching, game, year)
            source = provenance(data, year, chosen=True).with_newer(mlb.age(game.feeds[-1][1]))
        else:
            trouble = data.missing.get(year)
    from_game = bool(batters)
    if not (batters and source):
        best = ranking(Hot("best", season=None if game else data.upcoming, limit=SHOWN), data, club.team)
        batters, source = [Showing(player) for player in best.players], best.source
    calendar, coming = data.calendar(mlb.today.year), data.calendar(data.upcoming or mlb.today.year)
    ahead = (f.day for f in week.fixtures if f.counts and f.day > mlb.today and f.state is State.UPCOMING)
    return LiveAnswer(
        Live(club.abbreviation),
        club,
        batters,
        source,
        game,
        from_game,
        next_day=next(ahead, None),
        in_season=calendar.opens <= mlb.today <= calendar.closes + _PLAYOFFS and data.upcoming != mlb.today.year,
        spring=any(fixture.game.game_type == "S" for fixture in week.fixtures if fixture.day == mlb.today),
        opening_day=coming.opens if data.upcoming and coming.announced and coming.opens > mlb.today else None,
        trouble=trouble,
        duel=duel,
        pitchers=pitchers,
    )


async def _in_game(
    context: Context, pitching: Dataset, game: GameDay, year: int
) -> tuple[list[Showing], list[Showing], Duel | None]:
    """The team's featured batters, the pitchers, and the at-bat."""
    data, at_bat = pitching.everyone, game.at_bat
    arms = list(playing(pitching, game, [at_bat.pitcher] if at_bat else game.starters, year).values())
    ours, duel = featured(game), None
    hitters = playing(data, game, [*ours, at_bat.batter] if at_bat else ours, year)
    if at_bat:
        batter, shown = hitters.get(at_bat.batter, (None, None))
        meeting = await _meeting(context, game, at_bat, batter, arms[0][0]) if batter and arms else None
        names = game.person(at_bat.batter).full_name, game.person(at_bat.pitcher).full_name
        duel = Duel(at_bat, names, shown, meeting)
    return [day for i, (_, day) in hitters.items() if i in ours], [day for _, day in arms], duel


async def _meeting(context: Context, game: GameDay, now: AtBat, batter: PlayerSeason, pitcher: PlayerSeason) -> Meeting:
    """Their record is an extra. The next batter's is asked for too, to be there at the next Refresh."""
    mlb, teams, on_deck = context.mlb, batter.data.history.teams, game.linescore.offense.on_deck.id
    if on_deck and game.linescore.outs < 3:
        await start(mlb.ahead.meetings(on_deck, now.pitcher))
    fetched = await or_reason((mlb.ahead if mlb.slow else mlb.briefly()).meetings(now.batter, now.pitcher))
    bases = sum(2**base for base, taken in enumerate(now.bases) if taken)
    situation = Situation(*np.array([[now.home, now.outs, bases, now.starter, now.faced]]).T)
    park = teams.park[teams.today.get(game.fixture.game.teams.home.team.id or 0, NO_TEAM)]
    record = None if isinstance(fetched, str) else Record.of(fetched.value.through(batter.year))
    return Meeting(batter, pitcher, context.store.fitted.matchup, record, situation, park)
