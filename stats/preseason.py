"""What to expect of each hitter before a season, from earlier seasons alone."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from stats.counts import Floats
from stats.outcomes import MAIN_SKILLS, Evidence, Flags
from stats.parameters import Parameters, Terms, effects

SEASONS_BACK = 7
PARK_MEASURES = ("runs", "hits", "homers")
PRIME_AGE = 28
_FADE = 0.6 ** np.arange(SEASONS_BACK)
_PITCHER_DECAY = 0.8
_HALF_TRUSTED = 400
"""Faded plate appearances at which a record is half trusted."""


@dataclass(frozen=True, eq=False)
class Record:
    """Arrays of (hitters, seasons back, ...), latest first, with zeros where he did not play."""

    evidence: Evidence
    league: Floats
    """His league's rate at each skill."""
    plate_appearances: Floats
    share: Floats
    """Of a lineup spot's plate appearances, which makes short seasons comparable."""
    steals: Floats
    double_plays: Floats
    """These two are (his, what the league would have had in his chances), and zeros if unrecorded."""
    park: Floats


@dataclass(frozen=True, eq=False)
class Hitters:
    record: Record
    league: Floats
    """The league's rate at each skill, as known before the season."""
    pitchers_league: Floats
    park: Floats
    age: Floats
    height: Floats
    """Inches above six feet one."""
    left_handed: Flags
    pitcher: Flags
    catcher: Flags
    middle_infielder: Flags
    gap: int
    """Seasons just before this one that are unknown to us."""

    @property
    def trust(self) -> Floats:
        """From 0 for a rookie towards 1 for a long, recent record."""
        seen = self.record.plate_appearances @ _FADE
        return np.asarray(seen / (seen + _HALF_TRUSTED))

    @property
    def years_past_prime(self) -> Floats:
        return (self.age - PRIME_AGE).clip(-9, 12)[:, None]


@dataclass(frozen=True, eq=False)
class Priors:
    """Log-odds of each skill, as (hitters, skills): the league's, plus what each reason adds."""

    league: Floats
    reasons: dict[str, Floats]
    trust: Floats
    pitcher: Flags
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
        )


def _faded(values: Floats, decay: Floats) -> Floats:
    return np.asarray(np.einsum("hbs,bs->hs", values, decay ** np.arange(SEASONS_BACK)[:, None]))


def _edge(hitters: Hitters, shrink: Floats, decay: Floats) -> Floats:
    """How far his record stands from the leagues he played in, in log-odds, after shrinking."""
    evidence, padding = hitters.record.evidence, shrink * hitters.league
    tries = _faded(evidence.tries, decay) + shrink
    his, usual = _faded(evidence.yes, decay), _faded(evidence.tries * hitters.record.league, decay)
    return np.asarray(logit((his + padding) / tries) - logit((usual + padding) / tries))


def _relative(pairs: Floats, padding: float) -> Floats:
    return np.asarray((pairs[..., 0] @ _FADE + padding) / (pairs[..., 1] @ _FADE + padding))[:, None]


def terms(hitters: Hitters, parameters: Parameters) -> Terms:
    record, age, trust = hitters.record, hitters.years_past_prime, hitters.trust[:, None]
    shrink = np.array(parameters.record_shrink)
    edge = _edge(hitters, shrink, np.array(parameters.record_decay))
    seen, played = record.plate_appearances * _FADE, record.share @ _FADE[:, None]
    old_park = np.einsum("hb,hbp->hp", seen, record.park) / (seen.sum(axis=1, keepdims=True) + _HALF_TRUSTED)
    return {
        "record": {
            "own record": edge,
            "own record by trust": edge * trust,
            "own record squared": edge.clip(-1.5, 1.5) ** 2,
            "own long record": _edge(hitters, 4 * shrink, np.full_like(shrink, 0.95)),
            **{f"{skill} record": edge[:, [i]] for i, skill in enumerate(MAIN_SKILLS)},
            "steals": np.sqrt(_relative(record.steals, 3).clip(0, 9)) - 1,
            "double plays": np.log(_relative(record.double_plays, 7)),
            # Managers know things that the box score doesn't, and playing time shows them.
            "constant": np.ones_like(trust),
            "playing time": played / (played + 0.6),
            "rookie": 1.0 * (trust == 0),
            "missed last season": 1.0 * ((record.share[:, :1] == 0) & (trust > 0)),
            "last season's share": record.share[:, :1],
            "the share before that": record.share[:, 1:2],
            # Build and position matter until a record replaces them.
            "left-handed": (1 - trust) * hitters.left_handed[:, None],
            "height": (1 - trust) * hitters.height[:, None],
            "catcher": (1 - trust) * hitters.catcher[:, None],
            "middle infielder": (1 - trust) * hitters.middle_infielder[:, None],
        },
        "age": {
            "age": age,
            "age squared": age**2,
            "age by trust": age * trust,
            "age by record": age * edge,
            "rookie age": age * (trust == 0),
        },
        "park": {
            f"{when} park {measure}": park[:, [i]]
            for when, park in (("new", hitters.park), ("old", old_park))
            for i, measure in enumerate(PARK_MEASURES)
        },
    }


def gap_terms(hitters: Hitters, edge: Floats) -> Terms:
    """What each unknown season does to a hitter who stood `edge` from the league."""
    age = hitters.years_past_prime
    return {"record": {"edge": edge, "constant": np.ones_like(age)}, "age": {"age": age}}


def priors(hitters: Hitters, parameters: Parameters) -> Priors:
    league = logit(hitters.league)
    reasons = effects(terms(hitters, parameters), parameters.before)
    for _ in range(hitters.gap):
        drift = effects(gap_terms(hitters, np.add.reduce(list(reasons.values()))), parameters.per_gap)
        reasons = {reason: effect + drift.get(reason, 0) for reason, effect in reasons.items()}

    # The regression knows only position players. A pitcher's record is shrunk towards other pitchers' instead.
    pitcher, evidence = hitters.pitcher[:, None], hitters.record.evidence
    shrink, decay = np.array(parameters.season_shrink), np.full(league.shape[1], _PITCHER_DECAY)
    rates = (_faded(evidence.yes, decay) + shrink * hitters.pitchers_league) / (_faded(evidence.tries, decay) + shrink)
    reasons = {reason: effect * ~pitcher for reason, effect in reasons.items()}
    reasons["record"] += (logit(rates) - league) * pitcher
    return Priors(league, reasons, hitters.trust, hitters.pitcher, hitters.gap)
