"""What to expect of each hitter before a season, from earlier seasons alone."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from stats.arrays import Flags, Floats
from stats.talent.features import faded, gap_terms, terms
from stats.talent.inputs import Hitters
from stats.talent.parameters import Parameters, effects

_PITCHER_DECAY = 0.8


@dataclass(frozen=True, eq=False)
class Priors:
    """Log-odds of each skill, as (hitters, skills): the league's, plus what each reason adds."""

    league: Floats
    reasons: dict[str, Floats]
    trust: Floats
    pitcher: Flags
    catcher: Flags
    shares: Floats
    """His share of a lineup spot in each of the last three seasons, as (hitters, 3)."""
    gap: int

    @property
    def skills(self) -> Floats:
        return np.asarray(self.league + sum(self.reasons.values()))

    def take(self, rows: NDArray[np.intp]) -> "Priors":
        return replace(
            self,
            league=self.league[rows],
            reasons={reason: effect[rows] for reason, effect in self.reasons.items()},
            trust=self.trust[rows],
            pitcher=self.pitcher[rows],
            catcher=self.catcher[rows],
            shares=self.shares[rows],
        )


def priors(hitters: Hitters, parameters: Parameters) -> Priors:
    league = logit(hitters.league)
    reasons = effects(terms(hitters, parameters), parameters.before)
    for _ in range(hitters.gap):
        drift = effects(gap_terms(hitters, np.add.reduce(list(reasons.values()))), parameters.per_gap)
        reasons = {reason: effect + drift.get(reason, 0) for reason, effect in reasons.items()}

    # The regression knows only position players. A pitcher's record is shrunk towards other pitchers' instead.
    pitcher, evidence = hitters.pitcher[:, None], hitters.record.evidence
    shrink, decay = np.array(parameters.season_shrink), np.full(league.shape[1], _PITCHER_DECAY)
    rates = (faded(evidence.yes, decay) + shrink * hitters.pitchers_league) / (faded(evidence.tries, decay) + shrink)
    reasons = {reason: effect * ~pitcher for reason, effect in reasons.items()}
    reasons["record"] += (logit(rates) - league) * pitcher
    return Priors(
        league, reasons, hitters.trust, hitters.pitcher, hitters.catcher, hitters.record.share[:, :3], hitters.gap
    )
