"""Getting a person, or else a ticket."""

import shutil
import time
from functools import partial

import pytest

from tests.live.chatting import PACK, PERSON, Clerk, Guest
from tests.serving import eventually, threaded_site
from tests.web.driving import OPEN
from threadline.engine.channels.web.live.returning import offer_of
from threadline.engine.language.english import sentences
from threadline.engine.live import queue
from threadline.engine.live.lapses import Sweep
from threadline.engine.staff import members
from threadline.engine.storage import counts
from threadline.engine.storage.sessions import token_key
from threadline.training.runtime import Runtime

NONSENSE = ["who won the world cup", "recipe for lasagne", "how tall is a giraffe"]


def counted(database, name):
    return sum(amount for _, one, amount in counts.over_time(database, 0, time.time() + 3600) if one == name)


def sweep(site, later, **options):
    bot = site.service.bot
    Sweep(time.time() + later, 120, partial(offer_of, bot.agent), **options).run(bot.database)


def gets_a_ticket(guest, why):
    assert guest.hears(why)["text"].endswith(sentences.CONTACT_QUESTION)
    guest.until(lambda: guest.live["state"] == "bot")
    assert "as ticket" in guest.say("kim@example.org")["reply"]


def test_with_nobody_available_a_ticket_is_offered_as_ever(site, database):
    Clerk(site.url, database, "ann", available=False)
    assert Guest(site).say(PERSON)["reply"].endswith(sentences.CONTACT_QUESTION)


def test_a_client_that_takes_no_pushes_is_not_queued(site, ann):
    assert site.visit().say(PERSON)["reply"].endswith(sentences.CONTACT_QUESTION)
    assert site.post("rest", PERSON).json()[0]["text"].endswith(sentences.CONTACT_QUESTION)
    assert ann.waiting() == []


def test_each_is_told_their_place_and_moves_up(site, ann, waiting):
    second = Guest(site)
    reply = second.say("can I speak to someone")
    assert (reply["action"], reply["reply"].count("number 2 in the queue")) == ("handoff", 1)
    assert "still waiting" in second.say("am I in the queue for an agent")["reply"]
    assert len(ann.waiting()) == 2
    ann.take()
    second.until(lambda: second.live == {"state": "waiting", "place": 1, "name": None})


def test_a_visitor_whom_the_bot_keeps_failing_is_queued(site, ann):
    guest = Guest(site)
    replies = [guest.say(text)["reply"] for text in NONSENSE]
    assert [sentences.QUEUED in reply for reply in replies] == [False, False, True]
    assert [chat["preview"] for chat in ann.desk()["chats"]] == NONSENSE[-1:]


def test_the_other_half_of_a_message_is_still_answered(site, ann):
    reply = Guest(site).say("When are you open? And can I speak to someone?")["reply"]
    assert OPEN in reply and sentences.QUEUED in reply


def test_a_question_about_a_ticket_queues_nobody(site, database):
    guest = Guest(site)
    guest.say(PERSON)
    guest.say("kim@example.org")
    ann = Clerk(site.url, database, "ann")
    assert "is with staff as ticket" in guest.say("when will I hear back")["reply"]
    assert ann.waiting() == []
    assert sentences.QUEUED in guest.say(PERSON)["reply"]


def test_the_bot_answers_meanwhile_and_staff_see_that(ann, waiting):
    assert waiting.say("when are you open")["reply"] == OPEN
    assert "emergency number" in waiting.say("the building is on fire")["reply"]
    assert ("bot", OPEN) in ann.lines(*ann.waiting())


@pytest.mark.parametrize("typed", [None, "Leave the queue", "never mind", "I can't wait, can I leave my email?"])
def test_a_visitor_can_leave_the_queue(database, ann, waiting, typed):
    missed = counted(database, "chats missed")
    assert (waiting.say(typed) if typed else waiting.ask(type="leave"))["type"] == ("sent" if typed else "left")
    assert ann.waiting() == []
    gets_a_ticket(waiting, sentences.LEFT_QUEUE)
    assert counted(database, "chats missed") == missed + 1


def test_a_question_about_the_wait_is_answered_once_and_keeps_the_place(site, ann, waiting):
    second = Guest(site)
    second.say("when are you open")
    second.say(PERSON)
    for _ in range(2):
        assert second.say("how long will it take?", id="twice")["type"] == "sent"
    assert "number 2 in the queue" in second.hears(sentences.STILL_QUEUED)["text"]
    ann.take()
    number = ann.take()
    assert [author for author, _ in ann.lines(number)][4:] == ["visitor", "notice", "notice"]
    assert ann.get(f"live/chats/{number}/suggestions").json()["suggestions"][0]["text"] == OPEN


def test_how_long_follows_up_a_question_that_was_asked_meanwhile(waiting):
    waiting.say("when are you open")
    assert waiting.say("how long will it take?")["type"] == "reply"
    assert waiting.say("how long is the wait?")["type"] == "sent"


def test_an_address_left_while_waiting_reaches_staff(ann, waiting):
    waiting.say("kim@example.org")
    assert ("visitor", "kim@example.org") in ann.lines(ann.take())


def test_a_wait_that_runs_out_leads_to_a_ticket(site, database, waiting, monkeypatch):
    missed = counted(database, "chats missed")
    monkeypatch.setattr(site.service.settings, "wait_seconds", 0.1)
    gets_a_ticket(waiting, sentences.NOBODY_CAME)
    assert counted(database, "chats missed") == missed + 1


def test_the_offer_outlasts_a_question_that_crossed_it(ann, waiting):
    waiting.ask(type="leave")
    assert waiting.say("when are you open")["reply"] == OPEN
    assert "as ticket" in waiting.say("kim@example.org")["reply"]


def test_the_queue_is_told_when_the_last_member_goes(ann, waiting):
    ann.switch(False)
    gets_a_ticket(waiting, sentences.NOBODY_LEFT)


def test_signing_out_ends_availability_at_once_and_the_chat_soon(site, ann, talking):
    ann.post("sign-out")
    assert sentences.QUEUED not in Guest(site).say(PERSON)["reply"]
    gets_a_ticket(talking[0], "Ann is no longer connected")


def test_so_does_the_removal_of_an_account(database, talking):
    members.remove(database, "ann")
    gets_a_ticket(talking[0], "Ann is no longer connected")


def test_a_silent_browser_lapses_but_not_for_an_outage(site, ann, talking):
    guest, number = talking
    sweep(site, 60, heeds_silence=False)
    assert ann.chat(number)["state"] == "talking"
    sweep(site, 60)
    gets_a_ticket(guest, "Ann is no longer connected")
    assert not ann.desk()["available"]


def test_a_visitor_who_is_offline_holds_up_nobody(site, database, ann, waiting):
    waiting.socket.close()
    second = Guest(site)
    assert "number 2" in second.say(PERSON)["reply"]
    queue.keep(database, [token_key(waiting.token)], time.time() - 60)
    sweep(site, 0)
    second.until(lambda: second.live.get("place") == 1)
    assert [chat["visitor"] for chat in ann.desk()["chats"]] == ["away", "here"]
    Guest(site, waiting.token)
    eventually(lambda: ann.desk()["chats"][0]["visitor"] == "here")


def test_a_visitor_who_ends_the_chat_leaves_the_queue(database, ann, waiting):
    missed = counted(database, "chats missed")
    assert waiting.ask(type="end") == {"type": "ended"}
    eventually(lambda: not ann.waiting())
    assert counted(database, "chats missed") == missed + 1


def test_a_full_queue_leads_to_a_ticket(site, waiting, monkeypatch):
    monkeypatch.setattr(queue, "LONGEST_QUEUE", 1)
    assert Guest(site).say(PERSON)["reply"].endswith(sentences.CONTACT_QUESTION)


def test_the_figures_count_a_chat_once(site, database, ann, bob):
    names = ("chats queued", "chats taken", "seconds waited")
    before = [counted(database, name) for name in names]
    guest = Guest(site)
    guest.say(PERSON)
    guest.say(PERSON)
    ann.do("pass", ann.take(), to="bob").raise_for_status()
    queued, taken, waited = (counted(database, name) - then for name, then in zip(names, before, strict=True))
    assert (queued, taken) == (1, 1) and waited > 0


def test_a_pack_with_its_own_words_for_a_person_and_no_tickets(tmp_path):
    pack = shutil.copytree(PACK, tmp_path / "pack")
    (pack / "facts.yaml").write_text("take_tickets: no\n")
    (pack / "destinations/human.yaml").write_text("examples: [talk to a librarian]\nanswers: Ring the bell.\n")
    with threaded_site(Runtime(pack, store=f"sqlite:///{tmp_path}/store.db")) as site:
        ann, guest = Clerk(site.url, site.service.bot.database, "ann"), Guest(site)
        assert sentences.QUEUED in guest.say("talk to a librarian")["reply"]
        ann.switch(False)
        assert guest.hears(sentences.NOBODY_LEFT)["text"] == f"{sentences.NOBODY_LEFT} Ring the bell."
        assert guest.say("talk to a librarian")["reply"] == "Ring the bell."
