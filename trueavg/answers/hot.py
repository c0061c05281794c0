"""/hot: the league's hottest, coldest or best hitters, beside what they really are."""

from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from trueavg.answers import subjects
from trueavg.answers.context import Context
from trueavg.answers.judgement import Judgement, judge
from trueavg.answers.subjects import Source
from trueavg.catalog import Stat, find_stat
from trueavg.errors import UserError
from trueavg.lookup.teams import team_key
from trueavg.questions import Hot
from trueavg.sources.history import History, Team
from trueavg.sources.library import View
from trueavg.sources.mlb import Age

_QUALIFYING = 0.5
"""The default minimum at-bats, as a share of a lineup spot's plate appearances: about two a game."""


@dataclass(frozen=True)
class HotAnswer:
    question: Hot
    """With the season and team pinned down."""
    stat: Stat
    team: Team | None
    min_at_bats: int
    min_in_negro_leagues: int | None
    players: list[Judgement]
    source: Source


async def answer(question: Hot, context: Context) -> HotAnswer:
    mlb = context.mlb
    subjects.check_season(mlb, question.season)
    view, team = await context.library.view(mlb, question.season), None
    if question.team is not None:
        asked = structs.replace(question, season=_year(question, view), stat=find_stat(question.stat).key)
        teams = _teams(view.history, _year(question, view)).values()
        team = subjects.choose_team(context, question.team, teams, lambda key: structs.replace(asked, team=key))
    return ranking(question, view, team)


def _year(question: Hot, view: View) -> int:
    history = view.history
    year = question.season or max(year for year, season in history.seasons.items() if season.progress)
    subjects.require_season(view, year, f"Try season {history.last_year}.")
    if year not in history.seasons or not history.seasons[year].progress:
        raise UserError(f"Nobody has batted in {year} yet. Try season {year - 1}.")
    return year


def _teams(history: History, year: int) -> dict[int, Team]:
    return {row: team for row in np.unique(history.seasons[year].team).tolist() if (team := history.teams.get(row))}


def ranking(question: Hot, view: View, team: Team | None = None) -> HotAnswer:
    history, stat, year = view.history, find_stat(question.stat), _year(question, view)
    everyone = subjects.league(history, year)
    season = everyone.season

    chosen = season.hitters & stat.ratio.knowable(season.unrecorded)
    if team:
        rows_of_team = [row for row, club in _teams(history, year).items() if club.franchise == team.franchise]
        chosen &= np.isin(season.team, rows_of_team)
    # The Negro Leagues' recorded seasons were shorter, so their hitters need fewer.
    spots = history.seasons[year].leagues.lineup_spot
    usual = [max(int(_QUALIFYING * max(spot, spots[0] / 2)), 1) for spot in spots]
    minimums = usual if question.min_at_bats is None else [question.min_at_bats] * 2
    least = np.array(minimums)[season.circuit]
    trials = stat.ratio.trials(everyone.counts)
    rows = np.flatnonzero(chosen & (season.column("AB") >= least) & (trials > 0))

    rates = stat.ratio.rate((everyone.now if question.view == "best" else everyone.counts)[rows])
    order = np.lexsort((-trials[rows], rates * stat.good * (1 if question.view == "cold" else -1)))
    listed = rows[order][: question.limit or None]
    pinned = structs.replace(question, stat=stat.key, season=year, team=team and team_key(team))
    source = subjects.source(view, year, chosen=question.season is not None)
    if old := [age.seconds for person in season.person[listed].tolist() if (age := view.carried(year, person))]:
        source = replace(
            source, stale=(*source.stale, (year, Age(max(old), "MLB's latest lack some of these hitters")))
        )
    return HotAnswer(
        pinned,
        stat,
        team,
        minimums[0],
        minimums[1] if season.circuit.any() and minimums[1] != minimums[0] else None,
        judge(history, everyone.take(listed), stat),
        source,
    )
