"""Which message a rejection is put down to. The turns are made by hand, so no model's opinion counts."""

import pytest

from tests.training.authoring import rehearsal, starter
from threadline.engine.types.knowledge import Button
from threadline.engine.types.turn import RankedDestination, Turn
from threadline.training.dialogues import Dialogue, LoggedTurn
from threadline.training.replay.run import Replayed, ReplayedTurn
from threadline.training.review.flagged import Target, find_flagged
from threadline.training.review.groups import suggestions
from threadline.training.review.settled import Settled, fingerprint

ASKED, SAID = "do the rooms have a projector", "The meeting rooms are on the first floor."


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    return rehearsal(starter(tmp_path_factory.mktemp("pack")))()[0]


def turn(text, action="answer", basis="ranking", reply=SAID, buttons=()):
    destination = "oos" if action == "decline" else "desk/rooms"
    ranking = (RankedDestination("desk/rooms", "Meeting rooms", 0.9, 0.9),)
    record = {"buttons": buttons, "ranking": ranking, "reply_confidence": 0.9, "basis": basis}
    return Turn(text, reply, action, destination, 0.9, None, "YESNO", **record)


def flag(agent, *turns, taught=False, then_said=None):
    logged = [LoggedTurn(role="user", text=one.text) for one in turns]
    replies = [LoggedTurn(role="bot", text=then_said)] if then_said else []
    dialogue = Dialogue(turns=[logged[0], *replies, *logged[1:]])
    played = Replayed("d", list(map(ReplayedTurn, logged, turns)))
    return find_flagged(agent, [dialogue], [played], Settled(frozenset([fingerprint(ASKED)] * taught)))


def summary(flagged):
    return [(one.text, *one.reasons, one.reply) for one in flagged]


def test_a_rejection_flags_the_earlier_question_with_its_reply(agent):
    assert flag(agent, turn(ASKED)) == []
    rejections = [turn("that's wrong", "clarify", "recovery"), turn("no, wrong again", "decline", "recovery")]
    assert summary(flag(agent, turn(ASKED), *rejections)) == [(ASKED, "reply rejected", SAID)]


def test_a_picked_reply_that_is_rejected_flags_the_question_and_not_the_pick(agent):
    turns = turn(ASKED, "clarify", reply="Which?"), turn("first", basis="pick"), turn("no good", "decline", "recovery")
    assert summary(flag(agent, *turns)) == [(ASKED, "reply rejected", SAID)]


def test_none_of_these_flags_the_question(agent):
    turns = turn(ASKED, "clarify"), turn("None of these", "decline", "pick")
    assert summary(flag(agent, *turns)) == [(ASKED, "none of these", "")]


def test_an_example_is_flagged_only_while_it_gets_the_reply_that_was_rejected(agent):
    turns = turn(ASKED), turn("that's wrong", "decline", "recovery")
    assert flag(agent, *turns, taught=True, then_said="We are open until five.") == []
    assert len(flag(agent, *turns, taught=True, then_said=SAID)) == 1


def test_the_answer_that_the_user_picked_is_suggested_first(agent):
    ids = [answer.id for answer in agent.destinations["desk/rooms"].answers]
    buttons = tuple(Button("A choice", f"/desk/rooms#{id}") for id in ids[:3])
    flagged = flag(agent, turn(ASKED, "clarify", buttons=buttons), turn(buttons[2].payload, basis="pick"))
    assert suggestions(flagged)[0] == Target("desk/rooms", ids[2])
