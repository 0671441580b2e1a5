"""Many small support vector regressions at once, by sequential minimal optimisation with LIBSVM's choice of pairs.

A pack has some hundreds, and importing scikit-learn would take longer than solving them all. A test holds the
results equal to its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array

COST = 1.0
TOLERANCE = 1e-3
MOST_STEPS = 5000
GROUP_SIZES = (8, 24, 64)  # Problems are padded to the largest of their group.


class Problem(NamedTuple):
    kernel: Array  # with ones on its diagonal
    targets: Array


class Regression(NamedTuple):
    coefficients: Array
    intercept: float


def regress_all(problems: Sequence[Problem], tube: float) -> list[Regression]:
    groups = np.searchsorted(GROUP_SIZES, [len(problem.targets) for problem in problems])
    solved: dict[int, Regression] = {}
    for group in set(groups.tolist()):
        members = np.flatnonzero(groups == group).tolist()
        solved.update(zip(members, _regress_together([problems[i] for i in members], tube), strict=True))
    return [solved[i] for i in range(len(problems))]


def _regress_together(problems: list[Problem], tube: float) -> list[Regression]:
    sizes = [len(problem.targets) for problem in problems]
    kernels = np.zeros((len(problems), max(sizes), max(sizes)), np.float32)
    errors, bounds = np.zeros((2, len(problems), max(sizes)))
    for i, (problem, size) in enumerate(zip(problems, sizes, strict=True)):
        kernels[i, :size, :size], errors[i, :size], bounds[i, :size] = problem.kernel, problem.targets, COST
    coefficients, intercepts = _optimise(kernels, errors, bounds, tube)
    return [Regression(coefficients[i, :size], float(intercepts[i])) for i, size in enumerate(sizes)]


def _optimise(kernels: Array, errors: Array, bounds: Array, tube: float) -> tuple[Array, Array]:
    """Each step moves weight from one example to another, in every problem that is still open."""
    solutions, intercepts = np.zeros_like(errors), np.zeros(len(errors))
    weights, unsolved = np.zeros_like(errors), np.arange(len(errors))
    for steps_left in reversed(range(MOST_STEPS)):
        # What the intercept would have to be for each weight to rest, were it to rise or to fall.
        rising = np.where(weights < bounds, errors - np.where(weights < 0, -tube, tube), -np.inf)
        falling = np.where(weights > -bounds, errors - np.where(weights > 0, tube, -tube), np.inf)
        highest, lowest = rising.max(axis=1), falling.min(axis=1)
        done = (highest - lowest < TOLERANCE) | (steps_left == 0)
        if done.any():
            solutions[unsolved[done]], intercepts[unsolved[done]] = weights[done], (highest + lowest)[done] / 2
            if done.all():
                break
            unsolved, weights, errors, bounds, rising, falling, highest = (
                array[~done] for array in (unsolved, weights, errors, bounds, rising, falling, highest)
            )
        each, up = np.arange(len(unsolved)), rising.argmax(axis=1)
        near_up = kernels[unsolved, up]
        gains, curvatures = np.maximum(highest[:, None] - falling, 0), np.maximum(2 - 2 * near_up, 1e-12)
        down = (gains * gains / curvatures).argmax(axis=1)
        room = np.minimum(_room(weights[each, up]), _room(-weights[each, down]))
        step = np.minimum(gains[each, down] / curvatures[each, down], room)
        weights[each, up] += step
        weights[each, down] -= step
        errors -= step[:, None] * (near_up - kernels[unsolved, down])
    return solutions, intercepts


def _room(weights: Array) -> Array:
    """How far each can rise before it changes sign or meets its bound."""
    return np.where(weights < 0, -weights, COST - weights)
