"""The fits that are written out in NumPy give what SciPy and scikit-learn give."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import logsumexp
from sklearn.svm import SVR

from threadline.engine.arrays import unit
from threadline.engine.classifiers.router import kernel
from threadline.training.fitting.calibration import PRIOR, PRIOR_PULL, HeldOut, fit_calibration
from threadline.training.fitting.cholesky import BAND, solve
from threadline.training.fitting.ridge import RIDGE, Rows, begin_ridge
from threadline.training.fitting.support_vectors import Problem, regress_all


@pytest.mark.parametrize(
    ("size", "last"), [(1, 1), (5, 0), (BAND, BAND), (BAND + 1, 1), (2 * BAND, BAND), (300, 0), (300, 50), (300, 300)]
)
def test_a_system_is_solved_in_bands(size, last):
    chance = np.random.default_rng(0)
    rows, targets = chance.normal(size=(size, 40)), chance.normal(size=(size, 3)).astype(np.float32)
    matrix = (rows @ rows.T / 40 + np.eye(size)).astype(np.float32)
    solution = solve(lambda band: matrix[band, band.start :], targets, last)
    assert solution.values == pytest.approx(np.linalg.solve(matrix, targets), abs=1e-4)
    assert solution.inverse_diagonal == pytest.approx(np.linalg.inv(matrix).diagonal()[size - last :], abs=1e-4)


def test_a_held_rows_scores_are_those_of_a_fit_without_it():
    chance, classes, held = np.random.default_rng(0), np.repeat(range(4), 50), np.array([0, 77, 199])
    vectors, words = (unit(chance.random((200, 30), np.float32) ** 9) for _ in range(2))
    with ThreadPoolExecutor(2) as threads:
        rows = Rows(vectors, csr_array(words), csr_array(words), classes)
        scores = begin_ridge(rows, [0.7, 0.2, 0.1], held, threads)().scores
    matrix = kernel(0.7 * vectors @ vectors.T + 0.3 * words @ words.T) + RIDGE * np.eye(200)
    for row, found in zip(held, scores, strict=True):
        rest = np.arange(200) != row
        expected = matrix[row, rest] @ np.linalg.solve(matrix[np.ix_(rest, rest)], np.eye(4)[classes[rest]])
        assert found == pytest.approx(expected, abs=1e-3)


def test_regressions_solved_together_are_scikit_learns():
    chance, problems = np.random.default_rng(0), []
    for size in (2, 3, 8, 9, 30, 64, 150, 150):
        words = (chance.random((size, 12)) < 0.2).astype(np.float32)  # Some rows are the same, with other targets.
        distances = ((words[:, None] - words) ** 2).sum(axis=2)
        problems.append(Problem(np.exp(-0.2 * distances), chance.random(size) ** 3))
    for (near, targets), (coefficients, intercept) in zip(problems, regress_all(problems, 0.02), strict=True):
        reference = SVR(kernel="precomputed", epsilon=0.02, tol=1e-6).fit(near, targets)
        assert near @ coefficients + intercept == pytest.approx(reference.predict(near), abs=3e-3)


def test_the_calibration_is_the_minimum_of_its_loss():
    chance = np.random.default_rng(0)
    features, classes = chance.normal(size=(200, 6, len(PRIOR))).astype(np.float32), chance.integers(6, size=200)
    features[range(200), classes, 1] += 2

    def loss(weights):
        logits = features @ weights
        drift = weights - PRIOR
        return (logsumexp(logits, axis=1) - logits[range(200), classes]).sum() + PRIOR_PULL * drift @ drift / 2

    found, value = fit_calibration(HeldOut(features, classes, np.zeros(200, bool), np.zeros(200, bool)))
    reference = minimize(loss, PRIOR)
    assert found == pytest.approx(reference.x, abs=0.02)
    assert value == pytest.approx(reference.fun, abs=0.01)
