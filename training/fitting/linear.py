"""Fit linear classifiers over named features and a dense vector."""

import warnings
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.sparse.linalg import LinearOperator, cg
from scipy.special import expit
from sklearn.svm import LinearSVC

from engine.arrays import Array
from engine.classifiers.linear import LinearModel
from engine.classifiers.postings import keys_of
from training.fitting.sparse import incidence

NAMED_SCALE = 0.35  # of a named feature, beside a sentence vector of unit length
COMPONENTS = 384  # of the dense vector that the machine sees; its time grows with their number
ERROR_TO_LOGIT = 6.0  # Least squares aims at 0 and 1, which become logits this far apart.
MARGIN_TO_LOGIT = 3.5  # A margin of 1 is the machine's "certain".


def fit_linear(names: Sequence[Iterable[str]], dense: Array, labels: Sequence[str], cost: float) -> LinearModel:
    """A linear support vector machine, scaled so that its scores serve as logits."""
    keys, named = incidence([np.unique(keys_of(row)) for row in names])
    classes = sorted(set(labels))
    centre = dense.mean(axis=0)
    basis = np.linalg.eigh((dense - centre).T @ (dense - centre))[1][:, -COMPONENTS:]
    weights, bias = np.zeros((len(keys) + basis.shape[1], len(classes))), np.zeros(len(classes))
    if len(classes) > 1:
        # scikit-learn warns of a slow last stretch, and of classes with one example; neither needs the user.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            machine = LinearSVC(C=cost, dual=True, tol=0.1, max_iter=40, random_state=0)
            machine.fit(hstack([named * NAMED_SCALE, csr_array((dense - centre) @ basis)], "csr"), labels)
        fitted = len(machine.intercept_)  # With two classes there is one score, that of the second.
        weights[:, -fitted:], bias[-fitted:] = machine.coef_.T, machine.intercept_
    weights = (MARGIN_TO_LOGIT * weights).astype(np.float32)
    dense_weights = basis @ weights[len(keys) :]
    bias = MARGIN_TO_LOGIT * bias - centre @ dense_weights
    return LinearModel(classes, keys, NAMED_SCALE * weights[: len(keys)], dense_weights, bias)


def fit_least_squares(
    names: Sequence[Iterable[str]], dense: Array, truths: Array, folds: Array, ridge: float
) -> tuple[LinearModel, Array]:
    """A two-class model by ridge regression, and each row's probability when its fold is left out."""
    keys, named = incidence([np.unique(keys_of(row)) for row in names])
    centre, share = dense.mean(axis=0), float(truths.mean())
    named, dense = named * np.float32(NAMED_SCALE), dense - centre

    def predict(weights: Array) -> Array:
        return named @ weights[: len(keys)] + dense @ weights[len(keys) :]

    def solve(seen: Array) -> Array:
        def gather(rows: Array) -> Array:
            rows = (rows * seen).astype(np.float32)
            return np.concatenate([rows @ named, rows @ dense])

        size = len(keys) + dense.shape[1]
        normal = LinearOperator((size, size), lambda weights: gather(predict(weights)) + ridge * weights, dtype="f4")
        return ERROR_TO_LOGIT * cg(normal, gather(truths - share), rtol=0.002, maxiter=100)[0]

    logits = np.full(len(truths), bias := ERROR_TO_LOGIT * (share - 0.5))
    for fold in np.unique(folds):
        logits[folds == fold] += predict(solve(folds != fold))[folds == fold]
    weights = np.outer(solve(np.ones(len(truths), bool)), [0, 1]).astype(np.float32)
    named_weights, dense_weights = NAMED_SCALE * weights[: len(keys)], weights[len(keys) :]
    model = LinearModel(["False", "True"], keys, named_weights, dense_weights, [0, bias] - centre @ dense_weights)
    return model, expit(logits)
