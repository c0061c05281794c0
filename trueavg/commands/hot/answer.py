"""/hot: the league's hottest, coldest or best players, beside what they really are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from msgspec import structs

from stats.playing_time import SHARES, forecast
from trueavg.baseball.box import Column
from trueavg.baseball.history import Team
from trueavg.baseball.roles import Role
from trueavg.baseball.season import FULL_LINEUP_SPOT, SEASON_GAMES
from trueavg.baseball.stats import AVG, Stat
from trueavg.commands.hot.lately import Lately, lately, send_ahead
from trueavg.commands.hot.question import Hot
from trueavg.context import Context
from trueavg.errors import UserError
from trueavg.lookup.seasons import check_season, require_season
from trueavg.lookup.stats import choose_stat, implied_role, stat_for
from trueavg.lookup.teams import choose_team, team_key
from trueavg.model.judgement import Judgement, judge
from trueavg.model.league import league
from trueavg.model.usage import FULL_SHARE, usage
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import Freshness
from trueavg.sources.provenance import Provenance, provenance

_TRIPS_A_DAY = 3.6
_QUALIFYING = 0.5
"""The default minimum at-bats, as a share of a lineup spot's plate appearances: about two a game.

It must not be below `REGULAR_SHARES`, since an old season is ranked from its regulars.
"""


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
    lately: Lately | None = None
    recent: Sequence[tuple[float, int, float]] = ()
    """With `days`, for each of `players`: his successes and trials in them, and how far they moved our estimate."""


async def answer(question: Hot, context: Context) -> HotAnswer:
    mlb, question = context.mlb, structs.replace(question, stat=choose_stat(context, question.stat))
    check_season(mlb, question.season)
    role = implied_role(question.stat, question.role) or Role.HITTER
    if question.days and question.season in (None, mlb.today.year):
        await send_ahead(mlb, role, question.days)
    data, team = await context.store.load(mlb, question.season, role), None
    if question.team is not None:
        asked = structs.replace(question, season=_year(question, data))
        teams = _teams(data, _year(question, data)).values()
        team = choose_team(context, question.team, teams, lambda key: structs.replace(asked, team=key))
    return ranking(
        question, data, team, await lately(data, _year(question, data), question.days) if question.days else None
    )


def _year(question: Hot, data: Dataset) -> int:
    history = data.history
    year = question.season or max(year for year, season in history.seasons.items() if season.progress)
    require_season(data, year, f"Try season {history.last_year}.")
    begun = year in history.seasons and history.seasons[year].progress
    if not begun and not (question.view == "best" and year == data.upcoming):
        projected = ", or view best for our projections" * (year == data.upcoming)
        raise UserError(f"Nobody has played in {year} yet. Try season {history.known_before(year)}{projected}.")
    return year


def _teams(data: Dataset, year: int) -> dict[int, Team]:
    rows = np.unique((data.history.seasons.get(year) or league(data, year).season).team).tolist()
    return {row: team for row in rows if (team := data.history.teams.get(row))}


def ranking(question: Hot, data: Dataset, team: Team | None = None, recent: Lately | None = None) -> HotAnswer:
    history, stat, year = data.history, stat_for(data.role, question.stat), _year(question, data)
    everyone = league(data, year, regulars=question.min_at_bats is None)
    season = (
        replace(everyone.season, box=recent.of(history.people, everyone.season.person)) if recent else everyone.season
    )
    counts = season.counts if recent else everyone.counts

    pitching = data.role is Role.PITCHER
    chosen = (season.specialists | pitching) & stat.knowable(season.unrecorded)
    if team:
        rows_of_team = [row for row, club in _teams(data, year).items() if club.franchise == team.franchise]
        chosen &= np.isin(season.team, rows_of_team)
    if year == data.upcoming:
        shares = forecast(usage(history, everyone, 0, SEASON_GAMES), data.parameters.playing_time) @ SHARES
        trips = SEASON_GAMES * FULL_SHARE[data.role] * shares
        spots, at_bats = np.full(2, FULL_LINEUP_SPOT), trips if pitching else trips * AVG.trials(everyone.now)
    else:
        spots, at_bats = (
            history.seasons[year].leagues.lineup_spot,
            season.plate_appearances if pitching else season.column(Column.AB),
        )
        chosen &= (at_bats if pitching else stat.trials(counts)) > 0
    if recent:
        spots = spots.clip(max=_TRIPS_A_DAY * ((recent.last - recent.first).days + 1))
    if question.limit and question.view != "best":  # A short list holds only those who fit it.
        way, rates = stat.good * (1 if question.view == "hot" else -1), stat.rate(counts)
        fits = (way * (rates - everyone.league_levels(stat)) > 0) & (way * (rates - stat.rate(everyone.now)) > 0)
        chosen &= np.where(stat.trials(counts) > 0, fits, question.view == "cold")
    # The Negro Leagues' recorded seasons were shorter, so their hitters need fewer.
    usual = [max(int(_QUALIFYING * max(spot, spots[0] / 2)), 1) for spot in spots]
    minimums = usual if question.min_at_bats is None else [question.min_at_bats] * 2
    rows, trials = (
        np.flatnonzero(chosen & (at_bats >= np.array(minimums)[season.circuit])),
        stat.trials(counts),
    )

    rates = stat.rate((everyone.now if question.view == "best" else counts)[rows])
    if question.view != "best":  # Runs with no outs are as cold as it gets.
        rates = np.where(trials[rows] > 0, rates, -stat.good * np.inf)
    order = np.lexsort((-trials[rows], rates * stat.good * (1 if question.view == "cold" else -1)))
    listed = rows[order][: question.limit or None]
    pinned = structs.replace(question, stat=stat.key, season=year, team=team and team_key(team), role=data.role.value)
    source = provenance(data, year, chosen=question.season is not None)
    if old := [age.seconds for person in season.person[listed].tolist() if (age := data.carried(year, person))]:
        source = replace(
            source, stale=(*source.stale, (year, Freshness(max(old), "MLB's latest lack some of these players")))
        )
    shown = everyone.take(listed)
    moved = stat.rate(shown.now) - stat.rate(shown.without(season.box[listed]).now) if recent else ()
    return HotAnswer(
        pinned,
        stat,
        team,
        minimums[0],
        minimums[1] if season.circuit.any() and minimums[1] != minimums[0] else None,
        judge(history, shown, stat),
        source.with_newer(recent.age) if recent else source,
        recent,
        [(*stat.line(counts[row]), float(by)) for row, by in zip(listed, moved, strict=False)],
    )
