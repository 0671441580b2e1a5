"""The turn, on whatever a user may send."""

import io
import json
import logging
import time

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.properties.strategies import DESTINATIONS, messages, seeded
from threadline import MessageTooLongError
from threadline.engine.channels.terminal.chat import COMMANDS, Chat
from threadline.engine.storage.records import Memory, dump_memory, dump_turn, load_memory
from threadline.engine.types.turn import Turn
from threadline.knowledge.packs.telecom.builtin.demonstration import SAMPLES
from threadline.training.dialogues import read_dialogues
from threadline.training.replay.run import replay

SIGN_INS = {
    "stranger": [],
    "customer": ["what's my balance", SAMPLES["single"].number, SAMPLES["single"].pin],
    "patron": ["what do I have checked out", "21000000000001", "2468"],
}
users = st.sampled_from(list(SIGN_INS))
presses = st.integers(0, 3)  # of a button of the last reply


@pytest.fixture(scope="module")
def start(bot):
    """A new session for a user. Each signs in only once, since checking a PIN is slow on purpose."""
    states = {}
    for user, opening in SIGN_INS.items():
        session = bot.session()
        replies = [session.say(text).reply for text in opening]
        assert not replies or "signed in" in replies[-1]
        states[user] = session._state

    def session_for(user):
        session = bot.session()
        session._state = states[user]
        return session

    return session_for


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


@seeded(100)
@given(st.text(st.characters(), max_size=300) | st.builds(str.__mul__, messages, st.integers(1, 100)))
def test_any_text_gives_a_valid_record(bot, caplog, text):
    try:
        check(bot.session().say(text))
    except MessageTooLongError:
        assert len(text) > 100  # Normalising can make 18 characters of one.
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@seeded(40)
@given(users, st.lists(messages | presses, min_size=2, max_size=8))
def test_any_conversation_gives_valid_records_and_a_state_that_can_be_stored(start, caplog, user, steps):
    caplog.clear()
    session, buttons = start(user), ()
    for step in steps:
        pressed = isinstance(step, int) and buttons
        check(turn := session.say(buttons[step % len(buttons)].payload if pressed else str(step)))
        buttons, memory = turn.buttons, Memory(session._state)
        assert load_memory(dump_memory(memory)).to_dict() == memory.to_dict()
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def comparable(record):
    """In the terminal, typing a button's title presses it, so "no" is recorded as "No"."""
    return record | {"milliseconds": {}, "text": record["text"].casefold()}


lines = messages.filter(lambda text: text.isprintable() and text.strip().lower() not in (*COMMANDS, "/exit"))


@seeded(15)
@given(users, st.lists(lines, min_size=1, max_size=5))
@example("customer", ["/telecom/paperless", "no"])
def test_replay_and_chat_agree(bot, start, tmp_path, monkeypatch, capsys, user, said):
    log = tmp_path / "log.jsonl"
    log.write_text(json.dumps({"turns": [{"role": "user", "text": text} for text in said]}))
    (replayed,) = replay(read_dialogues(log), lambda: start(user))

    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{text}\n" for text in said)))
    Chat(start(user), bot.agent.knowledge, as_json=True).run()
    chatted = [comparable(json.loads(line)) for line in capsys.readouterr().out.splitlines()]
    assert chatted == [comparable(each.turn.to_dict()) for each in replayed.turns]


@seeded(15)
@given(st.lists(st.tuples(users, st.lists(messages, min_size=1, max_size=4)), min_size=2, max_size=2), st.data())
def test_sessions_never_affect_each_other(start, talks, data):
    alone = [list(map(start(user).say, talk)) for user, talk in talks]
    speakers = [map(start(user).say, talk) for user, talk in talks]
    together = [[] for _ in talks]
    for who in data.draw(st.permutations([who for who, (_, talk) in enumerate(talks) for _ in talk])):
        together[who].append(next(speakers[who]))
    assert together == alone
