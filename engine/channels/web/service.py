"""What the websocket and the REST routes share: the bot, its store, the limits, and the turns under way."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from threadline.engine.channels.bot import Bot
from threadline.engine.channels.web.access import Access
from threadline.engine.channels.web.limits import Limits
from threadline.engine.channels.web.metrics import Metrics
from threadline.engine.channels.web.refusals import RefusedError, refusal_for
from threadline.engine.channels.web.settings import Settings
from threadline.engine.channels.web.threads import TURN_SECONDS, Threads
from threadline.engine.conversation.late import take_late_turn
from threadline.engine.conversation.turn import checked
from threadline.engine.storage.records import MessageId, PublicDetails, StoredTurn
from threadline.engine.storage.sessions import SessionStore
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

log = logging.getLogger("threadline.server")
Respond = Callable[[State], tuple[Turn, State]]


class Service:
    def __init__(self, bot: Bot, settings: Settings) -> None:
        self.bot, self.settings = bot, settings
        self.store = SessionStore(bot.database, settings.session_hours)
        self.access, self.limits, self.metrics, self.threads = Access(settings), Limits(settings), Metrics(), Threads()
        self.stopping = False
        self._under_way = 0
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def turn(
        self,
        key: str,
        text: str,
        message_id: MessageId | None = None,
        place: str = "",
        late: bool = False,
        address: str = "",
        around: Callable[[Respond], Respond] = lambda respond: respond,
    ) -> StoredTurn:
        """`place` is the branch to answer for until the user names another. A `late` message confirms nothing.

        `around` may change or replace the bot's reply before it is stored.
        """
        started = time.perf_counter()
        checked(text)

        def respond(state: State) -> tuple[Turn, State]:
            def in_time(state: State) -> tuple[Turn, State]:
                return self.bot.respond(state.with_usual_place(place), text)

            return take_late_turn(in_time, state) if late else in_time(state)

        def take() -> tuple[StoredTurn, bool]:
            public = PublicDetails(self.bot.agent.knowledge)
            return self.store.take(key, around(respond), message_id, public)

        # The store would keep them apart too, but here they wait in order of arrival, and without a thread each.
        async with self._queues.setdefault(key, asyncio.Lock()):
            stored, new = await self.threads.run(take)
        if new:  # The reply goes out first.
            asyncio.get_running_loop().call_soon(self._report, key, stored, time.perf_counter() - started)
        return stored

    def _report(self, key: str, stored: StoredTurn, seconds: float) -> None:
        turn = stored.turn
        self.metrics.count(turn, seconds)
        fields = {"session": key, "seq": stored.seq, "action": turn.action, "destination": turn.destination}
        log.info("turn", extra={"fields": fields | {"confidence": turn.confidence, "ms": round(1000 * seconds, 1)}})

    def refuse(self, error: Exception) -> RefusedError:
        refusal = refusal_for(error)
        self.metrics.errors.labels(refusal.code).inc()
        return refusal

    def check_running(self) -> None:
        if self.stopping:
            raise RefusedError("unavailable", "The chat is restarting. Please try again in a moment.")

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """Work that the server finishes before it stops."""
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1

    async def drain(self) -> None:
        self.stopping = True
        deadline = time.monotonic() + TURN_SECONDS
        while self._under_way and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
