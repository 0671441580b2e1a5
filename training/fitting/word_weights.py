"""Fit Abghari's word weights: select by information gain, weigh by category, regress for each word."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csc_array, csr_array

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.word_weights import GAMMA, WordWeights
from threadline.training.fitting.sparse import named_incidence, one_hot, postings, unit_rows
from threadline.training.fitting.support_vectors import Problem, regress_all

SELECTED_SHARE = 0.15
TUBE = 0.02  # the regression's epsilon, on category vectors of unit length
MOST_SUPPORT = 150  # examples for one word's regression, whose cost is quadratic

Scheme = Callable[[Array, Array], Array]


def tf_idf(counts: Array, _sizes: Array) -> Array:
    """Weights from a categories-by-words table of counts, each category being one document."""
    return counts * np.log10(len(counts) / np.maximum((counts > 0).sum(axis=0), 1))


def information_gain(counts: Array, sizes: Array) -> Array:
    def entropy_mass(table: Array) -> Array:
        totals = table.sum(axis=0)
        return _x_log_x(totals) - _x_log_x(table).sum(axis=0)

    remaining = entropy_mass(counts) + entropy_mass(sizes[:, None] - counts)
    return (entropy_mass(sizes[:, None]) - remaining) / sizes.sum()


def _x_log_x(counts: Array) -> Array:
    """Looked up, as counts are small whole numbers."""
    whole = counts.astype(int)
    values = np.arange(whole.max(initial=0) + 1)
    return (values * np.log(np.maximum(values, 1))).astype(np.result_type(counts, np.float32))[whole]


def fit_word_weights(
    queries: Sequence[Sequence[str]], classes: Array, fewest_words: int = 0, scheme: Scheme = tf_idf
) -> tuple[WordWeights, csr_array]:
    """The regressions, and the queries as weighted by them. A query is its distinct keywords."""
    keys, present = named_incidence(queries)
    sizes = np.bincount(classes).astype(np.float32)
    counts = (one_hot(classes, len(sizes)).T @ present).toarray()
    wanted = max(fewest_words, round(SELECTED_SHARE * len(keys)))
    selected = np.sort(np.argsort(-information_gain(counts, sizes), kind="stable")[:wanted])
    targets, present = unit(scheme(counts[:, selected], sizes)), present[:, selected]

    by_word = present.tocsc()
    coefficients, intercepts, weights = _regress(present.toarray(), by_word, targets, classes)
    weighted = csc_array((weights, by_word.indices, by_word.indptr), shape=by_word.shape).tocsr()
    examples = postings(keys[selected], unit_rows(weighted))
    return WordWeights(examples, coefficients, intercepts, np.diff(present.indptr)), weighted


def _regress(queries: Array, by_word: csc_array, targets: Array, classes: Array) -> tuple[Array, Array, Array]:
    """Each word's intercept, between the dual coefficients and the fitted weights of its entries in `by_word`."""
    coefficients, weights = np.zeros((2, by_word.nnz), np.float32)
    intercepts, sizes = np.zeros(by_word.shape[1], np.float32), queries.sum(axis=1)
    problems, places = [], []
    for word, (first, end) in enumerate(pairwise(by_word.indptr.tolist())):
        rows = by_word.indices[first:end]
        wanted = targets[classes[rows], word]
        if np.ptp(wanted) <= 2 * TUBE:  # All targets fit inside the tube, so the regression is flat.
            intercepts[word] = weights[first:end] = float(wanted.max() + wanted.min()) / 2
            continue
        sample = np.linspace(0, len(rows) - 1, min(len(rows), MOST_SUPPORT)).astype(int)
        kernel = np.exp(
            -GAMMA * (sizes[rows, None] + sizes[rows[sample]] - 2 * queries[rows] @ queries[rows[sample]].T)
        )
        problems.append(Problem(kernel[sample], wanted[sample]))
        places.append((word, first, sample, kernel))
    for (word, first, sample, kernel), (support, intercept) in zip(places, regress_all(problems, TUBE), strict=True):
        coefficients[first + sample], intercepts[word] = support, intercept
        weights[first : first + len(kernel)] = np.maximum(kernel @ support + intercept, 0)
    return coefficients, intercepts, weights
