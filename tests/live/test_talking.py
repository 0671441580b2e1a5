"""A chat between a visitor and staff."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live.chatting import PERSON, Guest
from tests.serving import eventually
from tests.web.driving import OPEN, PIN
from threadline.engine.channels.web.websocket import PUBLIC_FIELDS
from threadline.engine.handlers import runner
from threadline.engine.live import lapses, log
from threadline.engine.storage.sessions import token_key
from threadline.engine.tickets import tickets


def stored(database):
    with database.engine.connect() as connection:
        return "\n".join(connection.connection.driver_connection.iterdump())


def test_they_talk_and_the_bot_keeps_quiet(ann, talking):
    guest, number = talking
    assert guest.live == {"state": "talking", "place": None, "name": "Ann"}
    assert guest.say("when are you open")["type"] == "sent"
    ann.say(number, "Until five.\nCome by!")
    heard = guest.hears("Until five.\nCome by!")
    assert (heard["author"], heard["name"], heard["after"]) == ("staff", "Ann", 1)
    assert [author for author, _ in ann.lines(number)] == ["visitor", "bot", "notice", "visitor", "staff"]


def test_only_the_member_who_has_a_chat_can_act_on_it(ann, bob, talking):
    _, number = talking
    for refused in (bob.do("take", number), bob.say(number, "hi"), bob.do("close", number)):
        assert (refused.status_code, refused.json()["message"]) == (409, "Ann has taken this chat.")
    assert ann.do("take", number).is_success  # a second click


def test_a_message_sent_again_is_stored_once_even_after_the_chat(ann, talking):
    guest, number = talking
    first = guest.say("my question", id="same")
    for _ in range(2):
        assert ann.say(number, "my answer", id="same").is_success
        assert guest.say("my question", id="same") == first
        ann.do("close", number)
    assert [text for _, text in ann.lines(number) if text.startswith("my")] == ["my question", "my answer"]


def test_a_chat_passes_to_a_colleague_and_then_to_the_bot(ann, bob, talking):
    guest, number = talking
    bob.switch(False)
    assert ann.do("pass", number, to="bob").status_code == 409
    bob.switch(True)
    ann.do("pass", number, to="bob").raise_for_status()
    assert [(chat["mine"], chat["passed_by"]) for chat in bob.desk()["chats"]] == [(True, "Ann")]
    assert ann.say(number, "one more thing").status_code == 409
    bob.say(number, "Hello")
    assert (guest.hears("Hello")["name"], guest.live["name"]) == ("Bob", "Bob")
    bob.do("close", number)
    guest.hears("Bob has left the chat")
    assert guest.say("when are you open")["reply"] == OPEN


def test_a_colleague_who_never_answers_does_not_leave_the_visitor_hanging(ann, bob, talking, monkeypatch):
    guest, number = talking
    monkeypatch.setattr(lapses, "UNANSWERED_SECONDS", 0)
    ann.do("pass", number, to="bob")
    guest.hears("nobody was free")


def test_a_yes_meant_for_staff_confirms_nothing_of_the_bots(ann, waiting):
    assert waiting.say("/pay")["reply"].startswith("Pay $3 now?")
    ann.do("close", ann.take())
    waiting.hears("Ann has left")
    assert "Paid" not in waiting.say("yes")["reply"]


def test_a_ticket_after_a_chat_has_what_was_said(database, ann, talking):
    guest, number = talking
    guest.say("I lost my umbrella")
    ann.say(number, "What colour?")
    ann.post("sign-out")
    guest.hears("no longer connected")
    guest.say("kim@example.org")
    with database.read(tickets.SCHEMA) as connection:
        kept = connection.exec_driver_sql("SELECT transcript FROM tickets").scalar_one()
    assert "I lost my umbrella" in kept and "Ann: What colour?" in kept


def test_staff_see_that_the_visitor_has_left(ann, talking):
    guest, number = talking
    guest.ask(type="end")
    eventually(lambda: ann.chat(number)["visitor"] == "left")
    assert ann.say(number, "Are you there?").json()["message"] == "The visitor has ended the chat."
    assert ann.do("close", number).is_success


def test_suggestions_follow_the_topic_and_run_no_handler(ann, talking, monkeypatch):
    guest, number = talking
    runs = []
    monkeypatch.setattr(runner, "perform", lambda *arguments: runs.append(arguments))

    def suggested(text):
        guest.say(text)
        return [one["text"] for one in ann.get(f"live/chats/{number}/suggestions").json()["suggestions"]]

    suggested("I want to pay now")
    suggested("open my locker")
    assert suggested("what time do you close")[0] == OPEN
    assert suggested("thanks") == []
    assert runs == []


def test_secrets_reach_neither_staff_nor_the_database(database, ann, talking):
    guest, number = talking
    assert guest.say(f"my card is 60012345 and my pin is {PIN}")["text"] == "my card is [hidden] and my pin is [hidden]"
    ann.say(number, "I have reset it. Your PIN is 550913")
    assert guest.hears("reset")["text"].endswith("[hidden]")
    assert not any(secret in stored(database) for secret in ("60012345", PIN, "550913"))


def test_a_secret_typed_for_the_bot_as_staff_join_is_hidden(ann, waiting):
    assert waiting.say("/locker")["masked"]
    assert waiting.say("how long is the wait")["type"] == "reply"  # Were it for staff, the field would be unmasked.
    assert waiting.say("/locker")["masked"]
    ann.take()
    waiting.hears("joined")
    assert [waiting.say(text)["text"] for text in ("swordfish", "sorry")] == ["[hidden]", "sorry"]


def test_an_address_is_kept_only_while_they_talk(database, ann, talking):
    guest, number = talking
    guest.say("write to lee@example.org")
    ann.say(number, "I will write to lee@example.org from desk@example.edu")
    assert ("visitor", "write to lee@example.org") in ann.lines(number)
    ann.do("close", number)
    assert ("staff", "I will write to [email] from desk@example.edu") in ann.lines(number)
    assert "lee@example.org" not in stored(database)


@pytest.mark.parametrize("text", ["", " \u200b\n", "x" * 4001])
def test_an_empty_or_endless_reply_is_refused(ann, talking, text):
    assert ann.say(talking[1], text).status_code == 400


def test_a_client_of_the_last_release_can_resume_and_gets_nothing_unasked(site, ann, talking):
    guest, number = talking
    guest.say("are you there")
    old = site.connect()
    ready = old.ask(type="hello", session=guest.token)
    assert set(ready) == {"type", "session", "history"}
    assert [set(record) for record in ready["history"]] == [{"id", "seq", *PUBLIC_FIELDS}]
    ann.say(number, "Yes, I am")
    guest.hears("Yes, I am")
    reply = old.say("when are you open")
    assert (reply["type"], reply["seq"], reply["reply"]) == ("reply", 2, OPEN)
    assert old.ask(type="leave")["code"] == "bad_request"


def test_a_call_for_news_waits_for_some(site, ann):
    revision = ann.desk()["revision"]
    with ThreadPoolExecutor() as pool:
        news = pool.submit(ann.desk, revision=revision)
        time.sleep(0.3)
        assert not news.done()
        Guest(site).say(PERSON)
        assert [chat["state"] for chat in news.result()["chats"]] == ["waiting"]


def test_erasing_ends_a_chat_and_old_messages_are_pruned(site, database, ann, talking):
    guest, number = talking
    said = guest.say("forget this")
    assert log.message(database, said["number"]).text == "forget this"
    assert log.erase(database, token_key(guest.token)) == 2
    guest.until(lambda: guest.live["state"] == "bot")
    assert ann.get(f"live/chats/{number}").status_code == 409

    guest.say(PERSON)
    guest.ask(type="leave")
    log.prune(database, 1)
    assert len(log.messages_of(database, token_key(guest.token))) == 1
    log.prune(database, 0)
    assert log.messages_of(database, token_key(guest.token)) == ann.desk()["chats"] == []


def test_a_rating_is_kept_changed_and_withdrawn(site):
    visitor = site.visit()
    visitor.say("when are you open")
    for helpful in (True, False, None):
        assert visitor.ask(type="rate", seq=1, helpful=helpful) == {"type": "rated", "seq": 1, "helpful": helpful}
        assert site.visit(visitor.token).history[0].get("helpful") is helpful


@pytest.mark.parametrize("fields", [{"seq": 1}, {"seq": True, "helpful": True}, {"seq": 10**30, "helpful": True}])
def test_a_malformed_rating_is_refused(site, fields):
    visitor = site.visit()
    visitor.say("when are you open")
    assert visitor.ask(type="rate", **fields)["code"] == "bad_request"
