"""A live chat, and the steps of which every change to one is made. Those that write belong within `changing`."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

import sqlalchemy as sa

from threadline.engine.language.redaction import fingerprints, redact, redact_echoes
from threadline.engine.live.log import Author, LiveMessage
from threadline.engine.live.tables import chats, messages, tick
from threadline.engine.storage import counts
from threadline.engine.storage.records import MessageId
from threadline.engine.storage.tables import turns

OPEN = chats.c.state.in_(("waiting", "talking"))


@dataclass(frozen=True)
class Chat:
    """See the table for its fields."""

    number: int
    key: str
    state: Literal["waiting", "talking", "closed"]
    since: float
    member: str
    shown: str
    passed_by: str
    offered: bool
    visitor: Literal["here", "away", "left"]
    seen: float
    revision: int


@dataclass(frozen=True)
class Offer:
    """What a visitor is told in place of a person."""

    text: str
    ticket: bool  # It asks for a way to reach them.


def select(connection: sa.Connection, wanted: sa.ColumnElement[bool]) -> list[Chat]:
    """Longest in their state first, which is the order of the queue."""
    rows = connection.execute(chats.select().where(wanted).order_by(chats.c.since, chats.c.number))
    return [Chat(*row) for row in rows]


def of_session(connection: sa.Connection, key: str) -> Chat | None:
    return next(iter(select(connection, chats.c.key == key)), None)


def places(in_order: list[Chat]) -> dict[str, int]:
    """Each waiting session's place. One whose window is shut keeps its own, but holds up nobody."""
    found, ahead = {}, 0
    for chat in in_order:
        if chat.state == "waiting":
            found[chat.key] = ahead + 1
            ahead += chat.visitor == "here"
    return found


def latest_seq(connection: sa.Connection, key: str) -> int:
    """Of the session's latest turn. Only a token's session has live chats, so its key has one conversation."""
    return connection.scalar(sa.select(sa.func.max(turns.c.seq)).where(turns.c.key == key)) or 0


def update(connection: sa.Connection, chat: Chat, **values: Any) -> Chat:
    values["revision"] = tick(connection)
    connection.execute(chats.update().where(chats.c.number == chat.number).values(values))
    return replace(chat, **values)


def post(
    connection: sa.Connection, chat: Chat, author: Author, text: str, now: float, sent_as: MessageId | None = None
) -> LiveMessage:
    row = {"key": chat.key, "after": latest_seq(connection, chat.key), "at": now, "author": author, "text": text}
    row |= {
        "name": chat.shown if author == "staff" else "",
        "sent_as": None if sent_as is None else json.dumps(sent_as),
    }
    update(connection, chat)
    return LiveMessage.from_row(connection.execute(messages.insert().values(row).returning(messages)).one())


def already_sent(connection: sa.Connection, key: str, author: Author, sent_as: MessageId) -> LiveMessage | None:
    same = (messages.c.key == key, messages.c.author == author, messages.c.sent_as == json.dumps(sent_as))
    row = connection.execute(messages.select().where(*same)).first()
    return LiveMessage.from_row(row) if row else None


def close(connection: sa.Connection, chat: Chat, why: str, now: float, offer: Offer | None = None) -> None:
    """Tell the visitor, and give them back to the bot."""
    post(connection, chat, "notice", f"{why} {offer.text}" if offer else why, now)
    update(connection, chat, state="closed", since=now, passed_by="", offered=bool(offer and offer.ticket))
    _redact(connection, chat.key)
    if chat.state == "waiting":
        counts.add(connection, "chats missed", now)


def _redact(connection: sa.Connection, key: str) -> None:
    """Staff need a visitor's address or phone number while they talk. Afterwards it goes, as it does from a turn."""
    rows = connection.execute(messages.select().where(messages.c.key == key)).all()
    typed = {mark for row in rows if row.author == "visitor" for mark in fingerprints(row.text)}
    for row in rows if typed else ():
        text = redact(row.text) if row.author == "visitor" else redact_echoes(row.text, typed, ())
        if text != row.text and row.author != "notice":
            connection.execute(messages.update().where(messages.c.id == row.id).values(text=text))
