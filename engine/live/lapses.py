"""What time does to live chats: waits run out, browsers fall silent, and visitors go. Any worker may see to it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from threadline.engine.language.english import sentences
from threadline.engine.live import chats, presence
from threadline.engine.live.chats import Chat, Offer
from threadline.engine.live.presence import Present
from threadline.engine.live.tables import LIVE, browsers, changing, tick
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import sessions

AWAY_SECONDS = 10  # with no socket. A reload, or a step to another page of the site, takes less.
ABANDONED_SECONDS = {"waiting": 5 * 60, "talking": 30 * 60}  # with no socket, after which the chat is closed
UNANSWERED_SECONDS = 5 * 60  # for a colleague to write in a chat that was passed to them

Step = Callable[[sa.Connection], object]


@dataclass(frozen=True)
class Sweep:
    now: float
    wait_seconds: float
    offer: Callable[[], Offer]
    heeds_silence: bool = True  # False just after an outage, in which no browser could have been heard

    def run(self, database: Database) -> None:
        with database.read(LIVE) as connection:
            if not self._due(connection):
                return
        with changing(database) as connection:
            for step in self._due(connection):  # Another worker may have been first.
                step(connection)

    def _due(self, connection: sa.Connection) -> list[Step]:
        silence = presence.LAPSE_SECONDS if self.heeds_silence else self.now
        steps: list[Step] = []
        if gone := presence.gone(connection, self.now, silence):
            steps += [lambda writing: writing.execute(browsers.delete().where(browsers.c.sign_in.in_(gone))), tick]
        if open_chats := chats.select(connection, chats.OPEN):
            staff = presence.present(connection, self.now, silence)
            theirs = sessions.c.key.in_([chat.key for chat in open_chats])
            live = set(connection.scalars(sa.select(sessions.c.key).where(theirs, sessions.c.expires > self.now)))
            steps += filter(None, (self._step(chat, staff, chat.key in live) for chat in open_chats))
        return steps

    def _step(self, chat: Chat, staff: dict[str, Present], has_session: bool) -> Step | None:
        if (visitor := self._visitor(chat) if has_session else "left") != chat.visitor:
            return partial(chats.update, chat=chat, visitor=visitor)
        if chat.visitor == "left" and (chat.state == "waiting" or chat.member not in staff):
            return partial(chats.close, chat=chat, why=sentences.CHAT_CLOSED, now=self.now)
        why = self._ends_wait(chat, staff) if chat.state == "waiting" else self._ends_talk(chat, staff)
        if not why and self.heeds_silence and self.now - chat.seen > ABANDONED_SECONDS[chat.state]:
            why = sentences.CHAT_CLOSED
        return partial(self._give_up, chat, why) if why else None

    def _visitor(self, chat: Chat) -> str:
        if self.now - chat.seen <= AWAY_SECONDS:
            return "here"
        return "away" if self.heeds_silence else chat.visitor

    def _ends_wait(self, chat: Chat, staff: dict[str, Present]) -> str | None:
        if not any(member.available for member in staff.values()):
            return sentences.NOBODY_LEFT
        return sentences.NOBODY_CAME if self.now - chat.since > self.wait_seconds else None

    def _ends_talk(self, chat: Chat, staff: dict[str, Present]) -> str | None:
        if chat.member not in staff:
            return sentences.DROPPED_OUT.format(name=chat.shown)
        return sentences.NOBODY_CAME if chat.passed_by and self.now - chat.since > UNANSWERED_SECONDS else None

    def _give_up(self, chat: Chat, why: str, connection: sa.Connection) -> None:
        chats.close(connection, chat, why, self.now, self.offer())
