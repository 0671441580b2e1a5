import numpy as np
import pytest

from threadline.engine import arrays
from threadline.engine.classifiers.answer_type import (
    ANSWER_TYPES,
    AnswerTypeClassifier,
    QuestionFeatures,
    question_features,
)
from threadline.training.conversation_model import LESSONS
from threadline.training.evaluation.labelled import read_labelled
from threadline.training.fitting.answer_type import fit_answer_type, fit_naive_bayes
from threadline.training.vectors import analyse_all


def features(language, text):
    return question_features(language.analyse(text), language.wordnet, ANSWER_TYPES)


def test_the_example_of_the_thesis(language):
    found = features(language, "for how long may I remain in the library?")
    assert found[:8] == ("how", "long", "may", "RB", "MD", "library", "remain", "long")


@pytest.mark.parametrize(
    ("text", "wh_word", "head_word"),
    [
        ("Do you lend chargers?", "yesno", "chargers"),
        ("Tell me the price of a locker", "none", "price"),
        ("Which reading room is quietest?", "which", "room"),
        ("What kind of paper does it take?", "what", "paper"),
        ("What is the librarian's phone number?", "what", "number"),
        ("What is a recall?", "what", "<definition>"),
        ("Where are the atlases?", "where", "none"),
    ],
)
def test_the_head_word(language, text, wh_word, head_word):
    found = features(language, text)
    assert (found.wh_word, found.head_word) == (wh_word, head_word)


def test_the_nearest_type_in_wordnet(language):
    assert features(language, "What is the tuition for a short course?").nearest_type == "MONEY"


def test_naive_bayes_smooths_with_the_m_estimate():
    rows = [QuestionFeatures(wh_word, *"x" * 8) for wh_word in ("who", "who", "what", "when")]
    model = fit_naive_bayes(rows, ["PERSON", "PERSON", "PERSON", "DATE"])
    joint = np.exp(model.scores(["wh_word=who"], np.zeros(0)))
    assert joint == pytest.approx([1 / 4 * (0 + 10 / 3) / (1 + 10), 3 / 4 * (2 + 10 / 3) / (3 + 10)])


@pytest.fixture(scope="module")
def classifier(language, tmp_path_factory):
    """As the bot has it: saved and read back."""
    texts, labels = zip(*read_labelled(LESSONS / "questions.jsonl"), strict=True)
    path = tmp_path_factory.mktemp("model") / "model.npz"
    arrays.save(fit_answer_type(analyse_all(texts, language), labels, language.wordnet), path)
    return arrays.load(AnswerTypeClassifier, path)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("how much would a replacement key cost me", "MONEY"),
        ("hello, who looks after the map room?", "PERSON"),
        ("why was my parcel sent back", "REASON"),
        ("is the roof terrace heated", "YESNO"),
    ],
)
def test_new_questions_get_their_type(classifier, language, text, expected):
    guess = classifier.classify(language.analyse(text), language.wordnet)
    assert classifier.labels[guess.probabilities.argmax()] == expected


@pytest.mark.parametrize("text", ["", "?", "what", "which ?", "name", "who's", "kind of", "'s 's -", "图书馆 🙂"])
def test_any_text_gets_probabilities(classifier, language, text):
    assert classifier.classify(language.analyse(text), language.wordnet).probabilities.sum() == pytest.approx(1)
