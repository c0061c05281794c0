"""The evidence behind a preseason estimate, in named groups. A group is also the reason that a fan is given.

To add evidence, write one function like these, list it in GROUPS, and refit.
"""

import numpy as np
from scipy.special import logit

from stats.arrays import Floats
from stats.outcomes import MAIN_SKILLS
from stats.talent.inputs import FADE, HALF_TRUSTED, PARK_MEASURES, SEASONS_BACK, Players
from stats.talent.parameters import Features, Parameters, Terms


def record(players: Players, edge: Floats, parameters: Parameters) -> Features:
    past, trust = players.record, players.trust[:, None]
    shrink, played = np.array(parameters.record_shrink), past.share @ FADE[:, None]
    return {
        "own record": edge,
        "own record by trust": edge * trust,
        "own record squared": edge.clip(-1.5, 1.5) ** 2,
        "own long record": record_edge(players, 4 * shrink, np.full_like(shrink, 0.95)),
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
        "left-handed": (1 - trust) * players.left_handed[:, None],
        "height": (1 - trust) * players.height[:, None],
        "catcher": (1 - trust) * players.catcher[:, None],
        "middle infielder": (1 - trust) * players.middle_infielder[:, None],
    }


def age(players: Players, edge: Floats, parameters: Parameters) -> Features:
    years, trust = players.years_past_prime, players.trust[:, None]
    return {
        "age": years,
        "age squared": years**2,
        "age by trust": years * trust,
        "age by record": years * edge,
        "rookie age": years * (trust == 0),
    }


def park(players: Players, edge: Floats, parameters: Parameters) -> Features:
    seen = players.record.plate_appearances * FADE
    old = np.einsum("hb,hbp->hp", seen, players.record.park) / (seen.sum(axis=1, keepdims=True) + HALF_TRUSTED)
    return {
        f"{when} park {measure}": measures[:, [i]]
        for when, measures in (("new", players.park), ("old", old))
        for i, measure in enumerate(PARK_MEASURES)
    }


def role(players: Players, edge: Floats, parameters: Parameters) -> Features:
    """Relievers' records flatter them, and last less well."""
    starting = players.starting[:, None]
    return {
        "starting": starting,
        "starting by record": starting * edge,
        "starting by trust": starting * players.trust[:, None],
    }


GROUPS = (record, age, park, role)


def terms(players: Players, parameters: Parameters) -> Terms:
    """Each group is also given `edge`, his shrunken record against the league in log-odds, as (players, skills)."""
    edge = record_edge(players, np.array(parameters.record_shrink), np.array(parameters.record_decay))
    return {group.__name__: group(players, edge, parameters) for group in GROUPS}


def gap_terms(players: Players, edge: Floats) -> Terms:
    """What each unknown season does to a player who stood `edge` from the league."""
    age = players.years_past_prime
    return {"record": {"edge": edge, "constant": np.ones_like(age)}, "age": {"age": age}}


def faded(values: Floats, decay: Floats) -> Floats:
    """From (players, seasons back, skills) to (players, skills), each season worth `decay` of the next."""
    return np.asarray(np.einsum("hbs,bs->hs", values, decay ** np.arange(SEASONS_BACK)[:, None]))


def record_edge(players: Players, shrink: Floats, decay: Floats) -> Floats:
    """How far his record stands from the leagues he played in, in log-odds, after shrinking."""
    evidence, padding = players.record.evidence, shrink * players.league
    tries = faded(evidence.tries, decay) + shrink
    his, usual = faded(evidence.yes, decay), faded(evidence.tries * players.record.league, decay)
    return np.asarray(logit((his + padding) / tries) - logit((usual + padding) / tries))


def _relative(pairs: Floats, padding: float) -> Floats:
    return np.asarray((pairs[..., 0] @ FADE + padding) / (pairs[..., 1] @ FADE + padding))[:, None]
