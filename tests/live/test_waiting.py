"""Which of a waiting visitor's messages are about the wait."""

import pytest

from threadline.engine.channels.web.live import waiting
from threadline.engine.types.state import State

ABOUT_THE_WAIT = [
    "How long is the wait?",
    "how much longer do I have to wait",
    "when will someone answer?",
    "Hello? Is anyone there?",
    "is anyone coming",
    "where am I in the queue",
    "how many people are ahead of me",
    "still waiting...",
    "my e-mail is kim@example.org",
    "call me on 555 010 0199",
]
LEAVING = ["take me out of the queue", "I don't want to wait any longer", "could I just leave a message instead"]
FOR_THE_BOT = [
    "how long is the wait for a study room",
    "where am I in the queue for Middlemarch",
    "how long can I keep a book",
    "is anyone there on Sundays",
    "can I leave my bag",
    "I can't wait for my hold to arrive",
    "change my address to kim@example.org",
    "email",
    "21000000000001",
]


@pytest.mark.parametrize("text", ABOUT_THE_WAIT + LEAVING + FOR_THE_BOT)
def test_only_a_whole_message_about_the_wait_is_kept_from_the_bot(text):
    assert waiting.asks_after_staff(State(), text, just_queued=True) == (text in ABOUT_THE_WAIT)
    assert waiting.leaves(State(), text) == (text in LEAVING)
