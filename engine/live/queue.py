"""The visitor's side of a live chat: join the queue, leave it, write to staff, and learn how things stand."""

from dataclasses import dataclass

import sqlalchemy as sa

from threadline.engine.language.english import sentences
from threadline.engine.live import chats, presence, tables
from threadline.engine.live.chats import Chat, Offer
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.tables import LIVE, changing, messages, tick
from threadline.engine.storage import counts
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import MessageId
from threadline.engine.storage.tables import turns

LONGEST_QUEUE = 50  # Past it, a ticket is the more honest offer.
MOST_READ = 1000  # of a session's messages, the latest


@dataclass(frozen=True)
class Situation:
    chat: Chat
    place: int | None  # in the queue
    messages: list[LiveMessage]
    seq: int  # of the session's latest turn
    just_queued: bool  # They wait, and have asked the bot nothing since it said so.


def situation(database: Database, key: str, beyond: int = 0) -> Situation | None:
    """With the messages whose ids are past `beyond`. None for a session that has never been queued."""
    latest = messages.select().where(messages.c.key == key, messages.c.id > beyond).order_by(messages.c.id.desc())
    with database.read(LIVE) as connection:
        if not (chat := chats.of_session(connection, key)):
            return None
        # The chat is read first, so that no state is known without the notice that tells of it.
        said = list(map(LiveMessage.from_row, connection.execute(latest.limit(MOST_READ))))
        others = chats.select(connection, chats.OPEN) if chat.state == "waiting" else []
        place = chats.places(others).get(key, 1) if chat.state == "waiting" else None
        seq = chats.latest_seq(connection, key)
        action = sa.select(turns.c.action).where(turns.c.key == key, turns.c.seq == seq)
        just_queued = chat.state == "waiting" and connection.scalar(action) == "handoff"
        return Situation(chat, place, said[::-1], seq, just_queued)


def join(database: Database, key: str, now: float) -> str | None:
    """Queue a session if anyone is available. Returns what to tell the visitor, or None if they are not queued."""
    with database.read(LIVE) as connection:  # Most bots have nobody at the desk, and so need no lock.
        if not any(member.available for member in presence.present(connection, now).values()):
            return None
    with changing(database) as connection:
        chat, queue = chats.of_session(connection, key), chats.places(chats.select(connection, chats.OPEN))
        if chat and chat.state == "talking":  # Someone has taken it during this very turn.
            return sentences.JOINED.format(name=chat.shown)
        if key in queue:
            return f"{sentences.STILL_QUEUED} {_place(queue[key])}"
        if len(queue) >= LONGEST_QUEUE:
            return None
        fresh = {"state": "waiting", "since": now, "visitor": "here", "seen": now, "offered": False}
        fresh |= {"member": "", "shown": "", "passed_by": ""}
        if chat:
            chats.update(connection, chat, **fresh)
        else:
            connection.execute(tables.chats.insert().values(key=key, revision=tick(connection), **fresh))
        counts.add(connection, "chats queued", now)
        place = chats.places(chats.select(connection, chats.OPEN))[key]
    return f"{sentences.QUEUED} {_place(place)} {sentences.MEANWHILE}"


def leave(database: Database, key: str, offer: Offer, now: float) -> None:
    """Nothing happens if the chat has been taken meanwhile."""
    with changing(database) as connection:
        if (chat := chats.of_session(connection, key)) and chat.state == "waiting":
            chats.close(connection, chat, sentences.LEFT_QUEUE, now, offer)


def say(
    database: Database, key: str, text: str, sent_as: MessageId, now: float, prospect: str = ""
) -> LiveMessage | None:
    """Store a message for staff, once. None if the chat is closed, so that the bot has to answer.

    With a `prospect`, a visitor who is still waiting is told their place, and then that.
    """
    with changing(database) as connection:
        if earlier := chats.already_sent(connection, key, "visitor", sent_as):
            return earlier
        if not (chat := chats.of_session(connection, key)) or chat.state == "closed":
            return None
        message = chats.post(connection, chat, "visitor", text, now, sent_as)
        if prospect and chat.state == "waiting":
            place = chats.places(chats.select(connection, chats.OPEN))[key]
            chats.post(connection, chat, "notice", f"{sentences.STILL_QUEUED} {_place(place)} {prospect}", now)
        return message


def note_turn(database: Database, key: str) -> None:
    """Let staff who are reading a waiting visitor's transcript know that it has grown."""
    with changing(database) as connection:
        if (chat := chats.of_session(connection, key)) and chat.state != "closed":
            chats.update(connection, chat)


def keep(database: Database, keys: list[str], now: float) -> None:
    """Note that these sessions have a socket open."""
    with changing(database) as connection:
        connection.execute(tables.chats.update().where(tables.chats.c.key.in_(keys)).values(seen=now))


def _place(place: int) -> str:
    return sentences.NEXT_IN_QUEUE if place == 1 else sentences.PLACE_IN_QUEUE.format(place=place)
