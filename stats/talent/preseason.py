"""What to expect of each player before a season, from earlier seasons alone."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from stats.arrays import Flags, Floats
from stats.talent.eras import corrections
from stats.talent.features import faded, gap_terms, terms
from stats.talent.inputs import Players
from stats.talent.parameters import Parameters, effects

_OUTSIDER_DECAY = 0.8


@dataclass(frozen=True, eq=False)
class Priors:
    """Log-odds of each skill, as (players, skills): the league's, plus what each reason adds."""

    league: Floats
    reasons: dict[str, Floats]
    trust: Floats
    outsider: Flags
    catcher: Flags
    shares: Floats
    """His share of a lineup spot in each of the last three seasons, as (players, 3)."""
    starting: Floats
    extra_outs: Floats
    doubt: Floats
    """As a multiple of today's, for his era."""
    gap: int
    pitching: bool

    @cached_property
    def skills(self) -> Floats:
        return np.asarray(self.league + sum(self.reasons.values()))

    def compact(self) -> "Priors":
        """For keeping, in under half the memory. It moves no estimate by more than a millionth."""
        same = (self.league == self.league[:1]).all()
        league = np.broadcast_to(self.league[:1].copy(), self.league.shape) if same else self.league
        reasons: dict[str, Any] = {reason: effect.astype(np.float32) for reason, effect in self.reasons.items()}
        return replace(self, league=league, reasons=reasons, shares=self.shares.copy())

    def take(self, rows: NDArray[np.intp]) -> "Priors":
        return replace(
            self,
            league=self.league[rows],
            reasons={reason: effect[rows] for reason, effect in self.reasons.items()},
            trust=self.trust[rows],
            outsider=self.outsider[rows],
            starting=self.starting[rows],
            extra_outs=self.extra_outs[rows],
            doubt=self.doubt[rows],
            catcher=self.catcher[rows],
            shares=self.shares[rows],
        )


def priors(players: Players, parameters: Parameters) -> Priors:
    league = logit(players.league)
    reasons = effects(terms(players, parameters), parameters.before)
    for _ in range(players.gap):
        drift = effects(gap_terms(players, np.add.reduce(list(reasons.values()))), parameters.per_gap)
        reasons = {reason: effect + drift.get(reason, 0) for reason, effect in reasons.items()}

    added, doubt = corrections(players, np.add.reduce(list(reasons.values())), parameters)
    reasons["record"] += added

    # The regression knows only specialists. An outsider's record is shrunk towards other outsiders' instead.
    outsider, evidence = players.outsider[:, None], players.record.evidence
    shrink, decay = np.array(parameters.season_shrink), np.full(league.shape[1], _OUTSIDER_DECAY)
    rates = (faded(evidence.yes, decay) + shrink * players.outsiders_league) / (faded(evidence.tries, decay) + shrink)
    reasons = {reason: effect * ~outsider for reason, effect in reasons.items()}
    reasons["record"] += (logit(rates) - league) * outsider
    return Priors(
        league,
        reasons,
        players.trust,
        players.outsider,
        players.catcher,
        players.record.share[:, :3],
        players.starting,
        players.extra_outs,
        doubt,
        players.gap,
        players.pitching,
    )
