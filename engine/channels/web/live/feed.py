"""The live side of one socket whose client has said that it takes frames unasked."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.websockets import WebSocketDisconnect

from threadline.engine.channels.web.live.news import news_of
from threadline.engine.channels.web.live.returning import offer_of
from threadline.engine.channels.web.service import Service
from threadline.engine.errors import StoreError
from threadline.engine.live import queue
from threadline.engine.live.log import LiveMessage

log = logging.getLogger("threadline.server")
Frame = dict[str, Any]

RETRY_SECONDS = 1.0
WITH_THE_BOT: Frame = {"state": "bot", "place": None, "name": None}


class Feed:
    """It has no task and does no work until its session has news."""

    def __init__(
        self, service: Service, key: str, send: Callable[[Frame], Awaitable[None]], speaking: asyncio.Lock
    ) -> None:
        """`speaking` is held from a client's frame to its answer, so that nothing unasked comes between."""
        self._service, self._key, self._send, self._speaking = service, key, send, speaking
        self.involved = False  # The session has been queued at some time.
        self._told, self._beyond = WITH_THE_BOT, 0  # how things stood, and the last message, that the client has
        self._stale = False
        self._pushing: asyncio.Task[None] | None = None
        self._news = news_of(service)
        self._news.listen(key, self.wake)

    def close(self) -> None:
        self._news.forget(self._key, self.wake)
        if self._pushing:
            self._pushing.cancel()

    def wake(self) -> None:
        self.involved = self._stale = True
        if not self._pushing or self._pushing.done():
            self._pushing = asyncio.create_task(self._push())

    async def read(self) -> Frame:
        """How things stand, with the messages that the client has not had."""
        situation = await asyncio.to_thread(queue.situation, self._service.bot.database, self._key, self._beyond)
        self._told, messages = WITH_THE_BOT, situation.messages if situation else []
        self.involved |= situation is not None
        if situation and situation.chat.state != "closed":
            self._told = {"state": situation.chat.state, "place": situation.place, "name": situation.chat.shown or None}
        if messages:
            self._beyond = messages[-1].id
        return self._told | {"messages": list(map(message_fields, messages))}

    def note_change(self) -> None:
        """One that this socket has made, of which its own client and this worker's pages need not wait to hear."""
        self.wake()
        self._news.hurry()

    async def note_turn(self) -> None:
        """After the bot's reply to a visitor who waits."""
        try:
            await asyncio.to_thread(queue.note_turn, self._service.bot.database, self._key)
        except StoreError as error:  # The turn is stored, so its reply must go out.
            log.warning("live_chat_failed", extra={"fields": {"reason": str(error)}})
        self.note_change()

    async def leave_queue(self) -> Frame:
        bot = self._service.bot
        await asyncio.to_thread(lambda: queue.leave(bot.database, self._key, offer_of(bot.agent), time.time()))
        self._news.hurry()
        return await self.read()

    async def _push(self) -> None:
        while self._stale:
            try:
                async with self._speaking:
                    self._stale, told = False, self._told
                    view = await self.read()
                    if view["messages"] or self._told != told:
                        await self._send({"type": "live"} | view)
            except StoreError:
                self._stale = True
                await asyncio.sleep(RETRY_SECONDS)
            except (WebSocketDisconnect, TimeoutError):  # Its next hello brings the client up to date.
                return


def message_fields(message: LiveMessage) -> Frame:
    """`id` is the client's own, as in a reply, and so null for another's message."""
    fields = {"id": message.sent_as if message.author == "visitor" else None, "number": message.id}
    return fields | {"after": message.after, "author": message.author, "name": message.name, "text": message.text}
