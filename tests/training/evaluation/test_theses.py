import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier

from threadline.engine.arrays import softmax
from threadline.training.evaluation import answer_type, shift
from threadline.training.evaluation.labelled import Labelled, read_labelled, read_shift_dialogues
from threadline.training.evaluation.learned_weights import (
    Weighted,
    bi_normal_separation,
    naive_bayes,
    nearest_neighbours,
    weigh,
)
from threadline.training.evaluation.protocol import significance
from threadline.training.evaluation.scores import score
from threadline.training.fitting.word_weights import tf_idf


@pytest.fixture
def weighted():
    chance = np.random.default_rng(0)
    return Weighted(np.array(list("abc")), np.arange(60) % 3, *(csr_array(chance.random((n, 6))) for n in (60, 20)))


def test_naive_bayes_is_multinomial_with_add_one_smoothing(weighted):
    reference = MultinomialNB(alpha=1).fit(3 * weighted.train, weighted.classes)
    assert softmax(naive_bayes(weighted, 3, 1)[0]) == pytest.approx(reference.predict_proba(3 * weighted.test))


def test_neighbours_vote_by_cosine_for_each_k_up_to_ten(weighted):
    votes = nearest_neighbours(weighted)
    assert len(votes) == 10
    for k, found in enumerate(votes, 1):
        reference = KNeighborsClassifier(k, metric="cosine", weights=lambda distances: 1 - distances)
        expected = reference.fit(weighted.train, weighted.classes).predict_proba(weighted.test)
        assert found / found.sum(axis=1, keepdims=True) == pytest.approx(expected, abs=1e-5)


def test_bi_normal_separation():
    # Rates of 84.13% and 15.87% lie one standard deviation either side. The second word tells nothing.
    weights = bi_normal_separation(np.array([[8413, 500, 10_000], [1587, 500, 0]]), np.array([10_000, 10_000]))
    assert weights == pytest.approx(np.array([[2, 0, 6.58]] * 2), abs=0.01)


def test_a_query_has_the_same_weights_in_training_and_in_use():
    texts = ["copy of my bill", "copy the last bill", "copy of a payment", "make a payment", "late payment on a bill"]
    rows = list(map(Labelled, texts, ["copy", "copy", "pay", "pay", "late"]))
    learned, binary = weigh(rows, rows, tf_idf, 100), weigh(rows, rows, None, 100)
    assert learned.test.toarray() == pytest.approx(learned.train.toarray(), abs=1e-5)
    assert binary.test.sum(axis=1).tolist() == binary.train.sum(axis=1).tolist() == [2, 3, 2, 2, 3]


@pytest.mark.parametrize(("gain", "mark"), [(1.2, ">>"), (0.9, ">"), (0.7, "~"), (-0.9, "<"), (-1.2, "<<")])
def test_significance_marks(gain, mark):
    # Here t is three times the gain. With nine degrees of freedom, 2.26 is p = 0.05 and 3.25 is p = 0.01.
    baseline = np.arange(10.0)
    assert significance(baseline + gain + np.tile([1, -1], 5), baseline) == mark


def test_equal_results_are_not_significant():
    assert significance(np.ones(10), np.ones(10)) == "~"


def test_naive_bayes_reaches_the_thesis_on_li_and_roth(shared):
    files = (shared / f"data/answer-type/trec-coarse/{part}.jsonl" for part in ("train", "test"))
    train, test = (answer_type.analyse_questions(read_labelled(path), thesis=True) for path in files)
    assert score([question.label for question in test], answer_type.predict_thesis(train, test)).accuracy >= 0.82


def test_ten_features_reach_the_thesis_on_trec(shared):
    files = (shared / f"data/shift/trec/{part}.jsonl" for part in ("train", "test"))
    train, test = (shift.labelled_turns(read_shift_dialogues(path), thesis=True) for path in files)
    truths = [example.shift for _, example in test]
    assert score(shift.names(truths), shift.names(shift.predict_thesis(train, test))).macro_f1 >= 0.78
