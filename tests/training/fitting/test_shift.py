import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier

from threadline.engine import arrays
from threadline.engine.classifiers.shift import (
    WORDNET_DECAY,
    Exchange,
    ShiftClassifier,
    shift_features,
    shift_inputs,
    thesis_features,
)
from threadline.training.conversation_model import LESSONS
from threadline.training.dialogues import read_dialogues
from threadline.training.evaluation.shift import labelled_turns
from threadline.training.fitting import shift
from threadline.training.fitting.shift_regression import RIDGE, _solve, fit_regression


def history(language, *questions):
    """From the first question to the last, with no replies."""
    analyses = map(language.analyse, reversed(questions))
    return [Exchange.of(question, "", 0 * question.vector) for question in analyses]


def ten(language, *questions):
    return thesis_features(language.analyse(questions[-1]), history(language, *questions[:-1]), language.wordnet)


def test_the_four_flags(language):
    found = ten(language, "Where is the lift?", "Does it go to London?")
    assert len(found) == 10
    assert [found[flag] for flag in ("pronoun", "proper_noun", "noun", "verb")] == [1, 1, 1, 1]
    assert not any(ten(language, "Where is the lift?", "how much?").values())


def test_similarity_is_the_mean_of_each_words_best_match(language):
    horse = max(language.wordnet.similarity("horse", other, "n").wup for other in ("dog", "ticket"))
    assert ten(language, "Does the dog need a ticket?", "Is a horse a dog?")["wup_noun"] == pytest.approx(
        (1 + horse) / 2
    )


def test_an_older_question_counts_less(language):
    asked = ["Where is the printer?", "Why?", "How?", "When?"]
    found = [ten(language, *asked[:count], "Is the printer on?")["path_noun"] for count in (1, 2, 3, 4)]
    assert found == pytest.approx([1, WORDNET_DECAY, WORDNET_DECAY**2, 0])


def test_the_forest_gives_scikit_learns_probabilities():
    rows = np.random.default_rng(0).normal(size=(300, 5))
    truths = rows[:, 0] * rows[:, 1] > 0
    forest, _ = shift.fit_forest(rows[:200], truths[:200])
    reference = RandomForestClassifier(shift.TREES, max_depth=shift.DEPTH, min_samples_leaf=3, random_state=0)
    expected = reference.fit(rows[:200], truths[:200]).predict_proba(rows[200:])[:, 1]
    assert [forest.probability(row) for row in rows[200:]] == pytest.approx(expected)


def test_the_closed_form_for_a_group_left_out_equals_a_refit():
    chance = np.random.default_rng(0)
    rows, targets, groups = chance.normal(size=(12, 30)), chance.normal(size=12), np.array(list("abacadefgghi"))
    kernel = (rows @ rows.T).astype(np.float32)
    _, held_out = _solve(kernel.copy(), targets.astype(np.float32), groups)
    for row, group in enumerate(groups):
        seen = groups != group
        duals = np.linalg.solve(kernel[np.ix_(seen, seen)] + RIDGE * np.eye(seen.sum()), targets[seen])
        assert held_out[row] == pytest.approx(kernel[row, seen] @ duals, abs=1e-4)


@pytest.fixture(scope="module")
def examples():
    return [example for _, example in labelled_turns(read_dialogues(LESSONS / "dialogues/library-shifts.jsonl"))]


@pytest.fixture(scope="module")
def classifier(examples, tmp_path_factory):
    """As the bot has it: saved and read back."""
    path = tmp_path_factory.mktemp("model") / "model.npz"
    arrays.save(shift.fit_shift([example for example in examples if example.history])[0], path)
    return arrays.load(ShiftClassifier, path)


@pytest.mark.parametrize(
    ("text", "shifts"),
    [
        ("how long can i keep it", False),
        ("does the laptop come with a charger", False),
        ("where can i park my car", True),
    ],
)
def test_a_follow_up_is_told_from_a_new_subject(classifier, language, text, shifts):
    earlier, turn = history(language, "can i borrow a laptop", "is it free"), language.analyse(text)
    guess = classifier.classify(turn, shift_features(turn, earlier, language.wordnet), earlier)
    assert (guess.probability > classifier.threshold) == shifts


def test_the_stored_model_gives_an_unseen_turn_the_value_that_training_saw(examples):
    """Training works with one kernel; the stored model is a linear part and precedents."""
    chosen = list({e.turn.text: e for e in examples if e.history}.values())[:200]
    inputs, shifts = [shift_inputs(e.turn, e.features, e.history) for e in chosen], np.array([e.shift for e in chosen])
    verdicts = fit_regression(inputs, [e.turn for e in chosen], shifts, shift.KERNEL_WEIGHTS)[2]
    for left_out in range(3):
        e = chosen[left_out]
        refitted, _ = shift.fit_shift(chosen[:left_out] + chosen[left_out + 1 :])
        assert refitted.classify(e.turn, e.features, e.history).features["wording"] == pytest.approx(
            verdicts[left_out], abs=0.02
        )


def test_past_the_limit_a_sample_is_learnt(examples, monkeypatch):
    monkeypatch.setattr(shift, "MOST_EXAMPLES", 200)
    chosen = [example for example in examples if example.history][:400]
    classifier, held_out = shift.fit_shift(chosen)
    assert len(classifier.precedents.situations) == 200
    assert np.mean((held_out > 0.5) == [example.shift for example in chosen]) > 0.75
