import json
from dataclasses import asdict

import pytest

from threadline.engine.types.state import FADE_SECONDS


def test_a_conversation_with_follow_ups(say):
    turn = say("can I print here")
    assert (turn.destination, turn.shift) == ("library/printing", None)
    assert "send your file" in turn.reply

    turn = say("how much?")
    assert (turn.destination, turn.shift, turn.answer_type) == ("library/printing", False, "MONEY")
    assert "$0.10" in turn.reply
    assert "send your file" not in turn.reply
    assert turn.inherited == ("destination",)

    turn = say("and scanning?")
    assert (turn.destination, turn.answer_type, turn.inherited) == ("library/scanning", "MONEY", ("answer_type",))
    assert "free" in turn.reply

    turn = say("thanks")
    assert (turn.destination, turn.shift) == ("common/thanks", None)

    turn = say("where is it")
    assert (turn.destination, turn.answer_type) == ("library/scanning", "LOCATION")
    assert "ground floor" in turn.reply

    turn = say("will my phone work in Mexico")
    assert (turn.destination, turn.shift) == ("telecom/roaming", True)

    turn = say("who won the world cup")
    assert (turn.action, turn.destination) == ("decline", "oos")
    assert "I can help with" in turn.reply
    assert "a person" in turn.reply


def test_a_yes_or_no_question_can_want_the_price(say):
    turn = say("how do I photocopy something", "is it free?")
    assert turn.answer_type == "YESNO"
    assert "$0.10" in turn.reply


def test_a_day_alone_asks_for_the_hours_again(say):
    turn = say("what time do you close on Friday", "and Saturday?")
    assert (turn.destination, turn.answer_type) == ("library/hours", "DATE")


@pytest.mark.parametrize(
    ("before", "terse", "destination"),
    [
        ("is there a fee for paper bills", "I have no signal", "telecom/phone-trouble"),
        ("where do I find the printers", "and the toilets?", "library/facilities"),
        ("can I book a study room", "parking?", "library/directions"),
    ],
)
def test_a_short_message_can_open_a_subject(say, before, terse, destination):
    turn = say(before, terse)
    assert (turn.action, turn.destination) == ("answer", destination)


def test_an_earlier_topic_can_be_returned_to(say):
    turn = say("can I print here", "do you lend laptops", "for how long", "back to printing")
    assert (turn.destination, turn.shift) == ("library/printing", True)
    assert "$0.10" in say("what does it cost").reply


def test_a_declined_subject_takes_its_follow_up_with_it(say):
    assert say("can I print here", "I want to book a flight to Lisbon", "how much would that be").action == "decline"


@pytest.mark.parametrize("noise", ["asdkjh qwlkej", "\N{THUMBS UP SIGN}", "", "hello again"])
def test_noise_leaves_the_topic_in_place(say, noise):
    assert say("can I print here", noise, "how much?").destination == "library/printing"


def test_topics_fade_with_turns(say):
    turn = say("can I print here", "do you lend laptops", "where can I park", "is there a cafe")
    weights = [topic.weight for topic in turn.topics]
    assert [topic.destination for topic in turn.topics][-1] == "library/printing"
    assert weights[0] > weights[1] > weights[2] > 0


def test_a_topic_is_forgotten_after_a_long_silence(say):
    say("can I print here")
    say.now += FADE_SECONDS
    turn = say("how much?")
    assert (turn.action, turn.shift) == ("clarify", None)


def test_the_state_stops_growing(say):
    def size_after(rounds):
        say(*["can I print here", "how much?", "do you lend laptops", "for how long"] * rounds)
        return len(json.dumps(asdict(say.state)))

    assert size_after(10) * 1.05 > size_after(30)


def test_the_state_keeps_no_address_or_number(say):
    say("can I print here, my address is ada.quill@example.org and my phone 555 010 9988")
    kept = json.dumps(asdict(say.state))
    assert "quill" not in kept
    assert "010 9988" not in kept
