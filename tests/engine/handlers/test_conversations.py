import re

import pytest

import threadline
from tests.support import ROOT


def test_the_manuals_example(tmp_path):
    manual = (ROOT / "docs/handlers.md").read_text()
    code, destination, talk = (
        re.search(rf"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("python", "yaml", "text")
    )
    (tmp_path / "destinations").mkdir()
    for name, text in {"pack.yaml": "name: rooms", "handlers.py": code, "destinations/rooms.yaml": destination}.items():
        (tmp_path / name).write_text(text)
    session, lines = threadline.load(tmp_path).session(), talk.splitlines()
    assert [session.say(line.removeprefix("> ")).reply for line in lines[::2]] == lines[1::2]


def test_details_come_from_the_request_and_from_other_answers(guest):
    assert guest.say("book a table for two on Friday") == "Book a table for 2 on Friday?"
    assert guest.say("no", "book a table", "Monday, for 3") == "Book a table for 3 on Monday?"
    assert (guest.turn.action, guest.turn.destination, guest.turn.shift) == ("ask", "hotel/table", False)
    assert guest.deeds == []
    assert guest.say("yes please") == "Booked."
    assert guest.deeds == ["table 3 Monday", "receipt"]
    assert guest.say("book a table") == "Which day?"


@pytest.mark.parametrize("words", ["never mind", "stop", "Cancel that, thanks", "no", "I've changed my mind"])
def test_cancelling(guest, words):
    for opening in ("book a table", "book a table for two on Friday"):
        assert guest.say(opening, words).startswith("OK")
        guest.say("yes")
    assert guest.deeds == []


@pytest.mark.parametrize(
    "words", ["no, Tuesday", "Tuesday", "yes but on Tuesday", "Tuesday, not Friday", "no, can we do Tuesday?"]
)
def test_a_correction_is_confirmed_afresh(guest, words):
    reply = guest.say("book a table for two on Friday", words)
    assert re.fullmatch(r"Changed to Tuesday \d+ \w+\. Book a table for 2 on Tuesday\?", reply)
    assert guest.deeds == []


@pytest.mark.parametrize("words", ["yes if it is by the window", "yes?", "thanks", "maybe", "don't book it"])
def test_only_a_plain_yes_confirms(guest, words):
    guest.say("book a table for two on Friday", words)
    assert guest.deeds == []


def test_a_digression_is_answered_and_not_swallowed(guest):
    reply = guest.say("book a table", "is the pool open on Sunday?")
    assert reply.startswith("The pool is open") and reply.endswith("Which day?")
    assert guest.turn.destination == "hotel/pool"
    assert guest.say("what is the weather tomorrow").endswith("Which day?")
    assert guest.say("Monday") == guest.say("say that again") == "For how many?"
    guest.say("2", "where can I park", "ok")
    assert guest.deeds == []


def test_an_ignored_question_lapses(guest):
    assert "Which day?" not in guest.say("book a table", "where can I park", "pool hours", "is there a car park")


def test_references_cross_destinations(guest):
    guest.say("list the spa treatments")
    assert guest.say("order the second one") == "Order Facial?"
    assert "focus" in guest.turn.inherited
    assert guest.say("no, the first one") == "Changed to Hot stone massage. Order Hot stone massage?"
    assert guest.say("no", "order the cheaper one") == "Order Facial?"
    assert guest.say("no", "order them all") == "Order Hot stone massage, Facial, Zorvex wrap?"
    assert guest.say("no", "zorvex") == "Zorvex wrap costs $60."
    assert guest.say("order it") == "Order Zorvex wrap?"


def test_a_handler_that_passes_gives_the_written_answer(guest):
    assert guest.say("list the spa treatments that are closed") == "Ask at the spa."


def test_a_form(guest):
    assert guest.say("subscribe to the newsletter", "where can I park?").endswith("What is your name?")
    reply = guest.say("my name is Sam {email}", "it's sam@example.org", "2")
    assert reply == "Thank you, Sam {email}. We will write to sam@example.org monthly."
    assert guest.say("no, weekly").endswith("weekly.")


def test_steps_in_a_loop(guest):
    assert guest.say("the tv is broken") == "Let's look at it. Is the plug in?"
    assert guest.say("it's plugged in") == "Is the light green?"
    assert guest.say("it is not green") == "That is the fault."
    assert guest.say("the tv is broken", "yes", "yes") == "Shall I tell a porter?"
    assert guest.say("where can I park") == "The garage is under the hotel."


def test_two_requests(guest):
    reply = guest.say("when is the pool open and where can I park")
    assert reply == "The pool is open from 7 am to 9 pm.\n\nThe garage is under the hotel."
    assert guest.say("book a table and show my balance") == "I'll take those one at a time.\n\nWhich day?"
    assert "guest number" in guest.say("Friday", "2", "yes")
    assert guest.say("70002222 9035").endswith("The bill of bob is $120.")
    reply = guest.say("book a table", "never mind, where can I park")
    assert reply == "OK, I've dropped that.\n\nThe garage is under the hotel."


def test_a_payload_fills_details_and_confirms_nothing(guest):
    payload = '/table{"day": "Friday", "people": 2, "confirmation": "yes"}'
    assert guest.say(payload) == guest.say(payload) == "Book a table for 2 on Friday?"
    assert guest.deeds == []
    assert guest.say("/table{not json}") == "Which day?"


def test_a_turn_with_no_handler_opens_no_database(guest, home):
    guest.say("hello", "where can I park", "asdf")
    assert not list(home.glob("data/*.db"))


def test_the_state_is_bounded(guest):
    sizes = []
    for _ in range(12):
        guest.say("book a table", "subscribe to the newsletter", "the tv is broken", "list the spa treatments")
        sizes.append(len(guest.kept[-2]))
    assert sizes[-1] < 1.02 * sizes[6]


@pytest.mark.parametrize("text", ["forget the table", "please cancel the booking", "I don't need a table any more"])
def test_calling_a_request_off_by_name(guest, text):
    assert guest.say("book a table for Friday", text) == "OK, I've dropped that."


def test_ruling_a_detail_out_is_not_calling_off(guest):
    assert "dropped" not in guest.say("book a table for Friday", "I don't want Friday")


def test_a_time_beside_the_day_is_no_other_subject(guest):
    assert guest.say("book a table", "next Tuesday at half past six") == "For how many?"


def test_a_detail_is_reopened_by_the_words_of_its_question(guest):
    assert guest.say("book a table for 2 on Friday", "change how many") == "For how many?"
    assert guest.say("3", "sorry, I don't understand") == "Book a table for 3 on Friday?"


def test_a_stray_question_loses_no_detail(guest):
    guest.say("book a table for Friday", "how does that sound")
    assert guest.say("3") == "Book a table for 3 on Friday?"
