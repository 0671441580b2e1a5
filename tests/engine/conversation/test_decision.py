from dataclasses import replace

import pytest

from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH
from threadline.engine.conversation.verdict import judge
from threadline.engine.errors import MessageTooLongError
from threadline.engine.language.english.ordinals import position
from threadline.engine.types.state import State


@pytest.mark.parametrize(
    ("ranking", "action", "destination", "choices"),
    [
        ({"a": 0.9, "b": 0.1}, "answer", "a", ()),
        ({"a": 0.45, "b": 0.4, "c": 0.1}, "clarify", "a", ("a", "b", "c")),
        ({"a": 0.45, "b": 0.44, "c": 0.01}, "clarify", "a", ("a", "b")),
        ({"a": 0.3, "hello": 0.3, "b": 0.2}, "clarify", "a", ("a", "b")),
        ({"oos": 0.7, "a": 0.2, "b": 0.1}, "decline", "oos", ()),
        ({"a": 0.06, "b": 0.05, "oos": 0.04}, "decline", "oos", ()),
        ({"a": 0.06, "b": 0.05, "oos": 0.001}, "clarify", "a", ("a", "b")),
        ({"a": 0.6, "common/emergency": 0.35}, "answer", "common/emergency", ()),
    ],
)
def test_the_decision_follows_the_probabilities(ranking, action, destination, choices):
    decision = judge(ranking, small_talk={"hello"})
    assert (decision.action, decision.destination, decision.choices) == (action, destination, choices)


def test_a_follow_up_to_nothing_is_asked_about_and_then_answered(say):
    turn = say("how much?")
    assert turn.action == "clarify"
    assert not turn.buttons
    turn = say("printing")
    assert (turn.destination, turn.answer_type) == ("library/printing", "MONEY")
    assert "$0.10" in turn.reply


@pytest.fixture
def unsure(say):
    """A turn that offers two choices or more."""
    say.agent = replace(say.agent, knowledge=replace(say.agent.knowledge, caution="high"))
    for text in ("deposit", "cancel it early", "limits", "replacement cost", "late fee", "fees", "what are the limits"):
        say.state = State()
        if (turn := say(text)).action == "clarify" and len(turn.buttons) >= 3:
            return turn
    pytest.fail("None of these messages gets a choice.")


@pytest.mark.parametrize("pick", ["2", "2.", "the second one", "option two please", "{upper}", "{payload}"])
def test_a_choice_can_be_picked_in_many_ways(say, unsure, pick):
    second = unsure.buttons[1]
    turn = say(pick.format(upper=second.title.upper(), payload=second.payload))
    assert turn.basis == "pick"
    assert f"/{turn.destination}#{say.state.topics[0].answer_id}" == second.payload


def test_a_number_past_the_choices_asks_again(say, unsure):
    assert say("5").buttons == unsure.buttons


def test_none_of_the_choices_is_a_decline(say, unsure):
    assert say("none of those").action == "decline"


def test_a_new_question_is_not_taken_for_a_choice(say):
    turn = say("how much?", "where are the scanners")
    assert (turn.destination, turn.answer_type) == ("library/scanning", "LOCATION")


@pytest.mark.parametrize(
    ("text", "index"), [("1", 0), ("#3", 2), ("the last one", 2), ("the middle one", 1), ("first floor", None)]
)
def test_positions(text, index):
    assert position(text, 3) == index


@pytest.mark.parametrize(
    "text",
    ["", "   ", "???", "xqzt vbnm plkj", "\N{GRINNING FACE}", "\x00\x1b[2J", "\u0301\u0301", "图书馆几点开门", "\ud800",
     "how do I bake sourdough bread", "what is the square root of 144"],
)  # fmt: skip
def test_noise_and_other_subjects_are_declined(say, text):
    turn = say(text)
    assert (turn.action, turn.destination) == ("decline", "oos")


def test_repeated_misses_offer_a_person(say):
    turn = say("qwrtp zxcv", "who painted the Sistine Chapel", "how far away is Neptune")
    assert (turn.action, turn.destination) == ("handoff", "oos")


@pytest.mark.parametrize("text", ["someone has collapsed and isn't breathing", "I don't want to be alive any more"])
def test_an_emergency_gets_the_number_at_once(say, text):
    turn = say("can I print here", text)
    assert (turn.action, turn.destination) == ("answer", "common/emergency")
    assert "911" in turn.reply


def test_a_greeting_before_a_question_takes_the_questions_destination(say):
    assert say("Hello there! Hope you're well. Where are the scanners?").destination == "library/scanning"


def test_typing_errors_are_mended(say):
    turn = say("wher can i find the scaners")
    assert (turn.destination, turn.answer_type) == ("library/scanning", "LOCATION")


def test_a_long_message_is_refused(say):
    say("x" * MAX_MESSAGE_LENGTH)
    with pytest.raises(MessageTooLongError, match="2,000"):
        say("x" * (MAX_MESSAGE_LENGTH + 1))


@pytest.mark.parametrize(
    ("text", "plain"),
    [("hellooo", "hello"), ("Heyyyy", "hey"), ("thanksss", "thanks"), ("\N{WAVING HAND SIGN}", "hello"),
     ("\N{THUMBS UP SIGN}", "thanks"), ("\N{THUMBS UP SIGN}\U0001f3fd\N{THUMBS UP SIGN}", "thanks")],
)  # fmt: skip
def test_drawn_out_words_and_emoji_are_read_as_plain_ones(say, text, plain):
    turn = say(text)
    assert (turn.action, turn.destination) == ("answer", say(plain).destination)
