"""Fit linear classifiers over named features and a dense vector."""

import warnings
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.svm import LinearSVC

from threadline.engine.arrays import Array
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.postings import keys_of
from threadline.training.fitting.sparse import incidence

NAMED_SCALE = 0.35  # of a named feature, beside a sentence vector of unit length
COMPONENTS = 384  # of the dense vector that the machine sees; its time grows with their number
MARGIN_TO_LOGIT = 3.5  # A margin of 1 is the machine's "certain".


def principal_axes(rows: Array, count: int) -> tuple[Array, Array]:
    """The rows' centre, and as columns the directions in which they vary most."""
    centre = rows.mean(axis=0)
    return centre, np.linalg.eigh((rows - centre).T @ (rows - centre))[1][:, -count:]


def fit_linear(names: Sequence[Iterable[str]], dense: Array, labels: Sequence[str], cost: float) -> LinearModel:
    """A linear support vector machine, scaled so that its scores serve as logits."""
    keys, named = incidence([np.unique(keys_of(row)) for row in names])
    classes = sorted(set(labels))
    centre, basis = principal_axes(dense, COMPONENTS)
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
