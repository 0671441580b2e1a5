"""The log of conversations: read it, export it, erase one, and let the old ones go."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.storage import counts
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import FORMAT, StoredTurn, load_memory
from threadline.engine.storage.sessions import name_key, token_key
from threadline.engine.storage.tables import SESSIONS, sessions, ticket_links, turns
from threadline.engine.types.kinds import CONTACT

RETENTION_DAYS = 30.0
BATCH = 1000
CONTACT_KINDS = (CONTACT, "email", "phone")


class UnknownSessionError(ThreadlineError):
    """Nothing is kept of it."""


@dataclass(frozen=True)
class Link:
    """A ticket, and the conversation in which it was opened."""

    ticket: int
    key: str
    started: float


@dataclass(frozen=True)
class Conversation:
    session: str  # its key
    started: float  # seconds since the epoch
    turns: tuple[StoredTurn, ...]

    def to_dialogue(self) -> dict[str, Any]:
        """A line of a dialogue log. It has no labels: what the bot made of a turn is not known to be right."""
        lines: list[dict[str, Any]] = []
        for stored in self.turns:
            turn = stored.turn
            note = {"action": turn.action, "destination": turn.destination, "confidence": turn.confidence}
            if turn.reply_confidence is not None:
                note["reply_confidence"] = turn.reply_confidence
            if stored.rating is not None:
                note["helpful"] = stored.rating
            lines += [{"role": "user", "text": turn.text}, {"role": "bot", "text": turn.reply, "note": note}]
        return {"format": 1, "id": f"{self.session} {moment(self.started)}", "turns": lines}


def conversations(database: Database, days: float | None = None) -> Iterator[Conversation]:
    """Every stored conversation, oldest first, or those begun in the last `days`. One is in memory at a time."""
    return _read(database, turns.c.started >= (0 if days is None else time.time() - days * 86400))


def of_session(database: Database, key: str) -> list[Conversation]:
    """A token has one conversation, but a name may have had several."""
    return list(_read(database, turns.c.key == key))


def links(database: Database, keys: Sequence[str] = (), tickets: Sequence[int] = ()) -> list[Link]:
    """Those of these sessions, and those of these tickets."""
    query = ticket_links.select().where(ticket_links.c.key.in_(keys) | ticket_links.c.ticket.in_(tickets))
    with database.read(SESSIONS) as connection:
        return [Link(*row) for row in connection.execute(query.distinct().order_by(ticket_links.c.ticket))]


def contacts_given(database: Database) -> Iterator[tuple[str, str]]:
    """Each address or phone number that a session's state still holds for a handler, after that session's key."""
    asked = sa.or_(*(sessions.c.memory.contains(f'"kind":"{kind}"') for kind in CONTACT_KINDS))
    with database.read(SESSIONS) as connection:
        rows = connection.execute(sa.select(sessions.c.key, sessions.c.memory).where(asked)).all()
    for key, memory in rows:
        state = load_memory(memory).state.handlers
        details = [kept.detail for kept in state.remembered.values()]
        details += [detail for task in (*state.tasks, state.finished) if task for detail in task.details.values()]
        yield from ((key, detail.value) for detail in details if detail.kind in CONTACT_KINDS and detail.value)


def export_session(database: Database, id: str) -> dict[str, Any]:
    """A session's state and turns, as JSON values. `id` is a token, a name or a key."""
    with database.read(SESSIONS) as connection:
        live = connection.execute(sa.select(sessions).where(sessions.c.key.in_(possible_keys(id)))).all()
    found = list(_read(database, turns.c.key.in_(possible_keys(id))))
    if not live and not found:
        raise _unknown(database, id)
    return {
        "format": FORMAT,
        "sessions": [
            {"session": row.key, "expires": moment(row.expires), "state": load_memory(row.memory).to_dict()["state"]}
            for row in live
        ],
        "turns": [
            {"session": c.session, "seq": t.seq, "id": t.id, "at": moment(t.at), "rating": t.rating} | t.turn.to_dict()
            for c in found
            for t in c.turns
        ],
    }


def erase_session(database: Database, id: str) -> int:
    """Delete a session and its turns, and return how many turns there were."""
    states = erased = 0
    for key in possible_keys(id):
        with database.exclusive(SESSIONS, key) as connection:  # Or a turn under way would bring it back.
            database.start_writing(connection)
            states += connection.execute(sessions.delete().where(sessions.c.key == key)).rowcount
            erased += connection.execute(turns.delete().where(turns.c.key == key)).rowcount
            connection.execute(ticket_links.delete().where(ticket_links.c.key == key))
    if not states and not erased:
        raise _unknown(database, id)
    database.scrub()
    return erased


def prune(database: Database, retention_days: float = RETENTION_DAYS) -> None:
    """Delete expired sessions, and turns past the retention period. Their counts stay."""
    counts.fold(database)
    now = time.time()
    for table, old in ((sessions, sessions.c.expires <= now), (turns, turns.c.at < now - retention_days * 86400)):
        batch = sa.tuple_(*table.primary_key).in_(sa.select(*table.primary_key).where(old).limit(BATCH))
        while True:
            with database.write(SESSIONS) as connection:
                if connection.execute(table.delete().where(old, batch)).rowcount < BATCH:
                    break
            time.sleep(0.05)  # SQLite has one writer, and turns are waiting to be it.


def _read(database: Database, wanted: sa.ColumnElement[bool]) -> Iterator[Conversation]:
    query = sa.select(turns).where(wanted).order_by(turns.c.started, turns.c.key, turns.c.seq)
    with database.read(SESSIONS) as connection:
        rows = connection.execute(query.execution_options(yield_per=BATCH))
        for (key, started), group in groupby(rows, lambda row: (row.key, row.started)):
            yield Conversation(key, started, tuple(map(StoredTurn.from_row, group)))


def possible_keys(id: str) -> list[str]:
    """An operator's id may be a token, a name or a key."""
    return [token_key(id), name_key(id), *([id] if id.isprintable() else [])]


def _unknown(database: Database, id: str) -> UnknownSessionError:
    return UnknownSessionError(f"There is no session {id!r} in {database}. Give a token, a sender or a key.")


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")
