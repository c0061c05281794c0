"""/live: who is up for a team, and what today has done to each of them."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date, timedelta

from trueavg.answers import hot, subjects
from trueavg.answers.context import Context
from trueavg.answers.judgement import Judgement, judge
from trueavg.answers.subjects import Source
from trueavg.catalog import AVG
from trueavg.questions import Hot, Live
from trueavg.sources.clubs import BY_FRANCHISE, CLUBS, Club
from trueavg.sources.game_day import GameDay, Week, team_week
from trueavg.sources.library import View
from trueavg.sources.schedule import State

SHOWN = 3
_PLAYOFFS = timedelta(days=38)


@dataclass(frozen=True)
class Batter:
    judgement: Judgement
    today: tuple[int, int] | None = None
    moved: float | None = None
    """None when today's at-bats don't count towards the season."""
    playoffs: tuple[int, int] | None = None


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


async def answer(question: Live, context: Context) -> LiveAnswer:
    team = subjects.choose_team(context, question.team, (club.team for club in CLUBS), Live)
    club, mlb = BY_FRANCHISE[team.franchise], context.mlb
    view, week = await view_with_game(context, club)
    calendar, game = view.calendar(mlb.today.year), week.game
    best = hot.ranking(Hot("best", limit=SHOWN), view, club.team)
    ahead = (f.day for f in week.fixtures if f.counts and f.day > mlb.today and f.state is State.UPCOMING)
    result = LiveAnswer(
        Live(club.abbreviation),
        club,
        [Batter(player) for player in best.players],
        best.source,
        game,
        next_day=next(ahead, None),
        in_season=calendar.opens <= mlb.today <= calendar.closes + _PLAYOFFS,
        spring=any(fixture.game.game_type == "S" for fixture in week.fixtures if fixture.day == mlb.today),
        trouble=week.trouble,
    )
    if game is None or not (ids := _shown(game)):
        return result

    year, latest = game.fixture.game.official_date.year, game.feeds[-1][1]
    if year not in view.history.seasons:
        return replace(result, trouble=view.missing.get(year))
    known = [mlb_id for mlb_id in ids if mlb_id in view.history.people.by_mlb_id]
    source = subjects.source(view, year, chosen=True).with_newer(mlb.age(latest))
    return replace(result, batters=[_batter(view, game, i, year) for i in known], source=source, from_game=True)


async def view_with_game(context: Context, club: Club) -> tuple[View, Week]:
    """A view that has the season of the club's game, and everyone shown from it, whatever MLB's lists say."""
    library, mlb = context.library, context.mlb
    view, week = await asyncio.gather(library.view(mlb), team_week(mlb, club.mlb_id))
    if week.game and (ids := _shown(week.game)):
        year = week.game.fixture.game.official_date.year
        if year not in view.history.seasons or any(mlb_id not in view.history.people.by_mlb_id for mlb_id in ids):
            for mlb_id in ids:
                library.meet(year, week.game.person(mlb_id))
            view = await library.view(mlb, begun=year)
    return view, week


def _shown(game: GameDay) -> list[int]:
    """The next three up, or the top of the order, or once play has stopped those with the most hits today."""
    if game.state is State.PLAYING:
        return game.due_up[1]
    if game.lineup:
        return game.lineup[:SHOWN]
    batted = sorted({player.person.id for player in game.players if player.stats.batting.hits})
    lines = {mlb_id: game.today(mlb_id) for mlb_id in batted}
    return sorted(lines, key=lambda mlb_id: (-lines[mlb_id][1], lines[mlb_id][0]))[:SHOWN]


def _batter(view: View, game: GameDay, mlb_id: int, year: int) -> Batter:
    history, today = view.history, game.today(mlb_id)
    estimates = subjects.in_season(view, history.people.by_mlb_id[mlb_id], year).during(game).estimates
    now = judge(history, estimates, AVG)[0]
    line = (int(today[1]), int(today[0])) if game.state is not State.UPCOMING or today.any() else None
    if game.postseason:
        return Batter(now, line, playoffs=next(((int(b[1]), int(b[0])) for b in game.totals(mlb_id) if b[0]), None))
    earlier = judge(history, estimates.without(today), AVG)[0]
    return Batter(now, line, now.believed.mean - earlier.believed.mean if today.any() else None)
