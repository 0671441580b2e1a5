import numpy as np

from threadline.engine.classifiers.passages import excerpt, passages, quote

FIRST = "The ferry leaves from the north quay every hour in summer."
SECOND = "Bicycles travel free, e.g. on the open deck at the stern."
THIRD = "In winter there are only three crossings, and none on Sundays."
LIST = """To book a crossing for a car, do these things in order:
1. Measure the car, with anything that is on its roof.
2. Choose a crossing. Pay at least a day before it leaves.
- Show the ticket at the quay, on paper or on a phone."""


def test_a_passage_is_a_sentence_or_an_item():
    assert passages(f"Yes. {FIRST} {SECOND}\n{LIST}") == [f"Yes. {FIRST}", SECOND, *LIST.splitlines()]


def test_a_quote_grows_towards_the_better_neighbour():
    assert quote(f"{FIRST} {SECOND} {THIRD}", np.array([0.1, 0.9, 0.5]), 25) == f"{SECOND} {THIRD}"


def test_a_list_is_quoted_whole_however_long():
    assert quote(f"{FIRST}\n{LIST}\n{THIRD}", np.array([0, 0, 0, 0.9, 0, 0]), 10) == LIST


def test_an_excerpt_keeps_the_order_of_its_passages():
    assert excerpt(f"{FIRST} {SECOND} {THIRD}", np.array([0.5, 0.1, 0.9]), 25) == f"{FIRST} {THIRD}"
