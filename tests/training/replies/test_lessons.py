import numpy as np

from threadline.engine.arrays import softmax
from threadline.training.replies.lessons import read_lessons
from threadline.training.replies.network import Case, Shape, fit_scorer
from threadline.training.replies.regimes import varied


def test_every_label_names_a_sentence_of_an_answer_under_every_regime():
    wanted = [
        (lesson.knowledge, each)
        for lesson in varied(read_lessons())
        for dialogue in lesson.dialogues
        for message in dialogue
        for each in message.wanted
    ]
    assert len(wanted) > 10_000
    for knowledge, each in wanted:
        assert each.sentence in knowledge.destinations[each.destination].answers[each.position].text


def test_a_scorer_learns_to_pick_a_row_and_to_pick_none():
    rows = np.random.default_rng(0).uniform(0, 1, (2000, 3, 1)).astype(np.float32)
    cases = [Case(each, (each[:, 0] == each.max()) & (each[:, 0] > 0.7)) for each in rows]
    network = fit_scorer(["fit"], cases, Shape(8, 2, 60, 0.1))

    def pick(*fits):
        return softmax(np.array([*network.scores({"fit": np.array(fits)}), 0])).argmax()

    assert (pick(0.2, 0.95, 0.5), pick(0.2, 0.4, 0.5)) == (1, 3)
