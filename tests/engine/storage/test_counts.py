"""Outcomes, ratings, and the counts that outlive the text."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.console.recording import converse, turn
from threadline.engine.language.english import sentences
from threadline.engine.storage import counts, outcomes
from threadline.engine.storage.conversations import conversations, erase_session, prune
from threadline.engine.storage.sessions import name_key


def totals(database):
    found = Counter()
    for _, name, amount in counts.over_time(database, 0, time.time() + 3600):
        found[name] += amount
    return {name: amount for name, amount in found.items() if amount}


@pytest.mark.parametrize(
    ("record", "outcome"),
    [
        (turn("can I print"), "answered"),
        (turn("renew my books", "ask"), "answered"),
        (turn("there is a fire", destination="common/emergency"), "answered"),
        (turn("printing?", "clarify"), "unsure"),
        (turn("sell me a bicycle", "decline", "oos"), "declined"),
        (turn("a third miss", "handoff", "oos"), "declined"),
        (turn("[email]", "handoff", "oos", basis="steering"), "handed over"),
        (turn("thanks", destination="common/thanks"), "small talk"),
        (turn("howdy", destination="own/welcome", small_talk=True), "small talk"),
        (turn("the second", basis="pick"), "step"),
        (turn("Tuesday", "ask", basis="steering"), "step"),
    ],
    ids=lambda value: getattr(value, "text", ""),
)
def test_only_a_question_counts_as_answered(record, outcome):
    assert outcomes.outcome(record.to_dict()) == outcome


def test_counts_outlive_erasure_and_retention(database):
    handed_over = turn("[email]", "handoff", "common/human", basis="steering")
    converse(database, "ann", turn("a"), turn("b", "decline", "oos"), handed_over, handed_over)
    converse(database, "ben", turn("c"), at=time.time() - 40 * 86400)
    expected = {"conversations": 2, "answered": 2, "declined": 1, "handed over": 2, "conversations handed over": 1}
    assert totals(database) == expected
    erase_session(database, "ann")
    prune(database)
    assert (list(conversations(database)), totals(database)) == ([], expected)
    assert ("library/printing", "answered", 2) in counts.by_subject(database, 0, time.time() + 3600)


def test_a_miss_that_queues_the_visitor_is_declined_and_handed_over(database):
    queued = turn("a third miss", "handoff", "oos", f"Sorry. {sentences.QUEUED}")
    converse(database, "ann", queued, turn("[email]", "handoff", "oos", basis="steering"))
    converse(database, "ben", queued)
    converse(database, "cat", turn("a third miss", "handoff", "oos", "Shall I take your address?"))
    assert (totals(database)["declined"], totals(database)["conversations handed over"]) == (3, 2)


def test_a_rating_is_changed_and_withdrawn_and_counted_once(database, sessions):
    key = converse(database, "ann", turn("a"), turn("b"))
    for helpful, counted in [(True, {"helpful": 1}), (True, {"helpful": 1}), (False, {"unhelpful": 1}), (None, {})]:
        assert sessions.rate(key, 2, helpful)
        assert [stored.rating for stored in sessions.history(key)] == [None, helpful]
        assert totals(database) == {"conversations": 1, "answered": 2} | counted
    assert not any(sessions.rate(key, seq, True) for seq in (0, 3, 10**30))
    assert not sessions.rate(name_key("ben"), 1, True)


def test_nothing_is_lost_or_doubled_when_many_add_rate_and_fold_at_once(database, sessions):
    key = converse(database, "ann", turn("a"))

    def work(number):
        counts.add(database, "seconds waited", time.time(), 1.5)
        sessions.rate(key, 1, number % 2 == 0)
        counts.fold(database)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(20)))
    rating = outcomes.RATINGS[sessions.history(key)[0].rating]
    assert totals(database) == {"conversations": 1, "answered": 1, "seconds waited": 30, rating: 1}
