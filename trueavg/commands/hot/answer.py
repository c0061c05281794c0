"""/hot: the league's hottest, coldest or best hitters, beside what they really are."""

from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from trueavg.baseball.box import Column
from trueavg.baseball.history import History, Team
from trueavg.baseball.stats import Stat
from trueavg.commands.hot.question import Hot
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.seasons import check_season, require_season
from trueavg.lookup.stats import find_stat
from trueavg.lookup.teams import choose_team, team_key
from trueavg.model.judgement import Judgement, judge
from trueavg.model.player_season import league
from trueavg.sources.mlb.client import Freshness
from trueavg.sources.provenance import Provenance, provenance
from trueavg.sources.store import Dataset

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
    source: Provenance


async def answer(question: Hot, context: Context) -> HotAnswer:
    mlb = context.mlb
    check_season(mlb, question.season)
    data, team = await context.store.load(mlb, question.season), None
    if question.team is not None:
        asked = structs.replace(question, season=_year(question, data), stat=find_stat(question.stat).key)
        teams = _teams(data.history, _year(question, data)).values()
        team = choose_team(context, question.team, teams, lambda key: structs.replace(asked, team=key))
    return ranking(question, data, team)


def _year(question: Hot, data: Dataset) -> int:
    history = data.history
    year = question.season or max(year for year, season in history.seasons.items() if season.progress)
    require_season(data, year, f"Try season {history.last_year}.")
    if year not in history.seasons or not history.seasons[year].progress:
        raise UserError(f"Nobody has batted in {year} yet. Try season {year - 1}.")
    return year


def _teams(history: History, year: int) -> dict[int, Team]:
    return {row: team for row in np.unique(history.seasons[year].team).tolist() if (team := history.teams.get(row))}


def ranking(question: Hot, data: Dataset, team: Team | None = None) -> HotAnswer:
    history, stat, year = data.history, find_stat(question.stat), _year(question, data)
    everyone = league(data, year)
    season = everyone.season

    chosen = season.hitters & stat.knowable(season.unrecorded)
    if team:
        rows_of_team = [row for row, club in _teams(history, year).items() if club.franchise == team.franchise]
        chosen &= np.isin(season.team, rows_of_team)
    # The Negro Leagues' recorded seasons were shorter, so their hitters need fewer.
    spots = history.seasons[year].leagues.lineup_spot
    usual = [max(int(_QUALIFYING * max(spot, spots[0] / 2)), 1) for spot in spots]
    minimums = usual if question.min_at_bats is None else [question.min_at_bats] * 2
    least = np.array(minimums)[season.circuit]
    trials = stat.trials(everyone.counts)
    rows = np.flatnonzero(chosen & (season.column(Column.AB) >= least) & (trials > 0))

    rates = stat.rate((everyone.now if question.view == "best" else everyone.counts)[rows])
    order = np.lexsort((-trials[rows], rates * stat.good * (1 if question.view == "cold" else -1)))
    listed = rows[order][: question.limit or None]
    pinned = structs.replace(question, stat=stat.key, season=year, team=team and team_key(team))
    source = provenance(data, year, chosen=question.season is not None)
    if old := [age.seconds for person in season.person[listed].tolist() if (age := data.carried(year, person))]:
        source = replace(
            source, stale=(*source.stale, (year, Freshness(max(old), "MLB's latest lack some of these hitters")))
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
