"""The three outcomes, and recovery, on an FAQ with one wording a question. The boatyard is made up."""

from dataclasses import replace

import pytest

from tests.engine.conversation.talk import Talk
from threadline.engine.types.knowledge import ANY, Answer, Destination
from threadline.training.cache import build_agent

STEPS = """To winterise an outboard engine:
1. Flush it with fresh water for ten minutes, until the stream from the tell-tale runs clear.
2. Add stabiliser to the fuel and let the engine idle, so that it reaches the carburettor.
3. Spray fogging oil into each cylinder through the spark plug hole, and turn the flywheel by hand.
4. Drain the gear oil, look for water in it, and fill the gearcase again from the bottom.
5. Store the engine upright, somewhere dry, with the propeller taken off and the shaft greased."""
FAQ = {
    "Can I rent a berth?": "Berths are let by the season, from April to October. The deposit for a berth is $300.",
    "Can I rent a kayak rack?": "Racks are in the shed by the slipway. The deposit for a rack is $40.",
    "How do I winterise my engine?": STEPS,
    "Where can I buy fuel?": "The fuel dock is at the end of pontoon C. It sells diesel and petrol from 8 am to 5 pm.",
    "Are there showers?": "Showers are behind the harbour office. They take tokens, which the office sells.",
    "How do I get onto the pontoons?": "The pontoon gates open with a key fob, which the harbour office issues.",
    "I lost my key fob. What do I do?": "Tell the harbour office, which will cancel the fob. A new one costs $15.",
    "Can I bring my dog?": "Dogs are welcome on the pontoons if they are kept on a lead.",
    "Where do I park my car?": "The car park is beside the slipway, and is free for berth holders.",
    "Can you lift my boat out?": "Our crane lifts boats of up to 12 tonnes. Book it a week ahead.",
}


def bot_of(agent, destinations):
    common = [d for d in agent.knowledge.destinations.values() if d.pack == "common"]
    joined = {d.id: d for d in (*destinations, *common)}
    return build_agent(replace(agent.knowledge, destinations=joined, out_of_scope=(), contact="Call 555-0142."))


@pytest.fixture(scope="module")
def boatyard(agent):
    entries = [Destination(f"yard/e{i}", q, (q,), (Answer(ANY, text),)) for i, (q, text) in enumerate(FAQ.items())]
    unfilled = Answer(ANY, "I don't have that information yet.", unfilled=True)
    question = "What is the wifi password?"
    return bot_of(agent, [*entries, Destination("yard/wifi", question, (question,), (unfilled,))])


@pytest.fixture
def ask(boatyard):
    return Talk(boatyard)


def test_every_question_of_the_faq_gets_its_answer_whatever_came_before(ask):
    for question, answer in FAQ.items():
        turn = ask(question.upper().rstrip("?"))
        assert (turn.action, turn.reply, turn.basis) == ("answer", answer, "example")


def test_every_example_of_the_built_in_packs_is_known_for_its_own_answer(agent):
    from threadline.engine.classifiers.reply_index import example_key

    for label, destination in agent.destinations.items():
        for position, answer in enumerate(destination.answers if destination.pack != "common" else ()):
            for example in answer.examples:
                assert (agent.router.position[label], position) in agent.model.replies.authored(example_key(example))


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        (["i need somewhere to keep my kayak", "how much is the deposit"], "$40"),
        (["is there a berth i could rent for the summer", "how much is the deposit"], "$300"),
        (["do i need a fob for the gates", "what if i lose it"], "cancel the fob"),
        (["do you have showers", "do you sell diesel"], "pontoon C"),
        (["Can I bring my dog?", "whats the heaviest boat your crane can take"], "12 tonnes"),
    ],
)
def test_a_follow_up_finds_its_entry_and_a_new_question_leaves_the_topic(ask, messages, says):
    turn = ask(*messages)
    assert turn.action == "answer"
    assert says in turn.reply


def test_a_list_of_steps_is_given_whole_also_to_a_follow_up(ask):
    assert ask("getting my outboard ready for winter").reply == STEPS
    assert STEPS in ask("and when does the fogging oil go in").reply


@pytest.mark.parametrize(
    "messages",
    [
        ["do you give sailing lessons"],
        ["is there a restaurant at the harbour"],
        ["Are there showers?", "is there a sauna too"],
    ],
)
def test_a_near_miss_is_not_answered(ask, messages):
    turn = ask(*messages)
    assert turn.action in ("decline", "clarify")
    assert turn.reply_confidence < 0.5


@pytest.mark.parametrize("text", ["when is the shop least busy", "When is your shop the least busy?"])
def test_a_question_that_its_author_lists_as_unanswered_is_declined_on_its_subject(say, text):
    turn = say(text)
    assert (turn.action, turn.subject) == ("decline", "telecom/stores")


def test_a_decline_names_its_subject_and_offers_a_person(say):
    turn = say("can I print here", "is the printer paper recycled")
    assert (turn.action, turn.destination, turn.subject) == ("decline", "oos", "library/printing")
    assert say.agent.title("library/printing") in turn.reply
    assert [button.payload for button in turn.buttons] == ["/common/human"]
    assert "$0.10" in say("how much is it per page").reply


@pytest.fixture
def careful(boatyard):
    return Talk(replace(boatyard, knowledge=replace(boatyard.knowledge, caution="high")))


def test_when_unsure_it_says_so_and_names_its_choices_by_their_questions(careful):
    turn = careful("how much is the deposit")
    assert turn.action == "clarify"
    assert "not sure" in turn.reply
    *choices, none = turn.buttons
    assert {choice.title for choice in choices} <= set(FAQ)
    assert none.title == "None of these"
    assert careful(choices[0].payload).reply == FAQ[choices[0].title]


def test_none_of_these_leads_to_a_person(careful):
    turn = careful(careful("how much is the deposit").buttons[-1].payload)
    assert turn.action == "decline"
    assert "555-0142" in turn.reply


@pytest.mark.parametrize("text", ["What is the wifi password?", "whats the password for your wifi"])
def test_an_unfilled_fact_is_a_decline(ask, text):
    turn = ask(text)
    assert (turn.action, turn.subject) == ("decline", "yard/wifi")
    assert "555-0142" in turn.reply


@pytest.mark.parametrize(
    "text",
    ["Wo kann ich mein Auto parken?", "¿Dónde puedo comprar combustible para el barco?",
     "Est-ce que les chiens sont admis ?", "Где можно купить топливо?", "有淋浴吗",
     "Posso noleggiare un posto barca?", "Waar kan ik diesel kopen?"],
)  # fmt: skip
def test_another_language_is_told_that_the_bot_reads_english(ask, text):
    turn = ask(text)
    assert turn.action == "decline"
    assert "English" in turn.reply


@pytest.mark.parametrize("complaint", ["that's wrong", "no, thats not what i was asking", "This doesn't answer it."])
def test_a_rejected_reply_is_not_given_again(ask, complaint):
    given = ask("how do i get a key fob").reply
    turn = ask(complaint)
    assert (turn.basis, turn.action in ("clarify", "decline")) == ("recovery", True)
    assert given not in turn.reply
    assert all(FAQ.get(button.title) != given for button in turn.buttons)
    assert given not in ask("how can i get hold of a key fob").reply


def test_a_reworded_question_does_not_get_the_same_reply(ask):
    given = ask("where can i leave my car").reply
    turn = ask("where am i supposed to park the car")
    assert turn.basis == "recovery"
    assert given not in turn.reply
    assert turn.buttons


@pytest.mark.parametrize(
    ("first", "second", "says"),
    [
        ("where can i buy diesel", "where can i buy petrol", "petrol"),
        ("can i rent a berth in april", "can i rent a berth in october", "October"),
    ],
)
def test_the_same_question_of_another_thing_in_the_answer_is_no_rewording(ask, first, second, says):
    assert says in ask(first).reply
    turn = ask(second)
    assert (turn.action, turn.basis) == ("answer", "ranking")
    assert says in turn.reply


def test_the_very_same_question_gets_the_same_reply(ask):
    assert ask("where can i leave my car").reply == ask("where can i leave my car").reply


def test_a_complaint_with_nothing_before_it_is_met_politely(ask):
    assert "Sorry" in ask("that's wrong").reply


def test_more_caution_gives_fewer_outright_answers(boatyard):
    messages = ["deposit", "fob", "is parking free", "when is the office open", "can my boat stay over winter",
                "is the crane free tomorrow", "petrol price", "tokens",
                "can i bring my cat", "where is the slipway"]  # fmt: skip

    def answered(caution):
        agent = replace(boatyard, knowledge=replace(boatyard.knowledge, caution=caution))
        return {text for text in messages if Talk(agent)(text).action == "answer"}

    assert answered("high") <= answered("normal") <= answered("low")
    assert answered("high") < answered("low")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("I left my laptop charger on the second floor", "Lost property is kept"),
        ("I left my laptop at home", "To borrow equipment"),
        ("I lost the laptop I borrowed", "damaged or missing"),
    ],
)
def test_a_thing_left_behind_is_told_from_one_that_the_library_lends(agent, text, says):
    assert says in Talk(agent)(text).reply
