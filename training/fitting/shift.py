"""Fit the topic-shift classifier."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score

from engine.arrays import Array
from engine.classifiers.forest import Forest
from engine.classifiers.shift import Exchange, ShiftClassifier, shift_wording
from engine.language.analysis import Analysis
from training.fitting.linear import fit_least_squares

TREES = 80
DEPTH = 12
RIDGE = 8.0
MEASURED_SCALE = 0.3  # the spread of a measured feature, beside a sentence vector of unit length
FOLDS = 5
THRESHOLDS = (0.45, 0.5, 0.4, 0.55)  # The first wins a tie.


class ShiftExample(NamedTuple):
    turn: Analysis
    features: dict[str, float]
    shift: bool
    history: Sequence[Exchange] = ()


def fit_forest(features: Array, shifts: Array) -> tuple[Forest, Array]:
    """The forest, and each row's probability from the trees that did not see it."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # Of very few rows, every tree sees some.
        fitted = RandomForestClassifier(
            TREES, max_depth=DEPTH, min_samples_leaf=3, oob_score=True, random_state=0, n_jobs=-1
        ).fit(features, shifts)
    trees = [estimator.tree_ for estimator in fitted.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = []
    for root, tree in zip(roots, trees, strict=True):
        pairs = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(pairs < 0, np.arange(len(pairs))[:, None], pairs).ravel())
    positive = fitted.classes_.astype(float)
    forest = Forest(
        roots,
        feature=np.concatenate([np.maximum(tree.feature, 0) for tree in trees]),
        threshold=np.concatenate([tree.threshold for tree in trees]),
        children=np.concatenate(children),
        share=np.concatenate([tree.value[:, 0] @ positive for tree in trees]),
        depth=max(tree.max_depth for tree in trees),
    )
    return forest, fitted.oob_decision_function_ @ positive


def fit_shift(examples: Sequence[ShiftExample]) -> tuple[ShiftClassifier, Array]:
    """The classifier, and each example's probability of a shift as if it had not been trained on."""
    names, rows = zip(*(shift_wording(e.turn, e.features, e.history) for e in examples), strict=True)
    dense, shifts = np.array(rows, np.float32), np.array([example.shift for example in examples])
    measured = np.array([list(example.features.values()) for example in examples])
    scales, last = np.ones(dense.shape[1], np.float32), slice(dense.shape[1] - measured.shape[1], None)
    scales[last] = MEASURED_SCALE / np.maximum(dense[:, last].std(axis=0), 0.05)
    # The forest must see the linear model's verdicts on turns it has not learnt, or it trusts them too much.
    folds = np.unique([example.turn.text for example in examples], return_inverse=True)[1] % FOLDS
    linear, verdicts = fit_least_squares(names, dense * scales, shifts, folds, RIDGE)
    forest, held_out = fit_forest(np.column_stack([measured, verdicts]), shifts)
    held_out = (held_out + verdicts) / 2
    threshold = max(THRESHOLDS, key=lambda cut: f1_score(shifts, held_out > cut, average="macro"))
    linear = replace(linear, dense_weights=scales[:, None] * linear.dense_weights)
    return ShiftClassifier(linear, forest, threshold), held_out
