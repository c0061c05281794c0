"""Every player's talent in a season: the one path that the commands and the backtest share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.special import expit

from stats.arrays import Flags, Floats, Ints
from stats.belief import Belief
from stats.outcomes import SKILLS, Evidence, chances
from stats.talent import inseason, preseason
from stats.talent.extras import ExtraInputs, Pooled, extra_terms
from stats.talent.inputs import SoFar
from stats.talent.parameters import Parameters, Terms, effects
from trueavg.baseball.box import Box
from trueavg.baseball.history import History
from trueavg.baseball.season import Season
from trueavg.baseball.stats import Stat
from trueavg.model import inputs

_PRESEASON = ("expectations", "before")
_CACHED = (*_PRESEASON, "counts", "_revisions", "skills", "now", "league")


@dataclass(frozen=True, eq=False)
class Estimates:
    """A row for each of `season`'s."""

    season: Season
    priors: preseason.Priors
    so_far: SoFar
    parameters: Parameters
    extras: ExtraInputs | None = None

    @classmethod
    def of(cls, history: History, season: Season, rows: Ints, parameters: Parameters) -> Self:
        cast = season.take(rows)
        known = inputs.players(history, cast)
        priors, extras = preseason.priors(known, parameters), inputs.extra_inputs(history, cast, known)
        return cls(cast, priors, inputs.so_far(cast, season), parameters, extras)

    def worked_out(self) -> Self:
        """With every row's estimate made now, so that those taken from it come ready."""
        _ = self.now, self.before, self.counts
        return self

    def take(self, rows: Ints) -> Self:
        parts = self.season.take(rows), self.priors.take(rows), self.so_far.take(rows)
        return self._passing_on(
            _CACHED, rows, type(self)(*parts, self.parameters, self.extras and self.extras.take(rows))
        )

    def _passing_on(self, names: Sequence[str], rows: Ints | slice, other: Self) -> Self:
        """`other`, given `rows` of those cached properties that have been worked out here."""
        for name in vars(self).keys() & names:
            value = vars(self)[name]
            vars(other)[name] = {k: v[rows] for k, v in value.items()} if isinstance(value, dict) else value[rows]
        return other

    def with_lines(self, boxes: Box, league: Season | None, elapsed: Floats, rows: Ints | None = None) -> Self:
        """Each of `boxes` as a line, when `elapsed` of `league`'s games were played.

        `rows` says whose each is. By default all are the first player's.
        """
        rows = np.zeros(len(boxes), np.intp) if rows is None else rows
        season = replace(self.season.take(rows), box=boxes)
        so_far = inputs.so_far(season, league or self.season, elapsed * (league is not None))
        extras = self.extras and self.extras.take(rows)
        if extras:  # This season's batted balls are undated, so each line gets its share of them.
            share = (so_far.plate_appearances / self.so_far.plate_appearances[rows].clip(1)).clip(max=1)[:, None]
            balls = extras.contact_so_far
            extras = replace(extras, contact_so_far=Pooled(balls.size * share, balls.excess * share))
        return self._passing_on(
            _PRESEASON, rows, type(self)(season, self.priors.take(rows), so_far, self.parameters, extras)
        )

    def without(self, latest: Box) -> Self:
        """Less these games, with the league and playing time held still, so that only what he did moves him."""
        box = self.season.box
        season = replace(self.season, box=np.where(box < 0, box, (box - latest.clip(0)).clip(0)))
        evidence = Evidence.of(
            season.counts, season.unrecorded, expit(self.priors.league[:, SKILLS.index("strikeout")])
        )
        earlier = replace(self, season=season, so_far=replace(self.so_far, evidence=evidence))
        return self._passing_on(_PRESEASON, slice(None), earlier)

    @cached_property
    def counts(self) -> Floats:
        return self.season.counts

    @cached_property
    def _revisions(self) -> dict[str, Floats]:
        revisions = inseason.revisions(self.priors, self.so_far, self.parameters)
        if self.extras is None or not self.parameters.extras:
            return revisions
        now = effects(self.extra_terms(revisions), self.parameters.extras)
        return revisions | {f"{name} now": now[name] - self.expectations[name] for name in now}

    def extra_terms(self, revisions: dict[str, Floats]) -> Terms:
        assert self.extras
        edge = self.priors.skills - self.priors.league + sum(revisions.values()) - revisions["league"]
        return extra_terms(self.extras, edge, self.so_far.plate_appearances)

    @cached_property
    def expectations(self) -> dict[str, Floats]:
        """What each reason added to the league's log-odds before the season."""
        if self.extras is None or not self.parameters.extras:
            return self.priors.reasons
        terms = extra_terms(self.extras, self.priors.skills - self.priors.league, None)
        return self.priors.reasons | effects(terms, self.parameters.extras)

    @cached_property
    def before(self) -> Floats:
        """The chance of each outcome as expected before the season, as (players, outcomes)."""
        return chances(self.priors.league + sum(self.expectations.values()), self.priors.extra_outs)

    @cached_property
    def skills(self) -> Floats:
        return self.priors.league + sum(self.expectations.values()) + sum(self._revisions.values())

    @cached_property
    def now(self) -> Floats:
        return chances(self.skills, self.priors.extra_outs)

    @cached_property
    def league(self) -> Floats:
        """The chances for an average player of each one's league."""
        return chances(self.priors.league + self._revisions["league"], self.priors.extra_outs)

    def league_levels(self, stat: Stat) -> Floats:
        return stat.rate(self.league)

    def strengths(self, stat: Stat, trials: Floats | float) -> Floats:
        return self.parameters.spreads[stat.key].strength(self.priors.trust, trials, self.priors.gap, self.priors.doubt)

    def bunching(self, stat: Stat) -> float:
        return self.parameters.spreads[stat.key].bunching

    def expected(self, stat: Stat) -> list[Belief]:
        return stat.beliefs(self.before, self.strengths(stat, 0), self.bunching(stat))

    def believed(self, stat: Stat) -> list[Belief]:
        return stat.beliefs(self.now, self.strengths(stat, stat.trials(self.counts)), self.bunching(stat))

    @cached_property
    def above_expected(self) -> Flags:
        """For each skill, whether he has done more of it than was expected of him in this league."""
        seen, _ = inseason.league_shift(self.priors.league, self.so_far, self.parameters)
        evidence = self.so_far.evidence
        return np.asarray(evidence.yes > evidence.tries * expit(self.priors.skills + seen))

    def raises(self, stat: Stat) -> Flags:
        """For each skill, whether more of it raises the stat."""
        league = self.priors.league[0]
        return np.asarray(stat.rate(chances(league + 0.1 * np.eye(len(SKILLS)))) > stat.rate(chances(league)))

    def reasons(self, stat: Stat, row: int) -> dict[str, float]:
        """The league's rate as "start", then what each reason adds in turn. They sum to the estimate."""
        steps = {"start": self.priors.league, **self.expectations, **self._revisions}
        rates = stat.rate(
            chances(np.cumsum([step[row] for step in steps.values()], axis=0), self.priors.extra_outs[row])
        )
        return dict(zip(steps, np.diff(rates, prepend=0).tolist(), strict=True))
