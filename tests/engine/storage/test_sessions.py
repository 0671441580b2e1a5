import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.storage import tables
from threadline.engine.storage.conversations import conversations, erase_session, export_session, prune
from threadline.engine.storage.database import Database
from threadline.engine.storage.sessions import SessionEndedError, SessionStore, name_key, token_key
from threadline.engine.types.knowledge import Button
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn
from threadline.training.dialogues import Dialogue
from threadline.training.runtime import Runtime

ANN = name_key("ann")


def saying(text, reply="Yes.", **fields):
    """A bot whose state counts its turns, and whose confidence tells the count."""
    turn = Turn(text, reply, "answer", "pack/topic", 0, None, "YESNO", **fields)
    return lambda state: (replace(turn, confidence=state.misses), replace(state, misses=state.misses + 1))


def everything_in(database):
    with database.read(tables.SESSIONS) as connection:
        return str([connection.execute(table.select()).all() for table in (tables.sessions, tables.turns)])


def later(monkeypatch, hours):
    moment = time.time() + hours * 3600
    monkeypatch.setattr(time, "time", lambda: moment)


def test_state_and_records_come_back_as_they_went_in(sessions):
    _, state = Runtime().respond(State(), "can I print here")
    assert state.topics
    turn, _ = saying("caf\u00e9 \N{BOOKS}", "nul \0", buttons=(Button("A", "/a"),), word_weights={"a": 1.5})(State())
    stored, _ = sessions.take(ANN, lambda _: (turn, state), "id \0")
    assert sessions.history(ANN) == [stored]
    seen = []
    sessions.take(ANN, lambda state: seen.append(state) or (turn, state))
    assert seen == [state]


def test_a_repeated_id_has_no_second_effect(sessions):
    first, new = sessions.take(ANN, saying("one"), 1)
    assert new
    assert sessions.take(ANN, saying("two"), 1) == (first, False)
    assert sessions.take(ANN, saying("two"), "1")[0].turn.confidence == 1


def test_a_failed_turn_leaves_nothing_behind(sessions):
    with pytest.raises(ZeroDivisionError):
        sessions.take(ANN, lambda state: 1 / 0, "a")
    assert sessions.take(ANN, saying("hi"), "a")[0].seq == 1


def test_turns_sent_at_once_each_see_the_one_before(store):
    stores = [SessionStore(Database(store)) for _ in range(2)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: stores[n % 2].take(ANN, saying("hi")), range(24)))
    assert [(t.seq, t.turn.confidence) for t in stores[0].history(ANN)] == [(n + 1, n) for n in range(24)]


def test_others_can_write_during_a_turn(sessions):
    def slow(state):
        other = threading.Thread(target=sessions.take, args=(name_key("ben"), saying("hi")))
        other.start()
        other.join()
        return saying("hi")(state)

    sessions.take(ANN, slow)
    assert len(sessions.history(name_key("ben"))) == len(sessions.history(ANN)) == 1


def test_an_expired_token_is_dead_and_an_expired_name_starts_afresh(sessions, database, monkeypatch):
    key = token_key(sessions.issue())
    assert sessions.history(key) == []
    sessions.take(ANN, saying("one"), "a")
    later(monkeypatch, 23)
    sessions.take(ANN, saying("two"))
    later(monkeypatch, 23)
    assert (sessions.history(key), len(sessions.history(ANN))) == (None, 2)
    with pytest.raises(SessionEndedError):
        sessions.take(key, saying("hi"))
    later(monkeypatch, 2)
    stored, new = sessions.take(ANN, saying("three"), "a")
    assert (new, stored.seq, stored.turn.confidence) == (True, 1, 0)
    assert [[t.turn.text for t in c.turns] for c in conversations(database)] == [["one", "two"], ["three"]]
    assert len(list(conversations(database, days=1))) == 1


def test_pruning_keeps_turns_for_the_retention_period(sessions, database, monkeypatch):
    monkeypatch.setattr("threadline.engine.storage.conversations.BATCH", 2)
    for _ in range(3):
        sessions.take(ANN, saying("old"))
    later(monkeypatch, 2 * 24)
    prune(database, 30)
    assert (export_session(database, "ann")["sessions"], len(export_session(database, "ann")["turns"])) == ([], 3)
    later(monkeypatch, 29 * 24)
    sessions.take(name_key("ben"), saying("new"))
    prune(database, 30)
    assert [t.turn.text for c in conversations(database) for t in c.turns] == ["new"]


def test_what_a_user_typed_is_redacted_wherever_it_comes_again(sessions, database):
    token = sessions.issue()
    turns = [
        saying("I'm ann@example.org, 020 7946 0958. Are you 555-0100?", "Call 555-0100.", word_weights={"ann": 1}),
        saying("yes", "Ringing +442079460958. Ticket 20301234.", buttons=(Button("ann@example.org", "/a"),)),
    ]
    said = [sessions.take(token_key(token), turn, public={"5550100"})[0].turn for turn in turns]
    assert "+442079460958" in said[1].reply
    assert [(t.turn.text, t.turn.reply) for t in sessions.history(token_key(token))] == [
        ("I'm [email], [number]. Are you [number]?", "Call 555-0100."),
        ("yes", "Ringing [number]. Ticket 20301234."),
    ]
    assert not [secret for secret in (token, "ann@", '"ann"', "7946 0958") if secret in everything_in(database)]


def test_a_session_is_exported_and_erased_by_token_name_or_key(sessions, database, tmp_path):
    token = sessions.issue()
    keys = {token: token_key(token), "ann": ANN, name_key("ben"): name_key("ben")}
    for key in keys.values():
        sessions.take(key, saying("unmistakable"))
    sessions.take(name_key("cat"), saying("stays"))
    for id, key in keys.items():
        assert sessions.find(id) == key
        exported = json.loads(json.dumps(export_session(database, id)))
        assert (exported["turns"][0]["text"], exported["sessions"][0]["state"]["misses"]) == ("unmistakable", 1)
        assert erase_session(database, id) == 1
        for command in (export_session, erase_session):
            with pytest.raises(ThreadlineError, match="no session"):
                command(database, id)
    assert "unmistakable" not in everything_in(database)
    assert "stays" in everything_in(database)
    assert not [path for path in tmp_path.iterdir() if b"unmistakable" in path.read_bytes()]


def test_a_conversation_is_exported_as_an_unlabelled_dialogue(sessions, database):
    sessions.take(ANN, saying("hi", "Hello."))
    [dialogue] = [Dialogue.model_validate(conversation.to_dialogue()) for conversation in conversations(database)]
    assert [(t.role, t.text, t.destination) for t in dialogue.turns] == [("user", "hi", []), ("bot", "Hello.", [])]


def test_a_newer_state_is_refused_and_a_damaged_one_is_dropped(sessions, database):
    def keep(memory):
        with database.write(tables.SESSIONS) as connection:
            connection.execute(tables.sessions.update().values(memory=memory))

    sessions.take(ANN, saying("hi"))
    keep('{"format": 2, "value": {}}')
    with pytest.raises(StoreError, match="newer"):
        sessions.take(ANN, saying("hi"))
    keep('{"format": 1, "value": {"state": {"topics": 5}}}')
    assert sessions.take(ANN, saying("hi"))[0].turn.confidence == 0
