"""Before 1975, talent was spread more widely than the main fit knows, so each era has a correction of its own."""

import numpy as np

from stats.arrays import Floats, Ints
from stats.outcomes import SKILLS
from stats.talent.features import record_edge
from stats.talent.inputs import Players
from stats.talent.parameters import Features, Parameters, effects

ERAS = ("To 1900", "1901 to 1919", "1920 to 1948", "1949 to 1974", "Black baseball to 1948")
_ENDS = (1900, 1919, 1948, 1974)
MODERN = -1


def era_of(year: int, black_baseball: Ints) -> Ints:
    """For each player, an index into ERAS, or MODERN."""
    era = next((i for i, end in enumerate(_ENDS) if year <= end), MODERN)
    return np.where(black_baseball, len(_ENDS), era)


def era_features(players: Players, edge: Floats, parameters: Parameters) -> Features:
    """`edge` is where the main fit puts him.

    His record is read again with little shrinking or fading, which is fair to short schedules and to years away.
    """
    shrink, trust, shares = np.array(parameters.record_shrink), players.trust[:, None], players.record.share
    whole = record_edge(players, shrink / 2, np.full_like(shrink, 0.9))
    return {
        "constant": np.ones_like(trust),
        "edge": edge,
        "whole record": whole,
        "whole record by trust": whole * trust,
        "whole record at hits": whole[:, [SKILLS.index("hit_in_play")]],
        "whole record at homers": whole[:, [SKILLS.index("homer")]].clip(-1.5, 1.5),
        "trust": trust,
        "best share": shares.max(axis=1, keepdims=True),
        "last share": shares[:, :1],
        "back from a year away": 1.0 * ((shares[:, :1] == 0) & (trust > 0)),
    }


def corrections(players: Players, edge: Floats, parameters: Parameters) -> tuple[Floats, Floats]:
    """What his era adds to each skill's log-odds, and how many times our usual doubt about him it leaves."""
    added, doubt = np.zeros_like(edge), np.ones(len(edge))
    if parameters.eras and (old := players.era != MODERN).any():
        terms = {"era": era_features(players, edge, parameters)}
        for era in np.unique(players.era[old]).tolist():
            rows, fitted = players.era == era, parameters.eras[ERAS[era]]
            added[rows], doubt[rows] = effects(terms, fitted.weights)["era"][rows], fitted.doubt
    return added, doubt
