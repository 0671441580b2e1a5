"""A short run of the simulated customer. The long one is `python -m benchmarks.customer`."""

import re

import pytest

from benchmarks.customer.goals import changes
from benchmarks.customer.run import run
from benchmarks.customer.script import WORDINGS, Wordings
from threadline.engine.language.english.words import words
from threadline.training.moves import read_lessons


def test_the_database_holds_no_change_that_the_customer_did_not_want(tmp_path):
    results = list(run(tmp_path, tasks=36, seed=1))
    assert [result.transcript for result in results if result.unwanted] == []
    assert sum(result.completed for result in results) >= 0.9 * len(results)


def test_a_second_payment_and_a_lost_hold_count_as_changes():
    assert changes({"hold a": 1}, {"paid x 7": 5, "paid x 8": 5}) == {"hold a": None, "payment 1": 5, "payment 2": 5}


@pytest.mark.parametrize("path", WORDINGS, ids=lambda path: path.stem)
def test_no_sentence_of_the_customers_is_a_lesson(path):
    """Two words or fewer, as in "yes please", can hardly be said otherwise."""

    def plain(template):
        return tuple(words(re.sub(r"\{\w+\}", "X", template)))

    lessons = {plain(lesson.template) for lesson in read_lessons()}
    said = [text for kinds in Wordings.read(path).templates.values() for texts in kinds.values() for text in texts]
    assert [text for text in said if plain(text) in lessons and len(set(plain(text)) - {"x"}) > 2] == []
