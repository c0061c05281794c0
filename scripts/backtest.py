"""Score the product's estimates against what happened over the rest of the season.

python -m scripts.backtest DATA [--json] [--seasons 2022 2023] [--parameters FILE] [--plot FILE]
"""

import argparse
import csv
import gzip
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scripts import gamelines, playing_time, plays, teams
from scripts.eras import CHECKED, score_stars
from scripts.extras import ExtrasFolder
from scripts.fit import refit
from scripts.gamelines import GameLines
from scripts.matchups import meetings, score_chances
from scripts.player_scores import LEVELS, Cases, means
from scripts.splits import score_splits
from scripts.tables import table
from stats.talent.parameters import Parameters
from stats.update import league_prior
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, HITTING, STATS
from trueavg.sources import bundle
from trueavg.sources.bundle import Fitted

HELD_OUT = Path(__file__).with_name("parameters-2014.json")
SEASONS = (2015, 2016, 2017, 2018, 2019, 2021)
DATES = ("04-15", "04-30", "05-31", "06-30")
COVERAGE = [f"{level:.0%} range held" for level in LEVELS]


def refitted_cases(folder: Path, history: History, games: Sequence[GameLines], start: Parameters) -> Cases:
    """Each season is judged by weights fitted on the seasons before it, as the shipped ones are."""
    years, extras = [lines.season.year for lines in games], ExtrasFolder(folder, history)
    earlier = gamelines.to_fit(folder, history, max(years) - 1)
    fitted = {y: refit(history, earlier, start, y - 1, extras) if y - 1 > start.through else start for y in years}
    return Cases.of(history, games, DATES, fitted, extras)


def report_hitters(cases: Cases) -> None:
    lines = list(zip(AVG.successes(cases.counts), AVG.trials(cases.counts), strict=True))
    methods = {
        "`/player` without the extras": means(cases.without_extras().believed(AVG)),
        "The raw average": AVG.rate(cases.counts),
        "`/trueavg`, beta model": means([league_prior().updated(*line) for line in lines]),
        "`/trueavg`, normal model": means([league_prior("normal").updated(*line) for line in lines]),
        "`/player` with a typed line": means([p.updated(*x) for p, x in zip(cases.expected(AVG), lines, strict=True)]),
    }
    table(["Method", "AVG talent error"], [(name, cases.error(AVG, e)) for name, e in methods.items()])
    held, years = cases.held(AVG), np.concatenate([[part.season.year] * len(part.counts) for part in cases.parts])
    groups = cases.groups() | {str(year): years == year for year in np.unique(years)}
    rows = [[k, f"{g.sum():,}", cases.error(AVG, chosen=g), *100 * held[g].mean(axis=0)] for k, g in groups.items()]
    table(["AVG for", "Cases", "Talent error", *COVERAGE], rows)


def report_stats(history: History, cases: Cases) -> None:
    rows = []
    for stat in STATS[history.role].values():
        errors = (
            f"{error:#.{4 if error > 10 else 3}g}"
            for error in (cases.error(stat), cases.error(stat, cases.marcel(history, stat)))
        )
        rows.append([stat.name, *errors, *100 * cases.held(stat).mean(axis=0)])
    table([f"{len(cases.rest):,} cases of {history.role}s", "Talent error", "Marcel's", *COVERAGE], rows)


def plot(cases: Cases, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((9, 4.4), layout="constrained")
    left, right = figure.subplots(1, 2)
    estimates = means(cases.believed(AVG))
    tenths = np.array_split(np.argsort(estimates), 10)
    said = [np.average(estimates[rows], weights=AVG.trials(cases.rest[rows])) for rows in tenths]
    left.plot(said, [AVG.rate(cases.rest[rows].sum(axis=0)) for rows in tenths], "o", color="#0072b2")
    left.axline((0.26, 0.26), slope=1, color="grey", linewidth=1)
    left.set(title="Estimates, in tenths of the cases", xlabel="Estimate", ylabel="Average from then on")

    levels = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95]
    held = cases.held(AVG, levels)
    for (name, group), marker in zip(({"Everyone": held[:, 0] >= 0} | cases.groups()).items(), "o^sx", strict=True):
        right.plot(levels, held[group].mean(axis=0), marker, label=name.partition(" (")[0], markersize=5)
    right.axline((0.5, 0.5), slope=1, color="grey", linewidth=1)
    right.set(title="Ranges", xlabel="Share that the range claims", ylabel="Share that it held")
    right.legend(frameon=False)
    figure.savefig(path, dpi=100)


def _seasons(path: Path) -> Sequence[int]:
    """Those of a yardstick's file of cases, if it is there."""
    if not path.exists():
        return SEASONS
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return sorted({int(row["season"]) for row in csv.DictReader(file)})


def report_eras(history: History, parameters: Parameters) -> None:
    headings = [text for stat in CHECKED[history.role] for text in (f"Stars' miss in {stat.name}", "95% range held")]
    rows = [
        [name, *(text for miss, error, held in scores for text in (f"{miss:+.0f} ± {error:.0f}", f"{held:.0f}"))]
        for name, scores in score_stars(history, parameters).items()
    ]
    table([f"Era, for {history.role}s", *headings], rows)


def score_situations(folder: Path, years: Sequence[int], fitted: Fitted, report: bool) -> dict[str, dict[str, float]]:
    splits = score_splits(folder, years, bundle.history(), fitted)
    chances = score_chances(meetings(folder, years, bundle.history(), fitted.players), fitted.matchup)
    if report and splits:
        cases, *errors = splits.values()
        table(
            ["Cases of splits", "Talent error", "Talent alone", "Raw"], [[f"{cases:,}", *map("{:.2f}".format, errors)]]
        )
    if report:
        rows = [[name, f"{gain:.1f}", f"{slope:.2f}", f"{miss:.4f}"] for name, (gain, slope, miss) in chances.items()]
        table(["Chance", "Gain in log loss", "Calibration slope", "Worst tenth's miss"], rows)
    return {"splits": splits, "chances": {name: score[0] for name, score in chances.items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the models.")
    parser.add_argument("folder", type=Path, help="as docs/contributing.md describes")
    parser.add_argument("--seasons", type=int, nargs="+", help="default: the yardsticks' own")
    parser.add_argument("--parameters", type=Path, default=HELD_OUT, help="default: fitted on seasons to 2014")
    parser.add_argument("--plot", type=Path, help="save a calibration plot")
    parser.add_argument("--json", action="store_true", help="print only the errors, as one object")
    options = parser.parse_args()
    folder, fitted, scores = options.folder, bundle.parameters(options.parameters), dict[str, dict[str, float]]()
    for role, yardstick in ((Role.HITTER, "retrosheet/cases.csv.gz"), (Role.PITCHER, "pitchers/pitching_cases.csv.gz")):
        history, parameters = bundle.history().of(role), fitted.players[role]
        years = sorted({*(options.seasons or _seasons(folder / yardstick))} & {*gamelines.years(folder, role)})
        if not years:
            continue
        if years[0] <= parameters.through:
            print(
                f"These parameters were fitted on seasons to {parameters.through}: not a fair score.", file=sys.stderr
            )
        games = [gamelines.read(folder, year, history) for year in years]
        if role is Role.HITTER:
            cases = refitted_cases(folder, history, games, parameters)
            scores["hitters_without_extras"] = {k: cases.without_extras().error(stat) for k, stat in HITTING.items()}
        else:
            cases = Cases.of(history, games, DATES, dict.fromkeys(years, parameters))
        scores[f"{role}s"] = {key: cases.error(stat) for key, stat in STATS[role].items()}
        if not options.json:
            report_stats(history, cases)
            if role is Role.HITTER:
                report_hitters(cases)
            playing_time.report(history, games, (*DATES, "07-31", "08-31"), parameters)
            report_eras(history, parameters)
        if options.plot and role is Role.HITTER:
            plot(cases, options.plot)
    wanted = options.seasons or _seasons(folder / "pitchers/team_cases.csv.gz")
    if seasons := {year: games for year, games in teams.read(folder).items() if year in wanted}:
        scores["teams"] = teams.score(bundle.history().teams, seasons, DATES, fitted.teams)
    later = {*(options.seasons or _seasons(folder / "retrosheet/cases.csv.gz"))} & {*plays.years(folder)}
    if later:
        scores |= score_situations(folder, sorted(later), fitted, report=not options.json)
    if options.json:
        print(json.dumps(scores, indent=2))
    elif seasons:
        cases_, ours, rule, *held = scores["teams"].values()
        table(
            ["Cases of teams", "Miss in final wins", "The 69-game rule's", *COVERAGE],
            [[cases_, f"{ours:.2f}", f"{rule:.2f}", *held]],
        )


if __name__ == "__main__":
    main()
