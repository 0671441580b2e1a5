"""Context on packs whose authors wrote no dialogues and few examples."""

from dataclasses import replace

import pytest

from tests.engine.conversation.talk import Talk
from threadline.engine.types.knowledge import ANY, Answer, Destination
from threadline.training.cache import build_agent


def entry(name, question, text, **more):
    return Destination(f"own/{name}", question, (question,), (Answer(ANY, text),), **more)


def bot_of(agent, *destinations):
    common = [d for d in agent.knowledge.destinations.values() if d.pack == "common"]
    knowledge = replace(agent.knowledge, destinations={d.id: d for d in (*destinations, *common)}, out_of_scope=())
    return build_agent(knowledge)


@pytest.fixture(scope="module")
def leisure_centre(agent):
    def typed(name, examples, **answers):
        written = tuple(Answer(kind.upper(), text) for kind, text in answers.items())
        return Destination(f"own/{name}", name.capitalize(), examples, written)

    return bot_of(
        agent,
        typed("swimming", ("can I swim here", "is there a pool", "lane swimming"), instruction="Just turn up and swim.",
              money="A swim costs $4.", location="The pool is in the east wing."),
        typed("sauna", ("do you have a sauna", "steam room", "I'd like to use the sauna"),
              instruction="Book the sauna at reception.", money="The sauna costs $7."),
        typed("hiya", ("hello", "hi", "good morning", "hey there"), chat="Welcome to the leisure centre!"),
    )  # fmt: skip


@pytest.fixture(scope="module")
def faq(agent):
    return bot_of(
        agent,
        entry("bikes", "Can I hire a bike?", "We have city bikes and tandems at the north gate."),
        entry("bike-period", "How long can I keep a hired bike?", "Up to three days."),
        entry("boat-period", "How long is the boat trip?", "About ninety minutes."),
        entry("lockers", "Are there lockers?", "There are lockers for visitors beside the ticket office. "
              "You can use one of them for up to 12 hours. Each one takes a $2 coin, which is not returned."),
        entry("dogs", "Can I bring my dog?", "Dogs are welcome on a lead. Would you like to know about dog sitting?"),
        entry("dog-sitting", "yes please", "Our kennel minds dogs for $5 an hour.", follows=("own/dogs",)),
    )  # fmt: skip


def test_follow_ups_need_no_dialogues(leisure_centre):
    say = Talk(leisure_centre)
    assert say("could I go for a swim", "how much?").reply == "A swim costs $4."
    assert say("and the sauna?").reply == "The sauna costs $7."


def test_a_missing_answer_is_owned_up_to(leisure_centre):
    turn = Talk(leisure_centre)("have you got a sauna", "how hot does it get?")
    assert turn.action in ("decline", "clarify")
    assert turn.subject == "own/sauna"


def test_a_packs_own_greeting_takes_the_place_of_the_common_one(leisure_centre):
    say = Talk(leisure_centre)
    turn = say("is there a pool", "good evening")
    assert (turn.destination, turn.shift) == ("own/hiya", None)
    assert say("how much is it").reply == "A swim costs $4."


def test_a_follow_up_finds_another_entry(faq):
    assert Talk(faq)("do you rent out bicycles", "for how long?").destination == "own/bike-period"


def test_a_follow_up_finds_the_sentence(faq):
    say = Talk(faq)
    assert say("do you have lockers", "for how long?").reply == "You can use one of them for up to 12 hours."
    reply = say("how much?").reply
    assert "Each one takes a $2 coin" in reply
    assert "ticket office" not in reply


def test_one_example_a_destination_still_declines(faq):
    assert Talk(faq)("how do I file my tax return").action == "decline"


def test_a_destination_that_follows_another_is_reached_only_after_it(faq):
    assert Talk(faq)("are dogs allowed", "yes").destination == "own/dog-sitting"
    assert Talk(faq)("are there lockers", "yes please").destination != "own/dog-sitting"
