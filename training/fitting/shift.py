"""Fit the topic-shift classifier."""

import warnings
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score

from threadline.engine.arrays import Array
from threadline.engine.classifiers.forest import Forest
from threadline.engine.classifiers.shift import Exchange, ShiftClassifier, shift_inputs
from threadline.engine.language.analysis import Analysis
from threadline.training.fitting.shift_regression import fit_regression

TREES = 80
DEPTH = 12
MOST_EXAMPLES = 8000  # The regression is cubic in them, so a sample of any more is taken.
KERNEL_WEIGHTS = (25.0, 10.0)  # of situations and profiles, beside a sentence vector of unit length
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


def fit_shift(
    examples: Sequence[ShiftExample], kernel_weights: tuple[float, float] = KERNEL_WEIGHTS
) -> tuple[ShiftClassifier, Array]:
    """The classifier, and each example's probability of a shift as if it had not been trained on."""
    sampled = np.zeros(len(examples), bool)
    sampled[np.random.default_rng(0).permutation(len(examples))[:MOST_EXAMPLES]] = True
    sample = list(compress(examples, sampled))
    inputs = [shift_inputs(e.turn, e.features, e.history) for e in sample]
    shifts = np.array([e.shift for e in sample])
    # The forest must see the regression's verdicts on texts it has not learnt, or it trusts them too much.
    linear, precedents, verdicts = fit_regression(inputs, [e.turn for e in sample], shifts, kernel_weights)
    forest, out_of_bag = fit_forest(np.column_stack([[list(e.features.values()) for e in sample], verdicts]), shifts)
    held_out = np.zeros(len(examples))
    held_out[sampled] = (out_of_bag + verdicts) / 2
    threshold = max(THRESHOLDS, key=lambda cut: f1_score(shifts, held_out[sampled] > cut, average="macro"))
    classifier = ShiftClassifier(linear, precedents, forest, threshold)
    rest = compress(examples, ~sampled)
    held_out[~sampled] = [classifier.classify(e.turn, e.features, e.history).probability for e in rest]
    return classifier, held_out
