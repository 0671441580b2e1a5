"""Answers are known by ids, so a session and a button outlast an edit that reorders them."""

from dataclasses import replace

import pytest

import threadline
from threadline.engine.conversation.remember import recall
from threadline.engine.conversation.turn import take_turn
from threadline.engine.types.knowledge import Answer, Destination
from threadline.engine.types.state import Choice, Clarification, State
from threadline.knowledge.loader import join, read_packs

HEAD = "title: Boat hire\nexamples: [can I hire a boat, rowing boats]\nanswers:\n"
PRICE = "  money: A boat costs {price} an hour.\n"
PLACE = "  location: The boats are at {jetty}.\n"
FORM = """  instruction:
    text: A boat for {people} is waiting.
    examples: [I want to book a boat]
    details:
      people: {ask: "For how many?", kind: number}
"""


def write(folder, answers, price="$9"):
    (folder / "destinations").mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text("name: lake\ntitle: The lake\n")
    (folder / "facts.yaml").write_text(f"price: {price}\njetty: ''\n")
    (folder / "destinations/boats.yaml").write_text(HEAD + "".join(answers))
    return folder


def answers_of(folder):
    return {answer.type: answer for answer in join(read_packs([folder])).destinations["lake/boats"].answers}


def test_an_id_outlasts_reordering_and_a_change_of_fact(tmp_path):
    before = answers_of(write(tmp_path / "a", [PRICE, PLACE, FORM]))
    after = answers_of(write(tmp_path / "b", [FORM, PLACE, PRICE], price="$11"))
    assert {kind: a.id for kind, a in before.items()} == {kind: a.id for kind, a in after.items()}
    assert {kind for kind, answer in before.items() if answer.unfilled} == {"LOCATION"}


def test_answers_that_are_alike_have_ids_of_their_own():
    alike = (Answer("ANY", "Same."), Answer("ANY", "Same."), *(Answer("ANY", t, handler="h") for t in "ab"))
    forwards, backwards = Destination("p/d", "D", (), alike), Destination("p/d", "D", (), alike[::-1])
    assert len({answer.id for answer in forwards.answers}) == 4
    assert forwards.answers[3].id == backwards.answers[0].id


def test_a_form_goes_on_after_its_answer_has_moved(tmp_path):
    bot = threadline.load(write(tmp_path / "lake", [PRICE, FORM]))
    session = bot.session()
    assert session.say("I want to book a boat").action == "ask"
    write(tmp_path / "lake", [FORM, PRICE])
    bot.reload()
    assert session.say("3").reply == "A boat for 3 is waiting."


@pytest.fixture
def printing(agent):
    return agent.destinations["library/printing"]


def test_a_button_gives_the_answer_that_it_names(say, printing):
    for answer in printing.answers[:3]:
        turn = say(f"/library/printing#{answer.id}")
        assert (turn.reply, turn.basis, turn.subject) == (answer.text, "pick", "library/printing")
    assert say("/library/printing#00000000").destination == "library/printing"


def test_a_choice_of_an_answer_is_picked_by_number_or_title(agent, printing):
    replies = tuple(Choice(printing.id, printing.answers[i].id, title) for i, title in ((1, "Alpha"), (2, "Omega")))
    asked = Clarification((printing.id,) * 2, "tell me about printing", "INSTRUCTION", False, 0, replies=replies)
    for text in ("2", "omega"):
        turn, _ = take_turn(agent, State(clarification=asked), text, 10)
        assert turn.reply == printing.answers[2].text


def test_the_topic_follows_its_answer_when_that_moves(say, agent, printing):
    say(f"/library/printing#{printing.answers[1].id}")
    turned = {**agent.knowledge.destinations, printing.id: replace(printing, answers=printing.answers[::-1])}
    edited = replace(agent, knowledge=replace(agent.knowledge, destinations=turned))
    assert recall(edited, say.state, say.now).topics[0].answer == len(printing.answers) - 2


def test_the_record_tells_the_subject_and_the_confidence_in_the_reply(say):
    turn = say("how much does printing cost")
    assert (turn.subject, turn.basis) == ("library/printing", "ranking")
    assert 0.3 < turn.reply_confidence <= turn.confidence
    say.state = State()
    turn = say("who painted the Sistine Chapel")
    assert turn.subject == "oos" and turn.reply_confidence < 0.3
