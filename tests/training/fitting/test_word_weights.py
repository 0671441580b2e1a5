import numpy as np
import pytest
from sklearn.feature_selection import mutual_info_classif
from sklearn.svm import SVR

from threadline.engine.arrays import unit
from threadline.engine.classifiers.word_weights import GAMMA
from threadline.training.fitting.word_weights import TUBE, fit_word_weights, information_gain, tf_idf

# Abghari's Table 3.4: each word's count, then its weight, in account, accountBalance and accountNumber.
WORKED_EXAMPLE = {
    "account": ([5, 2, 4], [0, 0, 0]),
    "add": ([3, 0, 0], [1.43, 0, 0]),
    "balance": ([0, 5, 0], [0, 2.38, 0]),
    "bill": ([0, 1, 1], [0, 0.18, 0.18]),
    "money": ([3, 0, 0], [1.43, 0, 0]),
    "number": ([0, 0, 5], [0, 0, 2.38]),
    "pay": ([1, 2, 0], [0.18, 0.36, 0]),
    "top up": ([1, 1, 0], [0.18, 0.18, 0]),
}
COUNTS, WEIGHTS = (np.array(column).T for column in zip(*WORKED_EXAMPLE.values(), strict=True))
# Five queries a category, as in Table 3.3, with those counts.
CLASSES = np.repeat(range(3), 5)
PRESENT = np.array([row < COUNTS[category] for category in range(3) for row in range(5)])
QUERIES = [[word for word, present in zip(WORKED_EXAMPLE, row, strict=True) if present] for row in PRESENT]


def test_the_worked_example_of_the_thesis():
    assert tf_idf(COUNTS, np.full(3, 5)) == pytest.approx(WEIGHTS, abs=0.01)  # It rounds the idf before multiplying.


def test_the_regressions_learn_the_worked_examples_weights():
    regressions, _ = fit_word_weights(QUERIES, CLASSES, fewest_words=8)
    for query, category in zip(QUERIES, CLASSES, strict=True):
        published = dict(zip(WORKED_EXAMPLE, unit(WEIGHTS)[category], strict=True))
        assert regressions.weigh(query)[0] == pytest.approx({word: published[word] for word in query}, abs=TUBE + 0.005)


def test_a_weight_in_a_new_query_is_that_of_an_rbf_regression():
    regressions, _ = fit_word_weights(QUERIES, CLASSES, fewest_words=8)
    pay = list(WORKED_EXAMPLE).index("pay")
    targets = unit(tf_idf(COUNTS, None))[CLASSES, pay]
    reference = SVR(gamma=GAMMA, epsilon=TUBE).fit(PRESENT[PRESENT[:, pay]], targets[PRESENT[:, pay]])
    weights = [regressions.weigh(["pay", other, "unheard"])[0] for other in ("balance", "money")]
    expected = reference.predict(
        [[word in ("pay", other) for word in WORKED_EXAMPLE] for other in ("balance", "money")]
    )
    assert [found["pay"] for found in weights] == pytest.approx(expected, abs=1e-3)
    assert weights[0]["pay"] > weights[1]["pay"]
    assert "unheard" not in weights[0]


def test_information_gain_is_mutual_information():
    expected = mutual_info_classif(PRESENT, CLASSES, discrete_features=True)
    assert information_gain(COUNTS, np.full(3, 5)) == pytest.approx(expected)


def test_the_top_15_percent_of_words_are_kept():
    queries = [[*query, f"noise{i}"] for i, query in enumerate(QUERIES[:12])]
    regressions, _ = fit_word_weights(queries, CLASSES[:12])
    kept = regressions.weigh(sorted({word for query in queries for word in query}))[0]
    assert len(kept) == 3
    assert {"balance", "number"} < kept.keys()
