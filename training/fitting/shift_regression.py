"""Fit the shift classifier's kernel ridge regression, and split it into a linear model and precedents."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg.lapack import spotrf, spotri
from scipy.sparse import csr_array
from scipy.special import expit

from threadline.engine.arrays import Array
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.postings import keys_of
from threadline.engine.classifiers.precedents import Precedents, Space, profile_kernel, situation_kernel
from threadline.engine.classifiers.shift import ShiftInputs
from threadline.engine.language.analysis import Analysis
from threadline.training.fitting.linear import NAMED_SCALE, principal_axes
from threadline.training.fitting.sparse import incidence

RIDGE = 10.0
DIMENSIONS = 64  # kept of a turn's vector and of its context's: every precedent costs this much at each turn
PROFILE_SCALE = 1.9  # in the linear part, beside a sentence vector of unit length
LEAST_SPREAD = 0.05
TO_LOGIT = 6.0  # Least squares aims at 0 and 1, which become logits this far apart.


def fit_regression(
    inputs: Sequence[ShiftInputs], turns: Sequence[Analysis], shifts: Array, kernel_weights: tuple[float, float]
) -> tuple[LinearModel, Precedents, Array]:
    """The two parts, and each row's probability when all rows with its text are left out."""
    keys, named = incidence([np.unique(keys_of(row.names)) for row in inputs])
    vectors, measured, contexts = (np.array(column, np.float32) for column in list(zip(*inputs, strict=True))[1:])
    said = np.array([turn.vector for turn in turns], np.float32)
    spreads = np.maximum(measured.std(axis=0), LEAST_SPREAD) * measured.shape[1] ** 0.5
    centres, axes = zip(*(principal_axes(rows, DIMENSIONS) for rows in (said, contexts)), strict=True)
    space = Space(np.array(centres), np.array(axes), measured.mean(axis=0), spreads)
    situations, profiles = space.situation(said, contexts), space.profile(measured)
    squares = (profiles**2).sum(axis=1)

    dense = np.hstack([vectors - vectors.mean(axis=0), PROFILE_SCALE * profiles])
    kernel = _products(named * np.float32(NAMED_SCALE), dense)
    kernel += kernel_weights[0] * situation_kernel(situations @ situations.T)
    kernel += kernel_weights[1] * profile_kernel(profiles @ profiles.T, squares, squares[:, None])
    targets, bias = TO_LOGIT * (shifts - shifts.mean()), TO_LOGIT * (shifts.mean() - 0.5)
    duals, held_out = _solve(kernel, targets.astype(np.float32), [turn.text for turn in turns])

    weights = duals @ dense * np.concatenate([np.ones(vectors.shape[1]), PROFILE_SCALE / spreads])
    offset = bias - np.concatenate([vectors.mean(axis=0), space.means]) @ weights
    parts = (NAMED_SCALE**2 * (duals @ named), weights, offset)
    linear = LinearModel(["False", "True"], keys, *(np.multiply.outer(part, [0, 1], dtype="f4") for part in parts))
    situations, profiles = np.asfortranarray(situations), np.asfortranarray(profiles)  # quicker for one turn at a time
    precedents = Precedents(space, situations, profiles, squares, np.outer(kernel_weights, duals).astype(np.float32))
    return linear, precedents, expit(held_out + bias)


def _products(named: csr_array, dense: Array) -> Array:
    # Features that many rows share fill the product anyway, and a dense product is far quicker.
    common = np.bincount(named.indices, minlength=named.shape[1]) > len(dense) / 30
    dense, rare = np.hstack([dense, named[:, common].toarray()]), named[:, ~common]
    products: Array = (rare @ rare.T).toarray()
    products += dense @ dense.T
    return products


def _solve(kernel: Array, targets: Array, groups: Sequence[str]) -> tuple[Array, Array]:
    """The dual coefficients, and each row's value with its group left out, which has a closed form."""
    kernel[np.diag_indices_from(kernel)] += RIDGE
    factor, _ = spotrf(kernel.T, lower=True, overwrite_a=True)
    half, _ = spotri(factor, lower=True, overwrite_c=True)  # the inverse's lower triangle
    duals = half @ targets + targets @ half - half.diagonal() * targets
    errors = duals / half.diagonal()
    numbers = np.unique(groups, return_inverse=True)[1]
    for group in np.flatnonzero(np.bincount(numbers) > 1):
        rows = np.flatnonzero(numbers == group)
        block = half[np.ix_(rows, rows)]
        errors[rows] = np.linalg.solve(block + np.tril(block, -1).T, duals[rows])
    return duals, targets - errors
