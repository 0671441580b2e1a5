"""Fit linear classifiers over named features and a dense vector."""

import warnings
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from engine.arrays import Array
from engine.classifiers.linear import LinearModel
from engine.classifiers.postings import keys_of
from training.fitting.sparse import incidence

NAMED_SCALE = 0.35  # of a named feature, beside a sentence vector of unit length
MARGIN_TO_LOGIT = 3.5  # A margin of 1 is the machine's "certain".


def fit_linear(names: Sequence[Iterable[str]], dense: Array, labels: Sequence[str], cost: float) -> LinearModel:
    """A linear support vector machine, scaled so that its scores serve as logits."""
    keys, named = incidence([np.unique(keys_of(row)) for row in names])
    classes = sorted(set(labels))
    weights, bias = np.zeros((len(keys) + dense.shape[1], len(classes))), np.zeros(len(classes))
    if len(classes) > 1:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            machine = LinearSVC(C=cost, dual=True, tol=0.05, max_iter=60, random_state=0)
            machine.fit(hstack([named * NAMED_SCALE, csr_array(dense)], "csr"), labels)
        fitted = len(machine.intercept_)  # With two classes there is one score, that of the second.
        weights[:, -fitted:], bias[-fitted:] = machine.coef_.T, machine.intercept_
    weights = (MARGIN_TO_LOGIT * weights).astype(np.float32)
    return LinearModel(classes, keys, NAMED_SCALE * weights[: len(keys)], weights[len(keys) :], MARGIN_TO_LOGIT * bias)
