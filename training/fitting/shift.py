"""Fit the topic-shift classifier."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score

from engine.arrays import Array
from engine.classifiers.forest import Forest
from engine.classifiers.shift import ShiftClassifier, shift_wording
from engine.language.analysis import Analysis
from training.fitting.linear import fit_linear

TREES = 120
DEPTH = 12
COST = 0.1
FOLDS = 4


class ShiftExample(NamedTuple):
    turn: Analysis
    features: dict[str, float]
    shift: bool


def fit_forest(features: Array, shifts: Array) -> tuple[Forest, Array]:
    """The forest, and each row's probability from the trees that did not see it."""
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
    names, rows = zip(*(shift_wording(example.turn, example.features) for example in examples), strict=True)
    dense, shifts = np.array(rows), np.array([example.shift for example in examples])
    # The forest must see the linear model's verdicts on turns it has not learnt, or it trusts them too much.
    texts = np.unique([example.turn.text for example in examples], return_inverse=True)[1]
    folds, verdicts = texts % FOLDS, np.zeros(len(examples))
    for fold in np.unique(folds):
        seen = np.flatnonzero(folds != fold) if folds.min() < folds.max() else np.arange(len(folds))
        model = fit_linear([names[i] for i in seen], dense[seen], shifts[seen].astype(str), COST)
        verdicts[folds == fold] = [model.probabilities(names[i], dense[i])[-1] for i in np.flatnonzero(folds == fold)]
    measured = np.array([list(example.features.values()) for example in examples])
    forest, held_out = fit_forest(np.column_stack([measured, verdicts]), shifts)
    threshold = max((0.5, 0.45, 0.4, 0.35), key=lambda cut: f1_score(shifts, held_out > cut, average="macro"))
    return ShiftClassifier(fit_linear(names, dense, shifts.astype(str), COST), forest, threshold), held_out
