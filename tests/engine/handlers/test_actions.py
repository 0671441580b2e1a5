import threading
import time
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

ASKED = "book a table for two on Friday"
ONCE = ["table 2 Friday", "receipt"]


def test_an_action_is_done_once_though_the_state_was_never_saved(arrive, store):
    guest = arrive(store=store)
    guest.say(ASKED)
    before = guest.state
    assert "already" in guest.say("yes", "yes")
    for words in ("yes", "no", "no, Tuesday"):
        restarted = arrive(store=store)
        restarted.state = before
        assert restarted.say(words) == "That had already gone through. Booked."
    assert guest.deeds == ONCE


def test_yes_from_several_workers_at_once(arrive, store):
    guest = arrive(store=store)
    guest.say(ASKED)
    twins = [guest.another() for _ in range(4)]
    for twin in twins:
        twin.state = guest.state
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda twin: twin.say("yes"), twins))
    assert replies.count("Booked.") == 1 and all(reply.endswith("Booked.") for reply in replies)
    assert guest.deeds == ONCE


def test_a_failure_changes_nothing_and_is_tried_again_with_the_same_key(arrive, store):
    guest, keys = arrive(store=store), []
    guest.hooks["write"] = lambda key: (keys.append(key), 1 / (len(keys) - 1))
    assert guest.say(ASKED, "yes").startswith("Sorry")
    assert guest.deeds == []
    assert guest.say("yes") == "Booked."
    assert guest.deeds == ONCE and keys[0] == keys[1]


def test_a_hang_gets_an_apology_holds_no_lock_and_writes_nothing_later(arrive, store):
    other, release = arrive(store=store), threading.Event()
    other.say("book a table for 5 on Monday", "yes")
    guest = other.with_limit(1)
    guest.hooks["write"] = lambda key: release.wait(30)
    assert guest.say(ASKED, "yes").startswith("Sorry")
    guest.hooks.clear()
    assert other.say("book a table for 6 on Monday", "yes") == "Booked."
    release.set()
    while any(thread.name == "threadline-handler" for thread in threading.enumerate()):
        time.sleep(0.01)
    assert guest.deeds == ["table 5 Monday", "receipt", "table 6 Monday", "receipt"]
    assert guest.say("where can I park").startswith("The garage")


def test_a_rehearsal_leaves_nothing(arrive, store):
    guest = arrive(store=store, rehearsal=True)
    assert guest.say(ASKED, "yes") == "Booked."
    for _ in range(6):
        guest.another().say("70001111 0000")
    assert "ann" in guest.say("what is my bill", "70001111", "4821")
    guest.say("I want to talk to a human", "ann@example.org")
    assert guest.turn.action == "handoff"
    assert sa.inspect(guest.bot.database.engine).get_table_names() == []
