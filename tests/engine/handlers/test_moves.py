"""What a message does while a handler's question waits, and what it rules out."""

from datetime import date

import pytest

from threadline.engine.language.english.negation import Wishes, exceptions
from threadline.engine.types.tasks import Option

ASKED = "book a table for two on Friday"
CONFIRMATION = "Book a table for 2 on Friday?"


@pytest.mark.parametrize(
    "question", ["is the pool open on Sunday?", "does parking cost more on Monday?", "what happens if 6 of us turn up?"]
)
def test_a_question_changes_nothing_that_is_pending(guest, question):
    guest.say(ASKED, question)
    assert guest.say("continue").endswith(CONFIRMATION)
    guest.say("yes")
    assert guest.deeds == ["table 2 Friday", "receipt"]


@pytest.mark.parametrize(
    "words",
    ["I'm on nights on Friday, could we come Monday?", "Friday's no good, Monday", "swap Friday for Monday",
     "Monday rather than Friday"],
)  # fmt: skip
def test_an_obstacle_is_never_the_value(guest, words):
    reply = guest.say(ASKED, words)
    assert reply.startswith("Changed to Monday") and reply.endswith("Book a table for 2 on Monday?")


@pytest.mark.parametrize("words", ["Monday or Tuesday", "I can't come on Friday", "hmm, that isn't quite what I need"])
def test_a_confirmation_that_was_objected_to_is_not_put_again(guest, words):
    assert CONFIRMATION not in guest.say(ASKED, words)
    assert CONFIRMATION not in guest.say("where can I park") + guest.say("yes")
    assert guest.deeds == []


def test_the_user_can_go_on_as_before(guest):
    guest.say(ASKED, "Monday or Tuesday")
    assert guest.say(guest.turn.buttons[0].payload) == CONFIRMATION


def test_a_correction_during_a_sign_in_is_kept(guest):
    assert guest.say("pay $20", "sorry, make that $35", "70001111 4821").endswith("Pay $35?")


def test_an_option_that_is_ruled_out_is_not_taken(guest):
    assert "Which?" in guest.say("/order", "not the facial")
    assert guest.say("all of them except the massage and the facial") == "Order Zorvex wrap?"


def test_forbidding_starts_nothing(guest):
    assert guest.say("please don't book a table") == "All right, I have changed nothing."


@pytest.mark.parametrize("words", ["no thanks", "I would prefer not to tell you", "cancle", "abort", "I don't want to"])
def test_a_refusal_is_no_name_and_no_emergency(guest, words):
    assert "e-mail" not in guest.say("subscribe to the newsletter", words)
    assert guest.turn.destination == "hotel/newsletter"


def test_figures_in_a_form_are_no_emergency_and_a_cry_for_help_is(guest):
    assert guest.say("book a table", "9119").endswith("Which day?")
    guest.say("my friend has collapsed and is not breathing")
    assert guest.turn.destination == "common/emergency"


def test_a_request_is_never_dropped_in_silence(guest):
    assert "dropped your earlier request" in guest.say(
        "book a table", "where can I park", "pool hours", "is there a car park"
    )


def test_a_thumbs_up_is_a_yes(guest):
    assert guest.say(ASKED, "\N{THUMBS UP SIGN}") == "Booked."


def test_three_questions_are_all_answered(guest):
    reply = guest.say("When is the pool open? Where can I park? What spa treatments are there?")
    assert all(words in reply for words in ("7 am", "garage", "Facial"))


def test_a_question_with_no_answer_is_named(guest):
    reply = guest.say("when is the pool open, who painted the Sistine Chapel and where can I park")
    assert all(words in reply for words in ("7 am", '"who painted the Sistine Chapel"', "garage"))


def test_too_many_questions_are_said_to_be(guest):
    assert "send the rest again" in guest.say("where can I park? when is the pool open? " * 3)
    rambling = f"where can I park{' with my very big old car' * 15}? "
    assert "send the rest again" in guest.say(rambling * 3)
    assert "send the rest again" not in guest.say(f"{rambling}when is the pool open? where can I park?")


def test_a_ticket_is_corrected_and_asked_about(guest):
    guest.say("I want to talk to a human", "ann@exmaple.org")
    assert guest.say("oops, I mistyped that, it's ann@example.org").endswith(
        "ticket 1. They will reach you at ann@example.org."
    )
    assert "ticket 1, and they will reach you at ann@example.org" in guest.say("how soon will somebody reply?")


def test_goodbye_signs_out(guest):
    assert "signed out" in guest.say("70001111 4821", "goodbye")
    assert guest.state.handlers.accounts == {}


@pytest.mark.parametrize(
    ("text", "ids"),
    [("all except Kim, Emma and Walden", "d"), ("Kim, not Emma", "a"), ("anything but Kim", ""),
     ("Not for Sale", "d"), ("Emma instead of Not for Sale please", "b"), ("all but the blue one", "")],
)  # fmt: skip
def test_exceptions(text, ids):
    options = [Option(*pair) for pair in zip("abcd", ["Kim", "Emma", "Walden", "Not for Sale"], strict=True)]
    meant, _ = Wishes.without(text, exceptions(text)).refer(options, None, date(2030, 1, 1), asked=True)
    assert "".join(option.id for option in meant) == ids
