"""The evidence behind a preseason estimate, in named groups. A group is also the reason that a fan is given.

To add evidence, write one function like these, list it in GROUPS, and refit.
"""

import numpy as np
from scipy.special import logit

from stats.arrays import Floats
from stats.outcomes import MAIN_SKILLS
from stats.talent.inputs import FADE, HALF_TRUSTED, PARK_MEASURES, SEASONS_BACK, Hitters
from stats.talent.parameters import Features, Parameters, Terms


def record(hitters: Hitters, edge: Floats, parameters: Parameters) -> Features:
    past, trust = hitters.record, hitters.trust[:, None]
    shrink, played = np.array(parameters.record_shrink), past.share @ FADE[:, None]
    return {
        "own record": edge,
        "own record by trust": edge * trust,
        "own record squared": edge.clip(-1.5, 1.5) ** 2,
        "own long record": _edge(hitters, 4 * shrink, np.full_like(shrink, 0.95)),
        **{f"{skill} record": edge[:, [i]] for i, skill in enumerate(MAIN_SKILLS)},
        "steals": np.sqrt(_relative(past.steals, 3).clip(0, 9)) - 1,
        "double plays": np.log(_relative(past.double_plays, 7)),
        # Managers know things that the box score doesn't, and playing time shows them.
        "constant": np.ones_like(trust),
        "playing time": played / (played + 0.6),
        "rookie": 1.0 * (trust == 0),
        "missed last season": 1.0 * ((past.share[:, :1] == 0) & (trust > 0)),
        "last season's share": past.share[:, :1],
        "the share before that": past.share[:, 1:2],
        # Build and position matter until a record replaces them.
        "left-handed": (1 - trust) * hitters.left_handed[:, None],
        "height": (1 - trust) * hitters.height[:, None],
        "catcher": (1 - trust) * hitters.catcher[:, None],
        "middle infielder": (1 - trust) * hitters.middle_infielder[:, None],
    }


def age(hitters: Hitters, edge: Floats, parameters: Parameters) -> Features:
    years, trust = hitters.years_past_prime, hitters.trust[:, None]
    return {
        "age": years,
        "age squared": years**2,
        "age by trust": years * trust,
        "age by record": years * edge,
        "rookie age": years * (trust == 0),
    }


def park(hitters: Hitters, edge: Floats, parameters: Parameters) -> Features:
    seen = hitters.record.plate_appearances * FADE
    old = np.einsum("hb,hbp->hp", seen, hitters.record.park) / (seen.sum(axis=1, keepdims=True) + HALF_TRUSTED)
    return {
        f"{when} park {measure}": measures[:, [i]]
        for when, measures in (("new", hitters.park), ("old", old))
        for i, measure in enumerate(PARK_MEASURES)
    }


GROUPS = (record, age, park)


def terms(hitters: Hitters, parameters: Parameters) -> Terms:
    """Each group is also given `edge`, his shrunken record against the league in log-odds, as (hitters, skills)."""
    edge = _edge(hitters, np.array(parameters.record_shrink), np.array(parameters.record_decay))
    return {group.__name__: group(hitters, edge, parameters) for group in GROUPS}


def gap_terms(hitters: Hitters, edge: Floats) -> Terms:
    """What each unknown season does to a hitter who stood `edge` from the league."""
    age = hitters.years_past_prime
    return {"record": {"edge": edge, "constant": np.ones_like(age)}, "age": {"age": age}}


def faded(values: Floats, decay: Floats) -> Floats:
    """From (hitters, seasons back, skills) to (hitters, skills), each season worth `decay` of the next."""
    return np.asarray(np.einsum("hbs,bs->hs", values, decay ** np.arange(SEASONS_BACK)[:, None]))


def _edge(hitters: Hitters, shrink: Floats, decay: Floats) -> Floats:
    """How far his record stands from the leagues he played in, in log-odds, after shrinking."""
    evidence, padding = hitters.record.evidence, shrink * hitters.league
    tries = faded(evidence.tries, decay) + shrink
    his, usual = faded(evidence.yes, decay), faded(evidence.tries * hitters.record.league, decay)
    return np.asarray(logit((his + padding) / tries) - logit((usual + padding) / tries))


def _relative(pairs: Floats, padding: float) -> Floats:
    return np.asarray((pairs[..., 0] @ FADE + padding) / (pairs[..., 1] @ FADE + padding))[:, None]
