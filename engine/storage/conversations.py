"""The log of conversations: read it, export it, erase one, and let the old ones go."""

import time
from collections.abc import Iterator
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
from threadline.engine.storage.tables import SESSIONS, sessions, turns

RETENTION_DAYS = 30.0
BATCH = 1000


@dataclass(frozen=True)
class Conversation:
    session: str  # its key
    started: float  # seconds since the epoch
    turns: tuple[StoredTurn, ...]

    def to_dialogue(self) -> dict[str, Any]:
        """A line of a dialogue log. It has no labels: what the bot made of a turn is not known to be right."""
        lines: list[dict[str, Any]] = []
        for turn in (stored.turn for stored in self.turns):
            note = {"action": turn.action, "destination": turn.destination, "confidence": turn.confidence}
            if turn.reply_confidence is not None:
                note["reply_confidence"] = turn.reply_confidence
            lines += [{"role": "user", "text": turn.text}, {"role": "bot", "text": turn.reply, "note": note}]
        return {"format": 1, "id": f"{self.session} {_moment(self.started)}", "turns": lines}


def conversations(database: Database, days: float | None = None) -> Iterator[Conversation]:
    """Every stored conversation, oldest first, or those begun in the last `days`. One is in memory at a time."""
    return _read(database, turns.c.started >= (0 if days is None else time.time() - days * 86400))


def export_session(database: Database, id: str) -> dict[str, Any]:
    """All that is kept of a session, as JSON values. `id` is a token, a name or a key."""
    with database.read(SESSIONS) as connection:
        live = connection.execute(sa.select(sessions).where(sessions.c.key.in_(_keys(id)))).all()
    found = list(_read(database, turns.c.key.in_(_keys(id))))
    if not live and not found:
        raise _unknown(database, id)
    return {
        "format": FORMAT,
        "sessions": [
            {"session": row.key, "expires": _moment(row.expires), "state": load_memory(row.memory).to_dict()["state"]}
            for row in live
        ],
        "turns": [
            {"session": c.session, "seq": t.seq, "id": t.id, "at": _moment(t.at), "rating": t.rating} | t.turn.to_dict()
            for c in found
            for t in c.turns
        ],
    }


def erase_session(database: Database, id: str) -> int:
    """Delete a session and its turns, and return how many turns there were."""
    states = erased = 0
    for key in _keys(id):
        with database.exclusive(SESSIONS, key) as connection:  # Or a turn under way would bring it back.
            database.start_writing(connection)
            states += connection.execute(sessions.delete().where(sessions.c.key == key)).rowcount
            erased += connection.execute(turns.delete().where(turns.c.key == key)).rowcount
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


def _keys(id: str) -> list[str]:
    return [token_key(id), name_key(id), *([id] if id.isprintable() else [])]


def _unknown(database: Database, id: str) -> ThreadlineError:
    return ThreadlineError(f"There is no session {id!r} in {database}. Give a token, a sender or a key.")


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")
