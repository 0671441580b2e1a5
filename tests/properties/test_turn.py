"""The turn, on whatever a user may send."""

import io
import json
import logging
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.channels.terminal.chat import COMMANDS, Chat
from engine.conversation.record import Turn
from engine.storage.records import Memory, dump_memory, dump_turn, load_memory
from knowledge.packs.telecom.builtin.demonstration import SAMPLES
from tests.properties.strategies import DESTINATIONS, messages, seeded
from threadline import MessageTooLongError
from training.dialogues import read_dialogues
from training.replay.run import replay

SIGN_INS = [
    [],
    ["what's my balance", SAMPLES["single"].number, SAMPLES["single"].pin],
    ["what do I have checked out", "21000000000001", "2468"],
]
openings = st.sampled_from(SIGN_INS)
presses = st.integers(0, 3)  # of a button of the last reply


def conversations(steps, most):
    return st.builds(list.__add__, openings, st.lists(steps, min_size=1, max_size=most))


@pytest.fixture(autouse=True)
def _still_clock(monkeypatch):
    """Topics fade, and replies tell the time."""
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)


def check(turn):
    assert isinstance(turn, Turn)
    assert turn.reply.strip()
    assert turn.action in ("answer", "ask", "clarify", "decline", "handoff")
    assert turn.destination in (*DESTINATIONS, "oos")
    assert 0 <= turn.confidence <= 1
    plain = turn.to_dict()
    assert json.loads(json.dumps(plain, allow_nan=False, ensure_ascii=False).encode()) == plain
    assert json.loads(dump_turn(turn))["value"] == plain


@pytest.mark.parametrize("opening", SIGN_INS[1:], ids=["telecom", "library"])
def test_the_openings_sign_in(bot, opening):
    assert "signed in" in list(map(bot.session().say, opening))[-1].reply


@seeded(100)
@given(st.text(st.characters(), max_size=300) | st.builds(str.__mul__, messages, st.integers(1, 100)))
def test_any_text_gives_a_valid_record(bot, caplog, text):
    try:
        check(bot.session().say(text))
    except MessageTooLongError:
        assert len(text) > 100  # Normalising can make 18 characters of one.
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@seeded(60)
@given(conversations(messages | presses, 8))
def test_any_conversation_gives_valid_records_and_a_state_that_can_be_stored(bot, caplog, steps):
    caplog.clear()
    session, buttons = bot.session(), ()
    for step in steps:
        if isinstance(step, int):
            step = buttons[step % len(buttons)].payload if buttons else str(step)  # noqa: PLW2901
        check(turn := session.say(step))
        buttons, memory = turn.buttons, Memory(session._state)
        assert load_memory(dump_memory(memory)).to_dict() == memory.to_dict()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


lines = messages.filter(lambda text: text.isprintable() and text.strip().lower() not in (*COMMANDS, "/exit"))


@seeded(20)
@given(conversations(lines, 4))
def test_replay_and_chat_agree(bot, tmp_path, monkeypatch, capsys, said):
    log = tmp_path / "log.jsonl"
    log.write_text(json.dumps({"turns": [{"role": "user", "text": text} for text in said]}))
    (replayed,) = replay(read_dialogues(log), bot.session)

    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{text}\n" for text in said)))
    Chat(bot.session(), bot._agent.knowledge, as_json=True).run()
    chatted = [json.loads(line) | {"milliseconds": {}} for line in capsys.readouterr().out.splitlines()]
    assert chatted == [each.turn.to_dict() | {"milliseconds": {}} for each in replayed.turns]


@seeded(20)
@given(st.lists(conversations(messages, 4), min_size=2, max_size=2), st.data())
def test_sessions_never_affect_each_other(bot, talks, data):
    alone = [list(map(bot.session().say, talk)) for talk in talks]
    speakers = [map(bot.session().say, talk) for talk in talks]
    together = [[] for _ in talks]
    for who in data.draw(st.permutations([who for who, talk in enumerate(talks) for _ in talk])):
        together[who].append(next(speakers[who]))
    assert together == alone
