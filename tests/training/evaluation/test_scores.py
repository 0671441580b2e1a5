import numpy as np
import pytest
from sklearn.metrics import accuracy_score, precision_recall_fscore_support

from threadline.engine.errors import ThreadlineError
from threadline.training.evaluation.folds import cross_predict, dialogue_folds, stratified_folds
from threadline.training.evaluation.labelled import Labelled
from threadline.training.evaluation.scores import accuracy_by_share_answered, score, score_routing
from threadline.training.routing import Routed


def test_figures_agree_with_scikit_learn():
    chance = np.random.default_rng(0)
    truths, predictions = chance.choice(list("abcd"), 200).tolist(), chance.choice(list("bcde"), 200).tolist()
    scores = score(truths, predictions)
    expected = precision_recall_fscore_support(truths, predictions, average="macro", zero_division=0)[:3]
    assert (scores.macro_precision, scores.macro_recall, scores.macro_f1) == pytest.approx(expected)
    assert scores.accuracy == pytest.approx(accuracy_score(truths, predictions))


def test_the_commonest_confusion_comes_first():
    assert score(list("abbba"), list("baaba")).confusions == [(("b", "a"), 2), (("a", "b"), 1)]


def test_routing_figures():
    truths = ["a", "a", "b", "oos", "oos"]
    routed = [
        Routed("a", "a", 1.0),
        Routed("a", "oos", 0.25),
        Routed("b", "b", 0.9),
        Routed("a", "oos", 0.05),
        Routed("b", "b", 0.95),
    ]
    scores = score_routing(truths, routed)
    assert scores[:3] == pytest.approx((1, 2 / 3, 1 / 2))
    assert scores.calibration_error == pytest.approx((0.05 + 0.75 + 3 * (0.95 - 2 / 3)) / 5)
    assert accuracy_by_share_answered(truths, routed) == pytest.approx([1, 1 / 2, 2 / 3, 3 / 4, 3 / 5])


def test_folds_share_out_each_label_and_keep_copies_together():
    rows = [Labelled(f"{label} {i}", label) for label in "ab" for i in range(6)] + [Labelled("A 0", "a")]
    folds = stratified_folds(rows, 3)
    assert [sorted(folds[start : start + 6]) for start in (0, 6)] == [[0, 0, 1, 1, 2, 2]] * 2
    assert folds[-1] == folds[0]
    with pytest.raises(ThreadlineError, match="13 folds need at least 13 different texts"):
        stratified_folds(rows, 13)


def test_dialogues_stay_whole_unless_they_are_too_few():
    assert dialogue_folds([0, 0, 3, 3, 4], 2).tolist() == [0, 0, 1, 1, 0]
    assert dialogue_folds([0] * 6, 3).tolist() == [0, 0, 1, 1, 2, 2]


def test_each_item_is_predicted_in_its_place_and_never_from_itself():
    found = cross_predict(
        "abcd", np.array([1, 0, 1, 0]), lambda seen, held: [f"{i} from {''.join(seen)}" for i in held]
    )
    assert found == ["a from bd", "b from ac", "c from bd", "d from ac"]
