"""One worker's ear for live chat. It alone polls the database, and wakes the sockets and pages that are concerned."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

from threadline.engine.channels.web.service import Service
from threadline.engine.live import chats, overview, tables
from threadline.engine.live.chats import Chat
from threadline.engine.live.tables import LIVE
from threadline.engine.storage.database import Database

BUSY_SECONDS, IDLE_SECONDS = 0.1, 1.0  # between looks, with and without anyone here who waits for news

Listener = Callable[[], None]


class News:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self.revision = -1
        self.open: set[str] = set()  # the sessions that wait or talk, on any worker
        self._marks: dict[str, tuple[int, int]] = {}  # each one's revision and place
        self._listeners: dict[str, set[Listener]] = {}
        self._changed, self._hurry = asyncio.Event(), asyncio.Event()
        self._pages = 0

    @property
    def connected(self) -> list[str]:
        """The open chats whose visitors have a socket on this worker."""
        return [key for key in self.open if key in self._listeners]

    def listen(self, key: str, listener: Listener) -> None:
        self._listeners.setdefault(key, set()).add(listener)
        if key in self.open:
            self.hurry()

    def forget(self, key: str, listener: Listener) -> None:
        self._listeners[key].remove(listener)
        if not self._listeners[key]:
            del self._listeners[key]

    def hurry(self) -> None:
        """Look now, for this worker has changed something."""
        self._hurry.set()

    async def beyond(self, revision: int, seconds: float, give_up: Callable[[], bool]) -> None:
        """Wait for a later revision, but no longer than this."""
        deadline = time.monotonic() + seconds
        self._pages += 1
        self.hurry()
        try:
            while self.revision <= revision and time.monotonic() < deadline and not give_up():
                await _wait(self._changed, 2 * BUSY_SECONDS)
        finally:
            self._pages -= 1

    async def rest(self) -> None:
        await _wait(self._hurry, BUSY_SECONDS if self._pages or self.connected else IDLE_SECONDS)
        self._hurry.clear()

    async def look(self, database: Database) -> None:
        revision, found = await asyncio.to_thread(_since, database, self.revision)
        if revision == self.revision:
            return
        places, before = chats.places(found), self._marks
        self._marks = {chat.key: (chat.revision, places.get(chat.key, 0)) for chat in found}
        self.revision, self.open = revision, {chat.key for chat in found if chat.state != "closed"}
        for key in {key for key, _ in before.items() ^ self._marks.items()}:
            for listener in self._listeners.get(key, ()):
                listener()
        self._changed.set()
        self._changed = asyncio.Event()


_news: WeakKeyDictionary[Service, News] = WeakKeyDictionary()


def news_of(service: Service) -> News:
    if service not in _news:
        _news[service] = News()
    return _news[service]


def _since(database: Database, known: int) -> tuple[int, list[Chat]]:
    """The revision and, if it is new, the chats that are open or have changed."""
    with database.read(LIVE) as connection:
        if (revision := overview.revision(connection)) == known:
            return revision, []
        changed = tables.chats.c.revision > (known if known >= 0 else revision)
        return revision, chats.select(connection, chats.OPEN | changed)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
