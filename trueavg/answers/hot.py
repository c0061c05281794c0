"""/hot: the league's hottest, coldest or best hitters, beside what they really are."""

from dataclasses import dataclass

import numpy as np
from msgspec import structs

from trueavg.answers import subjects
from trueavg.answers.judgement import Judgement, judge
from trueavg.answers.subjects import Source
from trueavg.catalog import Stat, find_stat
from trueavg.errors import UserError
from trueavg.questions import Hot
from trueavg.sources.clubs import find_team
from trueavg.sources.history import Team
from trueavg.sources.library import Library, View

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


async def answer(question: Hot, library: Library) -> HotAnswer:
    mlb = library.visit()
    subjects.check_season(mlb, question.season)
    return ranking(question, await library.view(mlb, question.season))


def ranking(question: Hot, view: View, team: Team | None = None) -> HotAnswer:
    """`team`, if given, stands in for the question's."""
    history, stat = view.history, find_stat(question.stat)
    year = question.season or max(year for year, season in history.seasons.items() if season.progress)
    subjects.require_season(view, year, f"Try season {history.last_year}.")
    if year not in history.seasons or not history.seasons[year].progress:
        raise UserError(f"Nobody has batted in {year} yet. Try season {year - 1}.")
    everyone = subjects.league(history, year)
    season = everyone.season

    chosen = season.hitters & stat.ratio.knowable(season.unrecorded)
    teams = {row: club for row in np.unique(season.team).tolist() if (club := history.teams.get(row))}
    if question.team is not None:
        team = find_team(question.team, teams.values())
    if team:
        chosen &= np.isin(season.team, [row for row, club in teams.items() if club.franchise == team.franchise])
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
    pinned = structs.replace(question, stat=stat.key, season=year, team=team and team.abbreviation)
    return HotAnswer(
        pinned,
        stat,
        team,
        minimums[0],
        minimums[1] if season.circuit.any() and minimums[1] != minimums[0] else None,
        judge(history, everyone.take(listed), stat),
        subjects.source(view, year, chosen=question.season is not None),
    )
