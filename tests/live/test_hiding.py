"""What is taken out of a visitor's live message, given what staff have just asked."""

import pytest

from threadline.engine.live.hiding import from_visitor
from threadline.engine.live.log import LiveMessage


@pytest.mark.parametrize(
    ("asked", "typed", "kept"),
    [
        ("How can I help?", "4821", "[hidden]"),
        ("How can I help?", "my visa is 4111 1111 1111 1111", "my visa is [hidden]"),
        ("How can I help?", "have you got 1984 by Orwell", "have you got 1984 by Orwell"),
        ("What is your PIN?", "oh I think it was 4821 or so", "oh I think it was [hidden] or so"),
        ("Which password did you try?", "hunter2", "[hidden]"),
        ("Never give anyone your PIN.", "ok, can I come at 10:30", "ok, can I come at 10:30"),
        ("Which number can I call you on?", "2025550143", "2025550143"),
        ("Which number can I call you on?", "4821", "[hidden]"),
    ],
)
def test_secrets_go_and_the_rest_stays(asked, typed, kept):
    earlier = [LiveMessage(1, "key", 1, 0.0, "staff", "Ann", asked, None)]
    assert from_visitor(typed, [], earlier, signing_in=False) == kept
