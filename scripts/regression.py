"""The regressions and searches that the fits share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

import numpy as np
from scipy import special

from stats.arrays import Floats
from stats.outcomes import Evidence
from stats.talent.parameters import Parameters, Terms, Weights

RIDGE = 100
MOST_STEPS, CONVERGED = 25, 0.01
"""A regression has converged once a step gains less than this in deviance."""
T = TypeVar("T")


@dataclass(frozen=True)
class Fit:
    weights: Weights
    deviance: Floats


def stack(parts: Sequence[T]) -> T:
    """Join seasons' arrays, however deeply they sit in dataclasses and dicts."""
    first: Any = parts[0]
    joined: Any = first
    if isinstance(first, np.ndarray):
        joined = np.concatenate(parts)  # type: ignore[arg-type]
    elif isinstance(first, dict):
        joined = {key: stack([part[key] for part in parts]) for key in first}  # type: ignore[index]
    elif is_dataclass(first) and not isinstance(first, type):
        joined = replace(first, **{f.name: stack([getattr(part, f.name) for part in parts]) for f in fields(first)})
    return joined  # type: ignore[no-any-return]


def deviance(log_odds: Floats, target: Evidence) -> Floats:
    return np.asarray((target.tries * np.logaddexp(0, log_odds) - target.yes * log_odds).sum(axis=0))


def regress(terms: Terms, offset: Floats, target: Evidence, ridge: float = RIDGE) -> Fit:
    """A ridge logistic regression for each column of `target`, by Newton's method."""
    columns = {name: np.broadcast_to(value, offset.shape) for group in terms.values() for name, value in group.items()}
    weights, fitted = np.zeros((offset.shape[1], len(columns))), offset.copy()
    for skill, (yes, tries) in enumerate(zip(target.yes.T, target.tries.T, strict=True)):
        x = np.array([value[:, skill] for value in columns.values()])
        penalty = ridge * np.maximum((x**2).mean(axis=1), 1e-9)
        for _ in range(MOST_STEPS):
            p = special.expit(fitted[:, skill])
            curvature = (x * (tries * p * (1 - p))) @ x.T + np.diag(penalty)
            slope = x @ (yes - tries * p) - penalty * weights[skill]
            step = np.linalg.solve(curvature, slope)
            weights[skill] += step
            fitted[:, skill] = offset[:, skill] + weights[skill] @ x
            if step @ slope < CONVERGED:
                break
        else:
            raise ArithmeticError(f"the regression for column {skill} did not converge")
    return Fit(dict(zip(columns, map(tuple, weights.T.tolist()), strict=True)), deviance(fitted, target))


def tune(start: Parameters, names: Sequence[str], loss: Callable[[Parameters], Floats]) -> Parameters:
    """Nudge each named parameter up and down by a shrinking factor, for all skills at once, keeping what helps."""
    best, lowest = start, loss(start)
    for factor in (1.6, 1.6, 1.3, 1.3, 1.12):
        for name in names:
            for step in (factor, 1 / factor):
                old = np.array(getattr(best, name))
                new = special.expit(special.logit(old) + np.log(step)) if "decay" in name else old * step
                changed: dict[str, Any] = {name: tuple(new)}
                better = loss(replace(best, **changed)) < lowest - 0.5
                if better.any():
                    changed[name] = tuple(np.where(better, new, old).tolist())
                    best = replace(best, **changed)
                    lowest = loss(best)
    return best


def solution(result: Any) -> Floats:
    if not result.success:
        raise ArithmeticError(f"the search did not converge: {result.message}")
    return np.asarray(result.x)
