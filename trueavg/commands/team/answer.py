"""/team: what a record points to."""

from dataclasses import dataclass, replace

from msgspec import structs

from trueavg.baseball.season import SEASON_GAMES
from trueavg.commands.team.question import TeamList, TeamQuestion
from trueavg.context import Context
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.innings import read_record
from trueavg.lookup.seasons import check_season
from trueavg.model import sceptic
from trueavg.model.outlook import Outlook
from trueavg.model.team_season import TeamSeason, find_team, team_seasons
from trueavg.sources.provenance import Provenance


@dataclass(frozen=True)
class TeamAnswer:
    question: TeamQuestion
    season: TeamSeason
    outlook: Outlook

    @property
    def true_wins(self) -> tuple[float, float, float]:
        """Over a full season: the estimate, and the ends of its range."""
        low, high = self.season.belief.interval()
        return SEASON_GAMES * self.season.belief.mean, SEASON_GAMES * low, SEASON_GAMES * high

    @property
    def precedent(self) -> sceptic.Precedent | None:
        return sceptic.precedent(self.season.wins, self.outlook.trials, of_teams=True) if self.season.left else None


@dataclass(frozen=True)
class ListAnswer:
    question: TeamList
    seasons: list[TeamSeason]
    source: Provenance


async def answer(question: TeamQuestion, context: Context) -> TeamAnswer:
    text, year = (
        (question.team, None) if read_record(question.team) else split_off_season(question.team, question.season)
    )
    season = await find_team(
        context, text, year, bool(question.wins), lambda key: TeamQuestion(key, year, question.wins)
    )
    outlook = season.outlook(0)
    round_mark = next(mark for mark in (60, 70, 81, 90, 100, 110, 120, SEASON_GAMES) if mark >= outlook.mean)
    outlook = replace(outlook, mark=replace(outlook.mark, size=question.wins or round_mark))
    pinned = TeamQuestion(season.key, season.source.year if season.source else None, question.wins)
    return TeamAnswer(pinned, season, outlook)


async def ranking(question: TeamList, context: Context) -> ListAnswer:
    check_season(context.mlb, question.season)
    seasons = team_seasons(await context.store.load_teams(context.mlb, question.season), question.season)
    longest = max(each.wins + each.losses for each in seasons)
    seasons = [each for each in seasons if each.wins + each.losses >= longest / 3]  # Some old clubs folded in a week.

    def figure(each: TeamSeason) -> float:
        return each.belief.mean if question.view == "best" or not longest else each.wins / (each.wins + each.losses)

    seasons.sort(key=figure, reverse=question.view != "cold")
    source = seasons[0].source
    assert source  # Only a typed record has none.
    return ListAnswer(structs.replace(question, season=source.year), seasons[: question.limit or None], source)
