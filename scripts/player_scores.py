"""Scoring hitters' and pitchers' estimates against what each did over the rest of the season."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scripts.extras import ExtrasFolder
from scripts.gamelines import GameLines
from scripts.marcel import marcel
from stats.arrays import Flags, Floats
from stats.belief import Belief
from stats.talent.parameters import Parameters
from trueavg.baseball.box import Column, outcomes
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, ERA, HITTING, Stat
from trueavg.model.estimates import Estimates

LEVELS = (0.5, 0.8, 0.95)
UNITS = {
    Role.HITTER: dict.fromkeys(HITTING, 1000),
    Role.PITCHER: {"era": 1, "whip": 1, "k": 100, "bb": 100, "hr": 100, "avg": 1000, "babip": 1000},
}
"""What each error is multiplied by: points, runs or percentage points."""


@dataclass(frozen=True)
class Cases:
    """On each date: position players with 20 at-bats and 2 to come, or pitchers with 40 batters and 2 games to come."""

    parts: list[Estimates]
    rest: Floats
    products: Floats
    """Each case's sum over his later games of each tally times each other, as (cases, tallies, tallies)."""

    @classmethod
    def of(
        cls,
        history: History,
        games: Sequence[GameLines],
        days: Sequence[str],
        parameters: Mapping[int, Parameters],
        extras: ExtrasFolder | None = None,
    ) -> "Cases":
        """`parameters` are by season."""
        parts, rests, products = [], [], []
        for lines, day in itertools.product(games, days):
            (season, rest), later = lines.cut(day), ~lines.played_by(day)
            if history.role is Role.HITTER:
                chosen = season.specialists & (season.column(Column.AB) >= 20) & (AVG.trials(rest) >= 2)
            else:
                pitched = np.bincount(lines.rows[later], minlength=len(rest))
                chosen = (season.plate_appearances >= 40) & (pitched >= 2) & (ERA.trials(rest) >= 3)
            counts, squares = outcomes(lines.box[later]), np.zeros((*rest.shape, rest.shape[1]))
            np.add.at(squares, lines.rows[later], counts[:, :, None] * counts[:, None, :])
            known = extras.on(season.year, day) if extras else history
            parts.append(Estimates.of(known, season, np.flatnonzero(chosen), parameters[season.year]))
            rests.append(rest[chosen])
            products.append(squares[chosen])
        return cls(parts, np.concatenate(rests), np.concatenate(products))

    def without_extras(self) -> "Cases":
        return replace(self, parts=[replace(part, extras=None) for part in self.parts])

    @property
    def counts(self) -> Floats:
        return np.concatenate([part.counts for part in self.parts])

    def expected(self, stat: Stat) -> list[Belief]:
        return [belief for part in self.parts for belief in part.expected(stat)]

    def believed(self, stat: Stat) -> list[Belief]:
        return [belief for part in self.parts for belief in part.believed(stat)]

    def marcel(self, history: History, stat: Stat) -> Floats:
        return np.concatenate([marcel(history, part.season, stat) for part in self.parts])

    def error(self, stat: Stat, estimates: Floats | None = None, chosen: Flags | bool = True) -> float:
        """The miss, less the luck that nobody could predict. By default, of our own estimates."""
        chosen = chosen & (stat.trials(self.rest) >= 2)
        said = (means(self.believed(stat)) if estimates is None else estimates)[chosen]
        rest, trials = self.rest[chosen], stat.trials(self.rest[chosen])
        if not stat.per_out:
            squared = np.average((said - stat.rate(rest)) ** 2 - stat.noise(rest) / (trials - 1), weights=trials)
        else:  # Runs come in bunches, so each game's miss is multiplied by every other game's, and luck averages out.
            ratio, products = stat.ratios[0], self.products[chosen]
            miss = stat.scale * ratio.top - said[:, None] * ratio.bottom
            pairs = (rest * miss).sum(axis=1) ** 2 - np.einsum("ci,cij,cj->c", miss, products, miss)
            squared = (pairs / trials).sum() / ((trials**2 - ratio.bottom @ products @ ratio.bottom) / trials).sum()
        return UNITS[stat.role][stat.key] * float(np.sqrt(squared))

    def held(self, stat: Stat, levels: Sequence[float] = LEVELS) -> Floats:
        """For each case and level, whether the product's range held what followed."""
        rows = zip(self.believed(stat), stat.successes(self.rest), stat.trials(self.rest), strict=True)
        futures = ((belief.future(int(trials)), round(successes)) for belief, successes, trials in rows)
        return np.array([[low <= x <= high for low, high in map(f.interval, levels)] for f, x in futures], float)

    def groups(self) -> dict[str, Flags]:
        """Of hitters."""
        expected = means(self.expected(AVG))
        return {
            "Rookies (no earlier games)": np.concatenate([part.priors.trust == 0 for part in self.parts]),
            "Stars (expected .285 or more)": expected >= 0.285,
            "Hot starts (60 points over expected)": AVG.rate(self.counts) - expected >= 0.060,
        }


def means(beliefs: Sequence[Belief]) -> Floats:
    return np.array([belief.mean for belief in beliefs])
