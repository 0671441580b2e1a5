"""Fit Abghari's word weights: select by information gain, weigh by category, regress for each word."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.sparse import csc_array, csr_array
from scipy.special import xlogy
from sklearn import config_context
from sklearn.svm import SVR

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.postings import keys_of
from threadline.engine.classifiers.word_weights import GAMMA, WordWeights
from threadline.training.fitting.sparse import incidence, one_hot, postings, unit_rows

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
        return xlogy(totals, totals) - xlogy(table, table).sum(axis=0)

    remaining = entropy_mass(counts) + entropy_mass(sizes[:, None] - counts)
    return (entropy_mass(sizes[:, None]) - remaining) / sizes.sum()


def fit_word_weights(
    queries: Sequence[Sequence[str]], classes: Array, fewest_words: int = 0, scheme: Scheme = tf_idf
) -> tuple[WordWeights, csr_array]:
    """The regressions, and the queries as weighted by them. A query is its distinct keywords."""
    keys, present = incidence([np.unique(keys_of(query)) for query in queries])
    sizes = np.bincount(classes).astype(np.float32)
    counts = (one_hot(classes, len(sizes)).T @ present).toarray()
    wanted = max(fewest_words, round(SELECTED_SHARE * len(keys)))
    selected = np.sort(np.argsort(-information_gain(counts, sizes), kind="stable")[:wanted])
    targets, present = unit(scheme(counts[:, selected], sizes)), present[:, selected]

    by_word, dense = present.tocsc(), present.toarray()
    coefficients, weights = np.zeros((2, by_word.nnz), np.float32)
    intercepts = np.zeros(len(selected), np.float32)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        for word in range(len(selected)):
            span = slice(*by_word.indptr[word : word + 2])
            rows = by_word.indices[span]
            coefficients[span], intercepts[word], weights[span] = _regress(dense[rows], targets[classes[rows], word])

    weighted = csc_array((weights, by_word.indices, by_word.indptr), shape=by_word.shape).tocsr()
    examples = postings(keys[selected], unit_rows(weighted))
    return WordWeights(examples, coefficients, intercepts, np.diff(present.indptr)), weighted


def _regress(queries: Array, targets: Array) -> tuple[Array, float, Array]:
    """Dual coefficients, intercept and fitted weights for one word."""
    coefficients = np.zeros(len(targets))
    if np.ptp(targets) <= 2 * TUBE:  # All targets fit inside the tube, so the regression is flat.
        middle = float(targets.max() + targets.min()) / 2
        return coefficients, middle, np.full(len(targets), middle)
    sample = np.linspace(0, len(targets) - 1, min(len(targets), MOST_SUPPORT)).astype(int)
    sizes = queries.sum(axis=1)
    kernel = np.exp(-GAMMA * (sizes[:, None] + sizes[sample] - 2 * queries @ queries[sample].T))
    regression = SVR(kernel="precomputed", epsilon=TUBE).fit(kernel[sample], targets[sample])
    coefficients[sample[regression.support_]] = regression.dual_coef_[0]
    intercept = float(regression.intercept_[0])
    return coefficients, intercept, np.maximum(kernel @ coefficients[sample] + intercept, 0)
