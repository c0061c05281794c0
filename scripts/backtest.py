"""Score the product's estimates against what each hitter did over the rest of the season.

python -m scripts.backtest GAME_LINES [--seasons 2022 2023] [--parameters FILE] [--plot FILE]
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from scripts import gamelines, playing_time
from scripts.marcel import marcel
from scripts.tables import table
from stats.arrays import Flags, Floats
from stats.belief import Belief
from stats.talent.parameters import Parameters
from stats.update import league_prior
from trueavg.baseball.box import Column
from trueavg.baseball.stats import AVG, STATS, Stat
from trueavg.model.estimates import Estimates
from trueavg.sources import bundle

HELD_OUT = Path(__file__).with_name("parameters-2014.json")
SEASONS = (2015, 2016, 2017, 2018, 2019, 2021)
DATES = ("04-15", "04-30", "05-31", "06-30")
LEVELS = (0.5, 0.8, 0.95)


@dataclass(frozen=True)
class Cases:
    """Each position player with 20 or more at-bats on each date, and 2 or more afterwards."""

    parts: list[Estimates]
    rest: Floats

    @classmethod
    def read(cls, folder: Path, seasons: Sequence[int], parameters: Parameters) -> "Cases":
        history, parts, rests = bundle.history(), [], []
        for year in seasons:
            lines = gamelines.read(folder, year, history)
            for season, rest in map(lines.cut, DATES):
                rows = np.flatnonzero(season.hitters & (season.column(Column.AB) >= 20) & (AVG.trials(rest) >= 2))
                parts.append(Estimates.of(history, season, rows, parameters))
                rests.append(rest[rows])
        return cls(parts, np.concatenate(rests))

    @property
    def counts(self) -> Floats:
        return np.concatenate([part.counts for part in self.parts])

    def expected(self, stat: Stat) -> list[Belief]:
        return [belief for part in self.parts for belief in part.expected(stat)]

    def believed(self, stat: Stat) -> list[Belief]:
        return [belief for part in self.parts for belief in part.believed(stat)]

    def marcel(self, stat: Stat) -> Floats:
        return np.concatenate([marcel(bundle.history(), part.season, stat) for part in self.parts])

    def error(self, stat: Stat, estimates: Floats, chosen: Flags | bool = True) -> float:
        """The miss in thousandths, less the luck that nobody could predict."""
        chosen = chosen & (stat.trials(self.rest) >= 2)
        rest, trials = self.rest[chosen], stat.trials(self.rest[chosen])
        squared = (estimates[chosen] - stat.rate(rest)) ** 2 - stat.noise(rest) / (trials - 1)
        return 1000 * float(np.sqrt(np.average(squared, weights=trials)))

    def held(self, stat: Stat, levels: Sequence[float] = LEVELS) -> Floats:
        """For each case and level, whether the product's range held what followed."""
        rows = zip(self.believed(stat), stat.successes(self.rest), stat.trials(self.rest), strict=True)
        futures = ((belief.future(int(trials)), round(successes)) for belief, successes, trials in rows)
        return np.array([[low <= x <= high for low, high in map(f.interval, levels)] for f, x in futures], float)

    def groups(self) -> dict[str, Flags]:
        expected = means(self.expected(AVG))
        hot = AVG.rate(self.counts) - expected >= 0.060
        rookies = np.concatenate([part.priors.trust == 0 for part in self.parts])
        return {"Rookies (no earlier games)": rookies, "Stars (expected .285 or more)": expected >= 0.285} | {
            "Hot starts (60 points over expected)": hot
        }


def means(beliefs: Sequence[Belief]) -> Floats:
    return np.array([belief.mean for belief in beliefs])


def report(cases: Cases) -> None:
    lines = list(zip(AVG.successes(cases.counts), AVG.trials(cases.counts), strict=True))
    believed = means(cases.believed(AVG))
    methods = {
        "The raw average": AVG.rate(cases.counts),
        "`/trueavg`, beta model": means([league_prior().updated(*line) for line in lines]),
        "`/trueavg`, normal model": means([league_prior("normal").updated(*line) for line in lines]),
        "Marcel, updated": cases.marcel(AVG),
        "`/player` with a typed line": means([p.updated(*x) for p, x in zip(cases.expected(AVG), lines, strict=True)]),
        "`/player`": believed,
    }
    print(f"{len(lines):,} cases\n")
    table(["Method", "AVG talent error"], [(name, f"{cases.error(AVG, e):.2f}") for name, e in methods.items()])

    coverage, rows = [f"{level:.0%} range held" for level in LEVELS], []
    for stat in STATS.values():
        ours, theirs = cases.error(stat, means(cases.believed(stat))), cases.error(stat, cases.marcel(stat))
        rows.append([stat.name, ours, theirs, f"{1 - (ours / theirs) ** 2:.0%}", *100 * cases.held(stat).mean(axis=0)])
    table(["Stat", "Talent error", "Marcel's", "Squared error below Marcel's", *coverage], rows)

    held, years = cases.held(AVG), np.concatenate([[part.season.year] * len(part.counts) for part in cases.parts])
    groups = cases.groups() | {str(year): years == year for year in np.unique(years)}
    rows = [[k, f"{g.sum():,}", cases.error(AVG, believed, g), *100 * held[g].mean(axis=0)] for k, g in groups.items()]
    table(["AVG for", "Cases", "Talent error", *coverage], rows)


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the player model.")
    parser.add_argument("folder", type=Path, help="of batting_games_YYYY.csv.gz")
    parser.add_argument("--seasons", type=int, nargs="+", default=SEASONS)
    parser.add_argument("--parameters", type=Path, default=HELD_OUT, help="default: fitted on seasons to 2014")
    parser.add_argument("--plot", type=Path, help="save a calibration plot")
    options = parser.parse_args()
    parameters = bundle.parameters(options.parameters)
    if min(options.seasons) <= parameters.through:
        print(f"These parameters were fitted on seasons to {parameters.through}, so this is not a fair score.\n")
    cases = Cases.read(options.folder, options.seasons, parameters)
    report(cases)
    games = [gamelines.read(options.folder, year, bundle.history()) for year in options.seasons]
    playing_time.report(bundle.history(), games, (*DATES, "07-31", "08-31"), parameters)
    if options.plot:
        plot(cases, options.plot)


if __name__ == "__main__":
    main()
