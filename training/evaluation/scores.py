"""The figures by which predictions are judged."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.training.routing import Routed

BINS = 10  # of equal width, for calibration


class ClassScore(NamedTuple):
    label: str
    rows: int
    precision: float
    recall: float
    f1: float


class Scores(NamedTuple):
    """The macro figures are means over every label that is either true or predicted."""

    accuracy: float
    macro_f1: float
    macro_precision: float
    macro_recall: float
    classes: list[ClassScore]
    confusions: list[tuple[tuple[str, str], int]]  # true and predicted label, commonest first


def score(truths: Sequence[str], predictions: Sequence[str]) -> Scores:
    pairs = Counter(zip(truths, predictions, strict=True))
    rows, guesses = Counter(truths), Counter(predictions)
    classes = []
    for label in sorted(rows | guesses):
        right, true, guessed = pairs[label, label], rows[label], guesses[label]
        classes.append(
            ClassScore(label, true, right / max(guessed, 1), right / max(true, 1), 2 * right / (true + guessed))
        )
    confusions = [(pair, count) for pair, count in pairs.most_common() if pair[0] != pair[1]]
    precision, recall, f1 = np.mean([(c.precision, c.recall, c.f1) for c in classes], axis=0).tolist()
    return Scores(1 - sum(count for _, count in confusions) / len(truths), f1, precision, recall, classes, confusions)


class Bin(NamedTuple):
    low: float
    rows: int
    confidence: float
    accuracy: float


class RoutingScores(NamedTuple):
    """A figure is None where the test has no row that it is taken over."""

    in_scope_accuracy: float | None  # of `best`
    in_scope_answered_right: float | None  # of `predicted`, so that a decline is a miss
    out_of_scope_recall: float | None
    calibration_error: float
    bins: list[Bin]


def score_routing(truths: Sequence[str], routed: Sequence[Routed]) -> RoutingScores:
    outside, right, confidence = np.array(truths) == OUT_OF_SCOPE, _right(truths, routed), _confidence(routed)
    decided_right = np.array([truth == r.predicted for truth, r in zip(truths, routed, strict=True)])
    places = np.minimum(confidence * BINS, BINS - 1).astype(int)
    bins = [
        Bin(place / BINS, int(inside.sum()), float(confidence[inside].mean()), float(right[inside].mean()))
        for place in range(BINS)
        if (inside := places == place).any()
    ]
    error = sum(b.rows * abs(b.confidence - b.accuracy) for b in bins) / len(truths)
    shares = (right[~outside], decided_right[~outside], decided_right[outside])
    accuracy, answered_right, recall = (float(share.mean()) if len(share) else None for share in shares)
    return RoutingScores(accuracy, answered_right, recall, error, bins)


def accuracy_by_share_answered(truths: Sequence[str], routed: Sequence[Routed]) -> Array:
    """Item i is the accuracy over the i + 1 most confident rows. To answer a row that is out of scope is wrong."""
    right = _right(truths, routed)[np.argsort(-_confidence(routed), kind="stable")]
    return right.cumsum() / np.arange(1, len(right) + 1)


def _right(truths: Sequence[str], routed: Sequence[Routed]) -> Array:
    return np.array([OUT_OF_SCOPE != truth == r.best for truth, r in zip(truths, routed, strict=True)])


def _confidence(routed: Sequence[Routed]) -> Array:
    return np.array([r.confidence for r in routed])
