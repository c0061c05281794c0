"""A player's share of his team's remaining games, as a distribution: most play on, and some get hurt.

A share is his plate appearances over those of one place in the batting order, so an everyday leadoff man has 1.1.
A pitcher's is his batters faced over an ace's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import special
from scipy.special import expit

from stats.arrays import Flags, Floats
from stats.belief import Belief
from stats.counts import Counts
from stats.talent.parameters import Features, Weights

EDGES = np.array([0, 0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.94, 1.0, 1.05, 1.1, 1.17])
"""The model is a logistic regression for each inner edge, of the chance that his share passes it."""
SHARES = (EDGES[:-1] + EDGES[1:]) / 2
WINDOWS = (3, 10, 30)
"""The latest team games over which his share is measured."""
LEAN = 0.4
"""How many standard deviations of talent go with one of playing time. Chosen on 2011–2014."""
_ABSENCE = 7
"""The games missed in a row that mean he was away, not on the bench."""
_SETTLING = 10
"""The team games after which this season counts half."""


@dataclass(frozen=True, eq=False)
class Recent:
    """What a game log adds. Arrays are (hitters,), but `shares` is (hitters, WINDOWS)."""

    shares: Floats
    when_playing: Floats
    """His share over the games that he appeared in."""
    when_available: Floats
    """The same, but counting every game except those of a long absence."""
    games_missed: Floats
    """Since his last."""

    @classmethod
    def of(cls, shares_by_game: Sequence[Floats]) -> Self:
        """From each hitter's share in each of his team's games so far."""
        rows = []
        for shares in shares_by_game:
            played = np.flatnonzero(shares)
            since_debut = shares[played[0] :] if len(played) else shares  # A June call-up is no part-timer.
            windows = [since_debut[-size:].mean() for size in WINDOWS]
            missed = len(shares) - 1 - played[-1] if len(played) else len(shares)
            latest = played[-30:]
            days_off = np.diff(latest) - 1
            games = max(len(latest), 1), max(len(latest) + days_off[days_off < _ABSENCE].sum(), 1)
            rows.append([*windows, *(shares[latest].sum() / np.array(games)), missed])
        table = np.array(rows, float)
        table[:, :-1] = table[:, :-1].clip(0, 1.5)  # A start is several games' worth.
        return cls(table[:, :-3], *table[:, -3:].T)


@dataclass(frozen=True, eq=False)
class Usage:
    """Arrays are (hitters,), but `past` is (hitters, 3)."""

    past: Floats
    """His share in each of the last three seasons, latest first."""
    age: Floats
    quality: Floats
    """How far his estimated wOBA or ERA beats the league's, in gaps that a fan would notice."""
    catcher: Flags
    starting: Floats
    """The share of his games on the mound that he starts."""
    games_played: Floats
    games_left: Floats
    share: Floats
    recent: Recent | None = None

    @property
    def kind(self) -> str:
        """Which regression applies."""
        return "game log" if self.recent else "season so far" if self.games_played.any() else "preseason"


def features(usage: Usage) -> Features:
    """Each is (hitters, 1)."""
    last, best, quality = usage.past[:, 0], usage.past.max(axis=1), usage.quality.clip(-2, 2.5)
    age = (usage.age - 28).clip(-8, 12) / 5
    columns = {
        "constant": np.ones_like(last),
        "last season": last,
        "last season squared": last**2,
        "two seasons ago": usage.past[:, 1],
        "best season": best,
        "quality": quality,
        "quality squared": quality**2,
        "quality by last season": quality * last,
        "age": age,
        "age squared": age**2,
        "catcher": 1.0 * usage.catcher,
        "starting": usage.starting,
        "starting by quality": usage.starting * quality,
        "starting by last season": usage.starting * last,
    }
    if usage.kind != "preseason":
        settled, short = usage.games_played / (usage.games_played + _SETTLING), 3 / np.sqrt(usage.games_left + 4)
        share = usage.share.clip(0, 1.2)
        now = {"share": share, "share squared": share**2}
        if recent := usage.recent:
            now |= {f"last {size}": column for size, column in zip(WINDOWS, recent.shares.T, strict=True)}
            out = recent.games_missed / (recent.games_missed + 5)
            now |= {"when playing": recent.when_playing, "when playing squared": recent.when_playing**2, "out": out}
            fit = recent.when_available * (1 - out)
            now |= {
                "available": recent.when_available,
                "back": fit,
                "back squared": fit**2,
                "back by best season": fit * best,
            }
            now |= {"time lost by best season": (recent.when_available - share).clip(0) * best}
            now |= {"starting and back": usage.starting * fit}
            now |= {"out by best season": out * best, "long out": np.minimum(recent.games_missed, 60) / 60}
        columns |= now | {f"{name} when settled": now.get(name, last) * settled for name in ("share", "last season")}
        columns |= {"settled": settled, "short": short, **{f"{name} when short": x * short for name, x in now.items()}}
    return {name: column[:, None] for name, column in columns.items()}


def forecast(usage: Usage, weights: Mapping[str, Weights]) -> Floats:
    """The chance of each of SHARES, as (hitters, shares)."""
    columns, fitted = features(usage), weights[usage.kind]
    passing = expit(np.hstack(list(columns.values())) @ np.array([fitted[name] for name in columns]))
    return np.asarray(-np.diff(np.minimum.accumulate(passing, axis=1), axis=1, prepend=1, append=0))


def total(talent: Belief, chances: Floats, trials_at_full_share: float, good: int = 1) -> Counts:
    """The successes still to come, allowing for luck, talent and playing time. `chances` is (shares,).

    Those who hit well keep playing, so talent leans with the share. `good` is −1 for a stat where less is better.
    """
    scores = special.ndtri((np.cumsum(chances) - chances / 2).clip(0.01, 0.99))
    scores -= np.average(scores, weights=chances * SHARES)  # The estimate is for the at-bats that he does get.
    means = talent.mean * np.exp(good * LEAN * talent.sd / talent.mean * scores)
    trials = np.round(SHARES * trials_at_full_share).astype(int)
    parts = [
        replace(talent, mean=mean).future(count) for mean, count in zip(means.tolist(), trials.tolist(), strict=True)
    ]
    return Counts.mixed(parts, chances)
