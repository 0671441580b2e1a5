"""What staff do with a live chat: take it, write in it, pass it on, and give it back to the bot."""

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english import sentences
from threadline.engine.live import chats, presence, tables
from threadline.engine.live.chats import Chat
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.tables import changing
from threadline.engine.staff.members import Member
from threadline.engine.storage import counts
from threadline.engine.storage.database import Database


class ChatMovedOnError(ThreadlineError):
    """The chat is not as the member last saw it."""

    status = 409


def numbered(connection: sa.Connection, number: int) -> Chat:
    if not (found := chats.select(connection, tables.chats.c.number == number)):
        raise ChatMovedOnError("There is no such chat. It may have been erased.")
    return found[0]


def take(database: Database, number: int, member: Member, now: float) -> None:
    with changing(database) as connection:
        chat = numbered(connection, number)
        if chat.state != "waiting":
            _own(chat, member)
            return
        chats.update(connection, chat, state="talking", since=now, member=member.name, shown=member.shown)
        chats.post(connection, chat, "notice", sentences.JOINED.format(name=member.shown), now)
        counts.add(connection, "chats taken", now)
        counts.add(connection, "seconds waited", now, max(0.0, now - chat.since))


def say(database: Database, number: int, member: Member, text: str, sent_as: str, now: float) -> LiveMessage:
    """A message that is sent again under the same id is stored once."""
    with changing(database) as connection:
        chat = numbered(connection, number)
        if earlier := chats.already_sent(connection, chat.key, "staff", sent_as):
            return earlier
        chat = chats.update(connection, _with_visitor(_own(chat, member)), shown=member.shown, passed_by="")
        return chats.post(connection, chat, "staff", text, now, sent_as)


def pass_on(database: Database, number: int, member: Member, to: str, now: float) -> None:
    with changing(database) as connection:
        chat = _with_visitor(_own(numbered(connection, number), member))
        colleague = presence.present(connection, now).get(to)
        if not colleague or not colleague.available or to == member.name:
            raise ChatMovedOnError("That colleague is not available, so the chat is still yours.")
        chats.update(connection, chat, since=now, member=to, shown=colleague.shown, passed_by=member.shown)
        chats.post(connection, chat, "notice", sentences.PASSED.format(name=chat.shown, colleague=colleague.shown), now)


def hand_back(database: Database, number: int, member: Member, now: float) -> None:
    with changing(database) as connection:
        chat = _own(numbered(connection, number), member)
        why = sentences.CHAT_CLOSED if chat.visitor == "left" else sentences.HANDED_BACK.format(name=chat.shown)
        chats.close(connection, chat, why, now)


def _own(chat: Chat, member: Member) -> Chat:
    if chat.state == "closed":
        raise ChatMovedOnError("This chat has ended.")
    if chat.state == "waiting":
        raise ChatMovedOnError("Take this chat first.")
    if chat.member != member.name:
        raise ChatMovedOnError(f"{chat.shown} has taken this chat.")
    return chat


def _with_visitor(chat: Chat) -> Chat:
    if chat.visitor == "left":
        raise ChatMovedOnError("The visitor has ended the chat.")
    return chat
