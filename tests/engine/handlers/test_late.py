"""Messages that were held up on their way."""

from threadline.engine.conversation.late import take_late_turn
from threadline.engine.conversation.turn import take_turn
from threadline.engine.language.english import sentences
from threadline.engine.storage import ledger

AGAIN = f"{sentences.ASKING_AGAIN} Pay $20?"


def say_late(guest, text):
    turn, guest.state = take_late_turn(lambda state: take_turn(guest.agent, state, text, guest.now), guest.state)
    return turn.reply


def test_a_late_yes_is_asked_for_again(guest):
    guest.say("70001111 4821", "pay $20")
    assert say_late(guest, "yes") == say_late(guest, "yes please") == AGAIN
    assert sentences.ASKING_AGAIN not in say_late(guest, "where can I park")
    assert not guest.deeds
    guest.say("yes")
    assert guest.deeds == ["ann paid 20", "receipt"]


def test_a_late_no_refuses(guest):
    guest.say("70001111 4821", "pay $20")
    say_late(guest, "no")
    assert not guest.state.handlers.tasks and not guest.deeds


def test_a_yes_sent_again_after_a_crash_leaves_the_action_to_be_settled(guest):
    guest.say("70001111 4821", "pay $20")
    ledger.begin_action(guest.bot.database, guest.state.handlers.tasks[0].key, guest.now)
    assert say_late(guest, "yes") == AGAIN
    assert guest.say("no") == sentences.MAY_BE_DONE


def test_the_record_tells_when_the_user_has_signed_out(guest):
    for text, signed_out in [("70001111 4821", False), ("log me out", True), ("log me out", False)]:
        guest.say(text)
        assert guest.turn.signed_out is signed_out
