"""What was said in live chats: read it, erase it, and let the old go."""

import json
import time
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from threadline.engine.live.tables import LIVE, changing, chats, messages, tick
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import MessageId

Author = Literal["visitor", "staff", "notice"]  # A notice tells the visitor who has joined or left.

BATCH = 1000


@dataclass(frozen=True)
class LiveMessage:
    id: int  # among all live messages, in order
    session: str  # its key
    after: int  # It follows the session's turn with this `seq`.
    at: float  # seconds since the epoch
    author: Author
    name: str  # a member of staff's, as the visitor saw it
    text: str
    sent_as: MessageId | None  # the sender's own id for it

    @classmethod
    def from_row(cls, row: Any) -> "LiveMessage":
        sent_as = json.loads(row.sent_as or "null")
        return cls(row.id, row.key, row.after, row.at, row.author, row.name, row.text, sent_as)


def messages_of(database: Database, session_key: str, beyond: int = 0) -> list[LiveMessage]:
    """A session's live messages in order, or those whose ids are past `beyond`."""
    query = messages.select().where(messages.c.key == session_key, messages.c.id > beyond).order_by(messages.c.id)
    with database.read(LIVE) as connection:
        return list(map(LiveMessage.from_row, connection.execute(query)))


def message(database: Database, id: int) -> LiveMessage | None:
    with database.read(LIVE) as connection:
        row = connection.execute(messages.select().where(messages.c.id == id)).first()
    return LiveMessage.from_row(row) if row else None


def erase(database: Database, session_key: str) -> int:
    """Delete a session's live chat, even one that is under way, and return how many messages it had."""
    with changing(database) as connection:
        if connection.execute(chats.delete().where(chats.c.key == session_key)).rowcount:
            tick(connection)
        return connection.execute(messages.delete().where(messages.c.key == session_key)).rowcount


def prune(database: Database, retention_days: float) -> None:
    """Delete messages, and closed chats, past the retention period."""
    limit = time.time() - retention_days * 86400
    old_chats = (chats.c.state == "closed") & (chats.c.since < limit)
    for id, old in ((messages.c.id, messages.c.at < limit), (chats.c.number, old_chats)):
        batch = id.table.delete().where(id.in_(sa.select(id).where(old).limit(BATCH)))
        while True:
            with changing(database) as connection:
                if connection.execute(batch).rowcount < BATCH:
                    break
            time.sleep(0.05)  # Chats that are under way are waiting for the lock.
