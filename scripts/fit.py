"""Fit the models of hitters, pitchers and teams.

python -m scripts.fit DATA                                                  # the shipped parameters
python -m scripts.fit DATA --through 2014 --out scripts/parameters-2014.json  # the backtest's
"""

import argparse
import itertools
import json
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy import optimize, special

from scripts import gamelines, plays, teams
from scripts.eras import fit_eras
from scripts.extras import ExtrasFolder
from scripts.matchups import fit_matchup, meetings
from scripts.playing_time import fit_playing_time
from scripts.regression import Fit, regress, solution, stack, tune
from scripts.splits import after_splits, fit_splits
from stats.arrays import Floats
from stats.outcomes import SKILLS, Evidence
from stats.talent import features, inseason, preseason
from stats.talent.parameters import Parameters, Spread
from stats.teams import TeamParameters
from trueavg.baseball.box import outcomes
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Season
from trueavg.baseball.stats import STATS, Stat
from trueavg.model import inputs
from trueavg.model.estimates import Estimates
from trueavg.sources import bundle
from trueavg.sources.bundle import Fitted

FIRST_SEASON = 1975
ERA_FADE = 0.94
"""What a season is worth to the fit next to the one after it."""
CUTS = ("04-10", "04-20", "04-30", "05-15", "05-31", "06-30", "07-31", "08-31")
OVERLAP = 8
"""The cuts of one season predict many of the same games, so each counts for less."""


def batted(season: Season) -> Season:
    return season.take(np.flatnonzero(season.specialists & (season.plate_appearances > 0)))


def fit_preseason(history: History, start: Parameters, tuning: bool = True) -> Parameters:
    """On whole seasons, each against its own league, so that the league's swings add no noise."""
    seasons = [history.seasons[year] for year in range(max(FIRST_SEASON, history.first_year + 2), start.through + 1)]
    casts = [batted(season) for season in seasons]
    offset = special.logit(stack([s.leagues.rates[cast.circuit] for s, cast in zip(seasons, casts, strict=True)]))
    target = stack([cast.evidence(season.leagues) for season, cast in zip(seasons, casts, strict=True)])
    era = stack([np.full((len(cast.person), 1), ERA_FADE ** (start.through - cast.year)) for cast in casts])
    target = target.scaled(era)
    players = stack([inputs.players(history, cast) for cast in casts])

    def fit(parameters: Parameters) -> Fit:
        return regress(features.terms(players, parameters), offset, target)

    if not tuning:
        return replace(start, before=fit(start).weights)
    tuned = tune(start, ("record_shrink", "record_decay"), lambda parameters: fit(parameters).deviance)
    tuned = replace(tuned, before=fit(tuned).weights)

    # The same seasons again with the one before hidden, as when MLB is out of reach.
    blind = [inputs.players(history, cast, known=cast.year - 2) for cast in casts]
    edge = stack([(priors := preseason.priors(replace(h, gap=0), tuned)).skills - priors.league for h in blind])
    seen = (stack(blind).trust > 0)[:, None]
    drift = regress(features.gap_terms(stack(blind), edge), offset + edge, target.scaled(seen.astype(float)))
    return replace(tuned, per_gap=drift.weights)


def fit_inseason(cases: Estimates, rest: Floats, cut: Floats, start: Parameters, tuning: bool = True) -> Parameters:
    target = Evidence.of(rest / OVERLAP, cases.season.unrecorded, 0)
    priors, so_far = cases.priors, cases.so_far

    # The league's own course comes from league totals: one row per date.
    dates, first = np.unique(cut, return_index=True)
    league = cases.take(first)
    on_date = (cut == dates[:, None]).astype(float)
    ahead = Evidence(on_date @ target.yes, on_date @ target.tries)

    def league_fit(parameters: Parameters) -> Fit:
        unit = replace(parameters, league_warming=(1.0,) * len(SKILLS))
        seen, warmed = inseason.league_shift(league.priors.league, league.so_far, unit)
        return regress({"league": {"warming": warmed - seen}}, league.priors.league + seen, ahead)

    if tuning:
        start = tune(start, ("league_shrink",), lambda parameters: league_fit(parameters).deviance)
    start = replace(start, league_warming=league_fit(start).weights["warming"])
    seen, shift = inseason.league_shift(priors.league, so_far, start)

    def fit(parameters: Parameters) -> Fit:
        return regress(inseason.terms(priors, so_far, seen, parameters), priors.skills + shift, target)

    if tuning:
        start = tune(start, ("season_shrink", "season_shrink_record"), lambda parameters: fit(parameters).deviance)
    fitted = replace(start, during=fit(start).weights)
    if cases.extras is None:
        return fitted
    revisions = inseason.revisions(priors, so_far, fitted)
    extras = regress(cases.extra_terms(revisions), priors.skills + sum(revisions.values()), target)
    return replace(fitted, extras=extras.weights)


def log_loss(stat: Stat, talent: Floats, strength: Floats, rest: Floats, bunching: float) -> float:
    """Minus the log chance of what followed, under a normal with the predictive mean and variance."""
    trials = stat.trials(rest)
    variance = np.maximum(bunching * stat.noise(talent) * trials * (1 + trials / strength), 1e-9)
    miss = stat.scale * stat.successes(rest) - stat.rate(talent) * trials
    return float((miss**2 / variance + np.log(variance))[trials >= 20].mean())


def with_short_outings(stat: Stat, spread: Spread, cases: Estimates, rest: Floats) -> Spread:
    """A bad outing is cut short, so a few games swing more than bunching explains, and that is no doubt about talent.

    So the doubt is set by how far whole stretches missed, and only then is the luck widened to fit each case.
    """
    outs, noise = stat.trials(rest), spread.bunching * stat.noise(cases.now)
    strength = spread.strength(cases.priors.trust, stat.trials(cases.counts), 0)
    miss = stat.scale * stat.successes(rest) - stat.rate(cases.now) * outs
    wider = float((miss**2 - noise * outs).sum() / (noise * outs**2 / strength).sum())

    def loss(luck: float) -> float:
        return log_loss(stat, cases.now, strength * luck / wider, rest, spread.bunching * luck)

    luck = float(solution(optimize.minimize_scalar(loss, bounds=(1, 2))))
    rookie, record, per_trial = (luck / wider * part for part in (spread.rookie, spread.record, spread.per_trial))
    return Spread(rookie, record, per_trial, spread.per_gap, spread.bunching * luck)


def fit_spread(stat: Stat, cases: Estimates, rest: Floats, blind: Estimates, bunching: float) -> Spread:
    so_far, whole = stat.trials(cases.counts), cases.counts + rest

    def loss(logs: Floats) -> float:
        strength = partial(Spread(*np.exp([*logs, 0]).tolist()).strength, cases.priors.trust, gap=0)
        opening_day = log_loss(stat, cases.before, strength(0.0), whole, bunching)
        return log_loss(stat, cases.now, strength(so_far), rest, bunching) + opening_day / len(CUTS)

    # A trial can't be worth more than a trial, whatever selection suggests.
    best = solution(optimize.minimize(loss, np.log([300, 300, 0.5]), bounds=[(2, 9), (0, 9), (-3, 0)]))
    spread = replace(Spread(*np.exp([*best, 0]).tolist()), bunching=bunching)

    if stat.per_out:
        spread = with_short_outings(stat, spread, cases, rest)

    def blind_loss(per_gap: float) -> float:
        strength = replace(spread, per_gap=per_gap).strength(blind.priors.trust, 0, 1)
        return log_loss(stat, blind.before, strength, blind.counts * (blind.priors.trust > 0)[:, None], spread.bunching)

    return replace(spread, per_gap=float(solution(optimize.minimize_scalar(blind_loss, bounds=(0.05, 3)))))


def bunching(stat: Stat, games: Sequence[gamelines.GameLines]) -> float:
    """How much more a pitcher's games vary about his own season than independent events would."""
    seen = expected = 0.0
    for lines in games if stat.per_out else ():
        counts = outcomes(lines.box)
        events, outs = stat.successes(counts), stat.trials(counts)
        season_events, season_outs = (np.bincount(lines.rows, column)[lines.rows] for column in (events, outs))
        usual, regular = season_events * outs / np.maximum(season_outs, 1), season_outs >= 100
        seen += ((events - usual) ** 2)[regular].sum()
        expected += (usual * (1 - outs / np.maximum(season_outs, 1)))[regular].sum()
    return float(seen / expected) if expected else 1.0


def cut_seasons(
    history: History, games: Sequence[gamelines.GameLines], parameters: Parameters, extras: ExtrasFolder | None
) -> tuple[Estimates, Floats, Floats]:
    """A case for each player and date, what he did afterwards, and which date it is."""
    parts, rests, cuts = [], [], list[Floats]()
    for lines, month_day in itertools.product(games, CUTS):
        season, rest = lines.cut(month_day)
        rows = np.flatnonzero(season.specialists & (season.plate_appearances > 0) & rest.any(axis=1))
        parts.append(Estimates.of(extras.on(season.year, month_day) if extras else history, season, rows, parameters))
        rests.append(rest[rows])
        cuts.append(np.full(len(rows), float(len(cuts))))
    return stack(parts), stack(rests), stack(cuts)


def refit(
    history: History, games: Sequence[gamelines.GameLines], start: Parameters, through: int, extras: ExtrasFolder | None
) -> Parameters:
    """The regressions' weights, on seasons to `through`. The settings and the ranges stay as in `start`."""
    parameters = fit_preseason(history, replace(start, through=through), tuning=False)
    games = [lines for lines in games if lines.season.year <= through]
    return fit_inseason(*cut_seasons(history, games, parameters, extras), parameters, tuning=False)


def fit(
    history: History, games: Sequence[gamelines.GameLines], through: int, extras: ExtrasFolder | None = None
) -> Parameters:
    """`games` are the seasons that the in-season model and the ranges are fitted on."""
    each = np.ones(len(SKILLS))
    shrink = np.array([120, 60, 150, 700, 300, 60, 400, 800, 200, 400], float)  # Starting points for `tune`.
    parameters = Parameters(
        SKILLS,
        through,
        record_shrink=tuple(shrink),
        record_decay=tuple(0.6 * each),
        before={},
        per_gap={},
        league_shrink=tuple(20_000 * each),
        league_warming=tuple(0 * each),
        season_shrink=tuple(shrink),
        season_shrink_record=tuple(shrink),
        during={},
        spreads={},
    )
    parameters = fit_preseason(history, parameters)

    blinds = []
    for lines in games:
        cast = batted(lines.season)
        priors = preseason.priors(inputs.players(history, cast, known=cast.year - 2), parameters)
        blinds.append(Estimates(cast, priors, inputs.so_far(cast, lines.season), parameters))
    cases, rest, cuts = cut_seasons(history, games, parameters, extras)
    parameters = fit_inseason(cases, rest, cuts, parameters)
    cases = replace(cases, parameters=parameters, extras=None)  # The ranges must hold without them too.
    spreads = {
        key: fit_spread(stat, cases, rest, stack(blinds), bunching(stat, games))
        for key, stat in STATS[history.role].items()
    }
    return replace(parameters, spreads=spreads)


def fit_role(folder: Path, history: History, through: int) -> Parameters:
    games = gamelines.to_fit(folder, history, through)
    talent = fit(history, games, through, ExtrasFolder(folder, history) if history.role is Role.HITTER else None)
    return replace(talent, playing_time=fit_playing_time(history, games, talent), eras=fit_eras(history, talent))


def with_situations(
    folder: Path, history: History, through: int, talent: dict[Role, Parameters], team_model: TeamParameters
) -> Fitted:
    """Gaps drift, so these are fitted on the latest seasons."""
    years = [year for year in plays.years(folder) if year <= through and year != 2020]
    seasons = [plays.read(folder, year, history) for year in years[-10:]]
    splits, after = fit_splits(history, seasons, talent), after_splits(history, seasons)
    return Fitted(talent, team_model, splits, after, fit_matchup(meetings(folder, years[-6:], history, talent)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the models.")
    parser.add_argument("folder", type=Path, help="as docs/contributing.md describes")
    parser.add_argument("--through", type=int, default=bundle.history().last_year, help="the last season to fit on")
    parser.add_argument("--out", type=Path, default=bundle.PARAMETERS)
    options = parser.parse_args()
    history, folder, through = bundle.history(), options.folder, options.through
    seasons = {year: games for year, games in teams.read(folder).items() if year <= through and year != 2020}
    talent = {role: fit_role(folder, history.of(role), through) for role in Role}
    write(with_situations(folder, history, through, talent, teams.fit_teams(history.teams, seasons)), options.out)


def write(models: Fitted, path: Path) -> None:
    fitted = json.loads(json.dumps(asdict(models)), parse_float=lambda x: float(f"{float(x):.4g}"))
    text = json.dumps({"notice": gamelines.NOTICE, **fitted}, indent=1)
    path.write_text(re.sub(r"\[[^]]*]", lambda row: " ".join(row[0].split()), text) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
