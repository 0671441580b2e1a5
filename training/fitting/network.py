"""Fit a small network that scores the options of a choice."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from threadline.engine.arrays import Array
from threadline.engine.classifiers.network import Features, Network, as_rows

ITERATIONS = 150


class Choice(NamedTuple):
    features: Features
    right: Array  # for each option, whether it is accepted. A lone option competes with a score of 0.
    weight: float = 1.0


def fit_network(choices: Sequence[Choice], hidden: int, penalty: float) -> Network:
    """Maximise the probability of the accepted options, under a softmax over each choice."""
    names = list(choices[0].features)
    rows = np.vstack([as_rows(choice.features, names) for choice in choices])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    rows = (rows - mean) / spread
    sizes = np.array([len(choice.right) for choice in choices])
    starts, owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
    right, weights = np.concatenate([c.right for c in choices]), np.array([c.weight for c in choices])
    lone = float(sizes.max() == 1)
    cuts = np.cumsum([len(names) * hidden, hidden, hidden, len(names)])

    def loss(parameters: Array) -> tuple[float, Array]:
        first, first_bias, second, linear, bias = np.split(parameters.astype(np.float32), cuts)
        units = np.maximum(rows @ first.reshape(-1, hidden) + first_bias, 0)
        powers = np.exp(np.clip(units @ second + rows @ linear + bias, -60, 60).astype(float))
        total = np.add.reduceat(powers, starts) + lone
        accepted = np.add.reduceat(powers * right, starts) + lone * ~right[starts]
        slope = (weights[owner] * powers * (1 / total[owner] - right / accepted[owner])).astype(np.float32)
        inner = np.outer(slope, second) * (units > 0)
        gradient = np.concatenate(
            [(rows.T @ inner).ravel(), inner.sum(axis=0), slope @ units, slope @ rows, [slope.sum()]]
        )
        return weights @ np.log(
            total / accepted
        ) + penalty * parameters @ parameters / 2, gradient + penalty * parameters

    start = np.random.default_rng(0).normal(0, 0.1, cuts[-1] + 1)
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x
    first, first_bias, second, linear, bias = np.split(fitted, cuts)
    first, linear = first.reshape(-1, hidden) / spread[:, None], linear / spread
    return Network(names, first, first_bias - mean @ first, second, linear, float(bias[0] - mean @ linear))
