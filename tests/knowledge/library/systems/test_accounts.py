"""What a patron reads and what the library's system is left with, over SIP2 and over Koha's API alike."""

import logging
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import threadline
from tests.knowledge.library.systems.conftest import Chat, write_pack
from tests.knowledge.library.systems.koha_server import KEY
from tests.knowledge.library.systems.library import CARD, DUE, PIN
from tests.knowledge.library.systems.sip2_server import LOGIN
from tests.support import ROOT
from threadline.engine.language.english import sentences
from threadline.knowledge.packs.library import gate
from threadline.knowledge.packs.library.accounts import backend, changes

LINK = "https://ours.example/me"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(backend, "LONGEST_WAIT", 1.5)


def test_loans_holds_and_fines(site):
    chat = site.chat()
    chat("show my loans -> card number", CARD, f'{PIN} -> 3 loans & "Kidnapped", due & 4 March 2041 & Thérèse Raquin')
    chat('list my holds -> "Lorna Doone", ready to collect until & 9 March 2041 & Erewhon')
    assert "emonstration" not in chat("how much do I owe -> You owe $3.50")


def test_a_long_list_of_loans_is_counted_whole(site):
    site.library.loans |= dict.fromkeys(range(100, 220), DUE)
    site.server.most_listed = 50
    site.signed_in()(f"show my loans -> 123 loans & only the 30 loans due soonest & {LINK}")


@pytest.mark.parametrize("pair", [(CARD, "000000"), ("29000000000099", PIN)])
def test_a_wrong_card_or_pin_signs_nobody_in(site, pair):
    chat = site.chat()
    reply = chat("show my loans", pair[0], f"{pair[1]} -> don't match")
    assert "Kidnapped" not in reply and "Test Patron" not in reply
    chat("never mind", "show my loans -> card number")


def test_renewing_one_and_all(site):
    site.signed_in()("renew kidnapped", 'yes -> "Kidnapped" is renewed & 25 March 2041')
    chat = site.signed_in()
    chat("renew them all", 'yes -> "Thérèse Raquin" is renewed & "Cranford" cannot & hold & has just been renewed')
    assert site.library.changes == [("renew", 1), ("renew", 2)]


def test_placing_and_cancelling_holds(site):
    chat = site.signed_in()
    chat("reserve romola", "yes -> is placed & number 2", "reserve erewhon", "yes -> already have a hold")
    chat("cancel my hold on romola", "yes -> is cancelled", "reserve romola", "yes -> is placed")
    assert site.library.changes == [("place", 6), ("cancel", 6), ("place", 6)]


CHANGES = [
    ("renew kidnapped", "is renewed", ("renew", 1)),
    ("reserve romola", "is placed", ("place", 6)),
    ("cancel my hold on erewhon", '"Erewhon" is cancelled', ("cancel", 5)),
]


@pytest.mark.parametrize("fault", ["drop after", "hang after"])
@pytest.mark.parametrize(("asked", "told", "change"), CHANGES)
def test_a_change_whose_answer_is_lost_is_found_in_the_account(site, impatient, fault, asked, told, change):
    site.library.faults = [fault]
    site.signed_in()(asked, f"yes -> {told}")
    assert site.library.changes == [change]


@pytest.mark.parametrize(("asked", "told", "change"), CHANGES)
def test_a_change_that_was_dropped_is_owned_up_to_and_can_be_tried_again(site, asked, told, change):
    site.library.faults = ["drop before"]
    site.signed_in()(asked, f"yes -> Sorry & was not & {LINK}", f"yes -> {told}")
    assert site.library.changes == [change]


@pytest.mark.parametrize(("asked", "told", "change"), CHANGES)
def test_a_system_that_dies_on_a_change_is_looked_at_when_it_is_back(site, asked, told, change):
    site.library.faults = [lambda: setattr(site.library, "down", True)]
    chat = site.signed_in()
    assert "was not" not in chat(asked, f"yes -> can't yet tell & {LINK}", "yes -> Sorry")
    site.library.down = False
    chat(f"yes -> {told}")
    assert site.library.changes == [change]


def test_giving_up_on_a_change_in_doubt_does_not_say_that_nothing_was_done(site):
    site.library.faults = [lambda: setattr(site.library, "down", True)]
    site.signed_in()("cancel my hold on erewhon", "yes -> can't yet tell", f"no -> {sentences.MAY_BE_DONE}")


def test_a_renewal_that_may_still_be_at_work_is_not_sent_again(site, impatient):
    site.library.faults = ["hang before"]
    site.signed_in()("renew kidnapped", "yes -> can't yet tell", "yes -> can't yet tell")
    other = site.signed_in()
    other("renew kidnapped", "yes -> can't yet tell")
    site.library.renew(1)  # The slow system gets there.
    other("yes -> just been renewed & 25 March 2041")
    assert site.library.changes == [("renew", 1)]


def test_a_renewal_that_never_arrived_is_sent_after_a_while(site, impatient, monkeypatch):
    site.library.faults = ["hang before"]
    chat = site.signed_in()
    chat("renew kidnapped", "yes -> can't yet tell")
    monkeypatch.setattr(changes, "PENDING_SECONDS", 0)
    chat("yes -> is renewed")
    assert site.library.changes == [("renew", 1)]


def test_renewing_all_says_how_far_it_got_and_goes_on_from_there(site):
    site.library.faults, site.library.wanted = ["", "", "drop before"], set()
    chat = site.signed_in()
    chat("renew them all", 'yes -> "Kidnapped" is renewed & "Thérèse Raquin" was not renewed')
    chat('yes -> "Kidnapped" is renewed & "Thérèse Raquin" is renewed')
    assert sorted(site.library.changes) == [("renew", 1), ("renew", 2), ("renew", 3)]


def test_a_process_that_is_killed_as_it_renews(site):
    site.signed_in("killed")("renew kidnapped")
    command = [sys.executable, ROOT / "cli.py", "chat", site.pack, "--session", "killed", "--store", site.store]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        site.library.faults = [lambda: (process.kill(), process.wait())]
        assert process.communicate(b"yes\n")[0] == b""
    assert site.library.changes == [("renew", 1)]
    site.chat("killed")("yes -> is renewed & 25 March 2041")
    assert site.library.changes == [("renew", 1)]


def test_two_conversations_that_renew_at_once(site):
    chats = [site.signed_in(), site.signed_in()]
    for chat in chats:
        chat("renew kidnapped")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda chat: chat("yes"), chats))
    assert site.library.changes == [("renew", 1)]


def test_the_notes_of_changes_in_each_database(sip2, store):
    chat = Chat(threadline.load(sip2.pack, store=store).session("stored"))
    sip2.library.faults = [lambda: setattr(sip2.library, "down", True)]
    chat("renew my books", CARD, PIN, "kidnapped", "yes -> can't yet tell")
    sip2.library.down = False
    chat("yes -> is renewed", "renew kidnapped", "yes -> just been renewed")
    assert sip2.library.changes == [("renew", 1)]


def test_a_system_that_is_down_costs_no_attempts_to_sign_in(site):
    site.library.down, chat = True, site.chat()
    chat("show my loans", CARD, *[f"{PIN} -> Sorry & {LINK}"] * 6)
    site.library.down = False
    chat(f"{PIN} -> 3 loans")


def test_a_system_that_hangs_holds_up_nobody_else(site, monkeypatch):
    chats = [site.signed_in() for _ in range(gate.MOST_AT_ONCE + 1)]
    monkeypatch.setattr(gate, "WAIT_SECONDS", 0)
    site.library.hanging = True
    with ThreadPoolExecutor(len(chats)) as pool:
        replies = [pool.submit(chat, f"list my holds -> Sorry & {LINK}") for chat in chats]
        while not any(reply.done() for reply in replies):
            time.sleep(0.02)
        site.chat("another")("who wrote romola -> Romola")  # It reads and writes the store.
        assert sum(reply.done() for reply in replies) == 1  # the one that found no place
        assert all(reply.result() for reply in replies)


def test_no_secret_is_stored_or_logged(site, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.WARNING, "pysip2")
    caplog.handler.setLevel(logging.DEBUG)
    site.library.faults, site.server.older = ["drop before"], True
    site.signed_in("secrets")("renew kidnapped", "yes -> Sorry", "yes -> is renewed")
    stored = b"".join(path.read_bytes() for path in site.pack.parent.glob("store.db*"))
    assert "failed" in caplog.text
    assert [
        secret for secret in (CARD, PIN, LOGIN[1], KEY[1]) if secret in caplog.text or secret.encode() in stored
    ] == []


def test_a_replay_changes_nothing(site):
    chat = Chat(threadline.load(site.pack, store=site.store, rehearsal=True).session())
    chat("list my holds", CARD, f"{PIN} -> Erewhon", "show my loans -> 3 loans", "renew kidnapped", "yes")
    assert site.library.changes == []


def test_a_sign_in_does_not_carry_over_to_another_system(sip2, koha, tmp_path):
    sip2.signed_in("moved")
    pack = write_pack(tmp_path, {"accounts": {"koha": f"http://127.0.0.1:{koha.server.port}"}})
    Chat(threadline.load(pack, store=sip2.store).session("moved"))("list my holds -> lapsed", "list my holds -> card")


@pytest.mark.parametrize(
    ("accounts", "remedy"),
    [
        ({"sip2": "sip.example.org"}, "a host and a port"),
        ({"sip2": "tcp://me:secret@sip.example.org:6001"}, "environment"),
        ({"koha": "staff.example.org"}, "https://"),
        ({"sip2": "a.example:1", "koha": "https://a.example"}, "either"),
        ({"sip2": "a.example:1", "encoding": "utf-16"}, "cp850"),
        ({"koha": "https://a.example", "checksums": "no"}, "only for SIP2"),
    ],
)
def test_settings_that_cannot_work_are_refused_when_the_pack_loads(tmp_path, accounts, remedy):
    with pytest.raises(threadline.ThreadlineError, match=remedy):
        threadline.load(write_pack(tmp_path, {"accounts": accounts}))
