"""Sessions that outlast a process: each turn is stored, with the state it leaves, before anyone sees it."""

import hashlib
import json
import secrets
import time
from collections.abc import Callable, Container
from typing import Any

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.storage import counts, outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import (
    Memory,
    MessageId,
    StoredTurn,
    dump_memory,
    dump_turn,
    load_memory,
    redacted,
)
from threadline.engine.storage.tables import SESSIONS, sessions, ticket_links, turns
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

SESSION_HOURS = 24.0
HISTORY_TURNS = 500
LARGEST_SEQ = 2**31 - 1
ISSUED, NAMED = "web-", "named-"

# Built once: making a statement costs more than running it.
_its_turns = (turns.c.key == sessions.c.key) & (turns.c.started == sessions.c.started)
_is_session = sessions.c.key == sa.bindparam("session")
_is_live = _is_session & (sessions.c.expires > sa.bindparam("now"))
_SESSION_AND_REPEAT = (
    sa.select(sessions.c.started, sessions.c.expires, sessions.c.seq.label("latest"), sessions.c.memory)
    .add_columns(turns.c.seq, turns.c.message, turns.c.at, turns.c.record, turns.c.rating)
    .outerjoin(turns, _its_turns & (turns.c.message == sa.bindparam("message")))
    .where(_is_session)
)
_HISTORY = sa.select(turns).select_from(sessions.outerjoin(turns, _its_turns)).where(_is_live)
_HISTORY = _HISTORY.order_by(turns.c.seq.desc()).limit(HISTORY_TURNS)
_ADD_TURN, _ADD_SESSION, _UPDATE_SESSION = turns.insert(), sessions.insert(), sessions.update().where(_is_session)


class SessionEndedError(ThreadlineError):
    """A token's session has been ended or erased, or has expired."""


def token_key(token: str) -> str:
    """The store holds only digests, so a copy of it lets nobody into a session."""
    return ISSUED + _digest(token)


def name_key(name: str) -> str:
    """A name is the caller's own word, so no name leads to a token's session."""
    return NAMED + _digest(name)


class SessionStore:
    def __init__(self, database: Database, hours: float = SESSION_HOURS) -> None:
        self._database, self._seconds = database, hours * 3600

    def issue(self) -> str:
        """Start a session, and return its token."""
        token, now = secrets.token_hex(24), time.time()
        row = {"key": token_key(token), "started": now, "expires": now + self._seconds, "seq": 0}
        with self._database.write(SESSIONS) as connection:
            connection.execute(_ADD_SESSION, row | {"memory": dump_memory(Memory(State()))})
        return token

    def find(self, id: str) -> str:
        """The key for what an operator gives: a live token, a live session's key as the log shows it, or a name."""
        keys = sessions.c.key.in_([token_key(id), id if id.isprintable() else ""])
        with self._database.read(SESSIONS) as connection:
            key = connection.scalar(sa.select(sessions.c.key).where(keys, sessions.c.expires > time.time()))
        return key or name_key(id)

    def history(self, key: str) -> list[StoredTurn] | None:
        """The latest turns in order, or None where no such session is live."""
        with self._database.read(SESSIONS) as connection:
            rows = connection.execute(_HISTORY, {"session": key, "now": time.time()}).all()
        return [StoredTurn.from_row(row) for row in reversed(rows) if row.record] if rows else None

    def take(
        self,
        key: str,
        respond: Callable[[State], tuple[Turn, State]],
        message_id: MessageId | None = None,
        public: Container[str] = (),
    ) -> tuple[StoredTurn, bool]:
        """Take a turn, one at a time across all processes. Returns it, and whether it is new rather than a repeat.

        A new turn is returned whole, and stored with all but the `public` addresses and numbers redacted.
        """
        message = None if message_id is None else json.dumps(message_id)
        with self._database.exclusive(SESSIONS, key) as connection:
            row = connection.execute(_SESSION_AND_REPEAT, {"session": key, "message": message}).first()
            now = time.time()
            if row and row.expires > now:
                if row.record:
                    return StoredTurn.from_row(row), False
                started, seq, memory = row.started, row.latest + 1, load_memory(row.memory)
            elif key.startswith(NAMED):
                started, seq, memory = now, 1, Memory(State())
            else:
                raise SessionEndedError("This chat has ended. Start a new one.")

            turn, state = respond(memory.state)
            tickets = set(state.handlers.tickets.values()) - set(memory.state.handlers.tickets.values())
            memory = memory.after(turn, state)
            kept = redacted(turn, memory.typed, public)
            stored = {"key": key, "started": started, "seq": seq, "message": message, "at": now}
            stored |= {"record": dump_turn(kept)} | outcomes.columns(kept.to_dict())
            session = {"started": started, "expires": now + self._seconds, "seq": seq, "memory": dump_memory(memory)}
            # On SQLite the write lock is taken only here, so a slow handler has held up nobody.
            self._database.start_writing(connection)
            if not (row and connection.execute(_UPDATE_SESSION, session | {"session": key}).rowcount):
                connection.execute(_ADD_SESSION, session | {"key": key})
            _count(connection, stored)
            connection.execute(_ADD_TURN, stored)
            for ticket in tickets:
                connection.execute(ticket_links.insert().values(ticket=ticket, key=key, started=started))
        return StoredTurn(seq, message_id, now, turn), True

    def rate(self, key: str, seq: int, helpful: bool | None) -> bool:
        """Set, change or with None withdraw the rating of a reply. False where a live session has no such turn."""
        if not 0 < seq <= LARGEST_SEQ:
            return False
        query = sa.select(turns.c.started, turns.c.at, turns.c.subject, turns.c.rating).join(sessions, _its_turns)
        query = query.where(_is_live, turns.c.seq == seq).with_for_update(of=turns)
        with self._database.write(SESSIONS) as connection:
            row = connection.execute(query, {"session": key, "now": time.time()}).first()
            if row and row.rating != helpful:
                this = (turns.c.key == key) & (turns.c.started == row.started) & (turns.c.seq == seq)
                connection.execute(turns.update().where(this).values(rating=helpful))
                for rating, amount in ((row.rating, -1), (helpful, 1)):
                    if rating is not None:
                        counts.add(connection, outcomes.RATINGS[rating], row.at, amount, row.subject)
        return row is not None

    def end(self, key: str) -> None:
        """Forget the state, and with it who is signed in. The turns stay for their retention period."""
        with self._database.exclusive(SESSIONS, key) as connection:
            connection.execute(sessions.delete().where(sessions.c.key == key))

    def check(self) -> None:
        """Raise StoreError unless the database answers."""
        self.history("")


def _count(connection: sa.Connection, turn: dict[str, Any]) -> None:
    """Count a turn that is about to be stored."""
    counts.add(connection, turn["outcome"], turn["at"], subject=turn["subject"])
    if turn["seq"] == 1:
        counts.add(connection, outcomes.CONVERSATIONS, turn["at"])
    if turn["action"] == "handoff" and _hands_over(turn["record"]):
        earlier = sa.select(turns.c.record).filter_by(key=turn["key"], started=turn["started"], action="handoff")
        if not any(map(_hands_over, connection.scalars(earlier).all())):
            counts.add(connection, outcomes.CONVERSATIONS_HANDED_OVER, turn["at"])


def _hands_over(record: str) -> bool:
    return outcomes.hands_over(json.loads(record)["value"])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]
