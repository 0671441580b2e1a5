"""Fit a network that scores answers beside "none of these", on more choices than fit in one step."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.network import Network

BATCH = 96
RATE = 0.006


class Case(NamedTuple):
    """One choice. Where no row is right, "none" is, whose score is 0."""

    rows: Array
    right: Array
    weight: float = 1.0


class Shape(NamedTuple):
    hidden: int  # units of one member
    members: int  # networks, whose scores are averaged
    passes: int
    decay: float


def fit_scorer(names: list[str], cases: Sequence[Case], shape: Shape) -> Network:
    """Maximise the probability of the right rows, under a softmax over each case."""
    everything = np.vstack([case.rows for case in cases])
    mean, spread = everything.mean(axis=0), everything.std(axis=0) + 1e-2
    scaled = [case._replace(rows=(case.rows - mean) / spread) for case in cases]
    first, first_bias, second, linear, bias = zip(
        *(_fit(scaled, shape, seed) for seed in range(shape.members)), strict=True
    )
    hidden, direct = np.hstack(first) / spread[:, None], np.mean(linear, axis=0) / spread
    offset = float(np.mean(bias) - mean @ direct)
    return Network(
        names, hidden, np.hstack(first_bias) - mean @ hidden, np.hstack(second) / shape.members, direct, offset
    )


def _fit(cases: Sequence[Case], shape: Shape, seed: int) -> list[Array]:
    """By Adam, with decoupled weight decay and a rate that falls to nothing."""
    chance, width = np.random.default_rng(seed), cases[0].rows.shape[1]
    sizes = ((width, shape.hidden), (shape.hidden,), (shape.hidden,), (width,), (1,))
    parameters = [chance.normal(0, 0.05, size).astype(np.float32) for size in sizes]
    means, squares = [np.zeros_like(p) for p in parameters], [np.zeros_like(p) for p in parameters]
    order = np.concatenate([chance.permutation(len(cases)) for _ in range(shape.passes)])
    batches = np.array_split(order, max(len(order) // BATCH, 1))
    for step, batch in enumerate(batches, 1):
        rate = RATE * (1 - step / len(batches))
        gradients = _gradients(parameters, [cases[i] for i in batch])
        for i, gradient in enumerate(gradients):
            means[i] += 0.1 * (gradient - means[i])
            squares[i] += 0.01 * (gradient**2 - squares[i])
            parameters[i] -= rate * means[i] / (1 - 0.9**step) / (np.sqrt(squares[i] / (1 - 0.99**step)) + 1e-6)
        for i in (0, 2):
            parameters[i] *= 1 - rate * shape.decay
    return parameters


def _gradients(parameters: list[Array], cases: list[Case]) -> list[Array]:
    first, first_bias, second, linear, bias = parameters
    rows, right = np.vstack([case.rows for case in cases]), np.concatenate([case.right for case in cases])
    sizes, weights = np.array([len(case.right) for case in cases]), np.array([case.weight for case in cases])
    starts, owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
    units = np.maximum(rows @ first + first_bias, 0)
    powers = np.exp(np.clip(units @ second + rows @ linear + bias, -60, 60).astype(float))
    total = np.add.reduceat(powers, starts) + 1
    accepted = np.add.reduceat(powers * right, starts) + ~np.logical_or.reduceat(right, starts)
    slope = (weights[owner] * powers * (1 / total[owner] - right / accepted[owner]) / len(cases)).astype(np.float32)
    inner = np.outer(slope, second) * (units > 0)
    return [rows.T @ inner, inner.sum(axis=0), slope @ units, slope @ rows, slope.sum(keepdims=True)]
