"""/live: who is up for a team, and what today has done to each of them."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from trueavg.baseball.box import Column, hits_and_at_bats
from trueavg.baseball.clubs import BY_FRANCHISE, CLUBS, Club
from trueavg.baseball.stats import AVG
from trueavg.commands.hot.answer import ranking
from trueavg.commands.hot.question import Hot
from trueavg.commands.live.question import Live
from trueavg.context import Context
from trueavg.lookup.teams import choose_team
from trueavg.model.judgement import Judgement, judge
from trueavg.model.player_season import in_season
from trueavg.model.today import SHOWN, data_with_game, featured
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.game_day import GameDay
from trueavg.sources.mlb.schedule import State
from trueavg.sources.provenance import Provenance, provenance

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


async def answer(question: Live, context: Context) -> LiveAnswer:
    team = choose_team(context, question.team, (club.team for club in CLUBS), Live)
    club, mlb = BY_FRANCHISE[team.franchise], context.mlb
    data, week = await data_with_game(context, club)
    calendar, game = data.calendar(mlb.today.year), week.game
    coming = data.calendar(data.upcoming or mlb.today.year)
    best = ranking(Hot("best", season=None if game else data.upcoming, limit=SHOWN), data, club.team)
    ahead = (f.day for f in week.fixtures if f.counts and f.day > mlb.today and f.state is State.UPCOMING)
    result = LiveAnswer(
        Live(club.abbreviation),
        club,
        [Batter(player) for player in best.players],
        best.source,
        game,
        next_day=next(ahead, None),
        in_season=calendar.opens <= mlb.today <= calendar.closes + _PLAYOFFS and data.upcoming != mlb.today.year,
        spring=any(fixture.game.game_type == "S" for fixture in week.fixtures if fixture.day == mlb.today),
        opening_day=coming.opens if data.upcoming and coming.announced and coming.opens > mlb.today else None,
        trouble=week.trouble,
    )
    if game is None or not (ids := featured(game)):
        return result

    year, latest = game.fixture.game.official_date.year, game.feeds[-1][1]
    if year not in data.history.seasons:
        return replace(result, trouble=data.missing.get(year))
    known = [mlb_id for mlb_id in ids if mlb_id in data.history.people.by_mlb_id]
    source = provenance(data, year, chosen=True).with_newer(mlb.age(latest))
    return replace(result, batters=[_batter(data, game, i, year) for i in known], source=source, from_game=True)


def _batter(data: Dataset, game: GameDay, mlb_id: int, year: int) -> Batter:
    history, today = data.history, game.today(mlb_id)
    estimates = in_season(data, history.people.by_mlb_id[mlb_id], year).during(game).estimates
    now = judge(history, estimates, AVG)[0]
    line = hits_and_at_bats(today) if game.state is not State.UPCOMING or today.any() else None
    if game.postseason:
        return Batter(
            now, line, playoffs=next((hits_and_at_bats(b) for b in game.totals(mlb_id) if b[Column.AB]), None)
        )
    earlier = judge(history, estimates.without(today), AVG)[0]
    return Batter(now, line, now.believed.mean - earlier.believed.mean if today.any() else None)
