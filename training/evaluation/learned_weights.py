"""Abghari's routing as published: four classifiers over binary or learned word weights."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.special import ndtri
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from threadline.engine.arrays import Array, softmax
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.words import keywords
from threadline.training.evaluation.folds import split, stratified_folds
from threadline.training.evaluation.labelled import Labelled
from threadline.training.evaluation.scores import score
from threadline.training.fitting.sparse import one_hot, unit_rows
from threadline.training.fitting.word_weights import Scheme, fit_word_weights, tf_idf
from threadline.training.routing import Routed

NEIGHBOURS = 10
RATE_FLOOR = 0.0005  # Forman's: the inverse normal is infinite at 0 and 1.
TUNING_FOLDS = 4  # One of these, taken from the training rows, chooses scale and smoothing.
SCALES = (1.0, 3.0, 10.0, 30.0)
SMOOTHINGS = (1.0, 0.3, 0.1, 0.03)  # The thesis adds one.


def bi_normal_separation(counts: Array, sizes: Array) -> Array:
    """How far apart a word's rates are inside and outside each category, in standard deviations."""
    inside = counts / sizes[:, None]
    outside = (counts.sum(axis=0) - counts) / np.maximum(sizes.sum() - sizes, 1)[:, None]
    ours, theirs = ndtri(np.clip([inside, outside], RATE_FLOOR, 1 - RATE_FLOOR))
    return np.abs(ours - theirs)


def _flat(counts: Array, _sizes: Array) -> Array:
    """Binary weights need only the selection of words, and flat targets spare the regressions."""
    return np.zeros_like(counts)


BINARY, TF_IDF, BNS = "binary", "learned tf-idf", "learned BNS"
WEIGHTINGS: dict[str, Scheme | None] = {BINARY: None, TF_IDF: tf_idf, BNS: bi_normal_separation}


@dataclass(frozen=True)
class Weighted:
    """Training and test queries as rows of word weights."""

    labels: Array
    classes: Array  # of the training rows, as positions in `labels`
    train: csr_array
    test: csr_array

    def names(self, scores: Array) -> list[str]:
        return list(self.labels[scores.argmax(axis=1)].tolist())


def weigh(
    train: Sequence[Labelled], test: Sequence[Labelled], scheme: Scheme | None, fewest_words: int = 1
) -> Weighted:
    labels, classes = np.unique([row.label for row in train], return_inverse=True)
    regressions, seen = fit_word_weights([keywords(row.text) for row in train], classes, fewest_words, scheme or _flat)
    if not seen.shape[1]:
        raise ThreadlineError("The training texts hold only stop words, which the thesis's method removes.")
    weights, columns = zip(*(regressions.weigh(keywords(row.text)) for row in test), strict=True)
    values = np.array([value for row in weights for value in row.values()], np.float32)
    starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
    unseen = csr_array((values, np.concatenate(columns).astype(np.int32), starts), shape=(len(test), seen.shape[1]))
    if not scheme:
        seen.data[:], unseen.data[:] = 1, 1
    return Weighted(labels, classes, seen, unseen)


# A classifier gives a table of scores, test rows by labels. k-NN gives one for each k.
Classifier = Callable[[Weighted], list[Array]]


def naive_bayes(data: Weighted, scale: float, smoothing: float) -> list[Array]:
    totals = scale * (one_hot(data.classes, len(data.labels)).T @ data.train).toarray() + smoothing
    likelihood = np.log(totals / totals.sum(axis=1, keepdims=True))
    return [np.log(np.bincount(data.classes)) + scale * data.test @ likelihood.T]


def nearest_neighbours(data: Weighted) -> list[Array]:
    train, test = unit_rows(data.train), unit_rows(data.test)
    # A query that shares no word with any example goes to the largest class.
    votes = np.tile(1e-9 * np.bincount(data.classes) / len(data.classes), (NEIGHBOURS, test.shape[0], 1))
    cosines = test @ train.T
    for row, (start, end) in enumerate(pairwise(cosines.indptr)):
        for rank, entry in enumerate(start + np.argsort(-cosines.data[start:end], kind="stable")[:NEIGHBOURS]):
            votes[rank:, row, data.classes[cosines.indices[entry]]] += cosines.data[entry]
    return list(votes)


def linear(data: Weighted, model: Callable[[], Any], scale: float) -> list[Array]:
    if len(data.labels) == 1:
        return [np.zeros((data.test.shape[0], 1))]
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of slow convergence and of small classes
        scores = model().fit(scale * data.train, data.classes).decision_function(scale * data.test)
    return [scores if scores.ndim > 1 else np.column_stack([np.zeros_like(scores), scores])]


_maximum_entropy = partial(LogisticRegression, tol=1e-3)
_svm = partial(LinearSVC, C=0.1, dual=True, tol=0.1, max_iter=100, random_state=0)

# Each classifier in the settings that it chooses among. The first wins a tie.
CLASSIFIERS: dict[str, list[Classifier]] = {
    "Naive Bayes": [partial(naive_bayes, scale=s, smoothing=a) for s, a in product(SCALES, SMOOTHINGS)],
    "k-NN": [nearest_neighbours],
    "MaxEnt": [partial(linear, model=_maximum_entropy, scale=scale) for scale in SCALES],
    "SVM": [partial(linear, model=_svm, scale=scale) for scale in SCALES],
}


def tune(
    train: Sequence[Labelled], scheme: Scheme | None, names: Sequence[str], fewest_words: int = 1
) -> dict[str, Classifier]:
    """Each classifier in the setting with the best macro-F1 on a part of the training rows."""
    try:
        rest, held = split(train, stratified_folds(train, TUNING_FOLDS) == 0)
        data, truths = weigh(rest, held, scheme, fewest_words), [row.label for row in held]
    except ThreadlineError:  # too few rows to hold any back
        return {name: CLASSIFIERS[name][0] for name in names}
    return {
        name: max(CLASSIFIERS[name], key=lambda setting: score(truths, data.names(setting(data)[0])).macro_f1)
        for name in names
    }


def predict_thesis(train: Sequence[Labelled], test: Sequence[Labelled]) -> list[Routed]:
    """Maximum entropy over learned tf-idf weights: of the four, the one whose scores are probabilities."""
    data = weigh(train, test, tf_idf)
    probabilities = softmax(tune(train, tf_idf, ["MaxEnt"])["MaxEnt"](data)[0])
    inside = np.where(data.labels == OUT_OF_SCOPE, 0, probabilities)
    return list(map(Routed, data.names(inside), data.names(probabilities), inside.max(axis=1).tolist()))
