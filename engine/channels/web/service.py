"""What the websocket and the REST routes share: the bot, its store, the limits, and the turns under way."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from threadline.engine.channels.bot import Bot
from threadline.engine.channels.web.access import Access
from threadline.engine.channels.web.health import Health
from threadline.engine.channels.web.limits import Limits
from threadline.engine.channels.web.line import Caller, Standing
from threadline.engine.channels.web.metrics import Metrics
from threadline.engine.channels.web.refusals import BusyError, RefusedError, refusal_for
from threadline.engine.channels.web.settings import Settings
from threadline.engine.channels.web.tally import Tally
from threadline.engine.channels.web.threads import TURN_SECONDS, Threads
from threadline.engine.conversation.late import take_late_turn
from threadline.engine.conversation.turn import checked
from threadline.engine.errors import StoreError
from threadline.engine.storage.records import MessageId, PublicDetails, StoredTurn
from threadline.engine.storage.sessions import SessionStore
from threadline.engine.types.state import FADE_SECONDS, State
from threadline.engine.types.turn import Turn

log = logging.getLogger("threadline.server")
Respond = Callable[[State], tuple[Turn, State]]

RESTARTING = "The chat is restarting. Please try again in a moment."
FEWEST_THREADS = 8
HASTE_SECONDS = 0.3  # from a reply to the next message
SHORTEST_RETRY_SECONDS = 0.9
PESTERING_PAUSE_SECONDS = 0.2
OVERLOAD_LOG_SECONDS = 10


class Service:
    def __init__(self, bot: Bot, settings: Settings) -> None:
        self.bot, self.settings = bot, settings
        self.store = SessionStore(bot.database, settings.session_hours)
        self._tally = Tally.inherited or Tally()
        self.access, self.limits, self.metrics = Access(settings), Limits(settings, self._tally), Metrics()
        # Each thread holds a connection, and the workers have one database's connections between them.
        self.threads = Threads(max(FEWEST_THREADS, bot.database.most_turns // settings.workers))
        self.health = Health(bot.database)
        self.stopping = False
        self._under_way = 0
        self._overload_logged = -math.inf

    def caller(self, key: str, address: str, gone: Callable[[], bool] = lambda: False) -> Caller:
        """Where a session stands in line. `key` is empty for a visitor who has none yet."""
        now, answered = time.monotonic(), self._tally.answered[key]
        if key and (self.threads.is_serving(key) or now - answered < HASTE_SECONDS or self._pesters(key)):
            standing = Standing.HASTY
        else:
            standing = Standing.UNDER_WAY if answered and now - answered < FADE_SECONDS else Standing.NEW
        return Caller(key, address, standing, gone)

    def note_under_way(self, key: str) -> None:
        """A conversation has been resumed, perhaps from another server. A message may rightly follow at once."""
        self._tally.answered[key] = max(self._tally.answered[key], time.monotonic() - HASTE_SECONDS)

    def _pesters(self, key: str) -> bool:
        return time.monotonic() - self._tally.refused[key] < SHORTEST_RETRY_SECONDS

    async def turn(
        self,
        key: str,
        text: str,
        message_id: MessageId | None = None,
        place: str = "",
        late: bool = False,
        address: str = "",
        around: Callable[[Respond], Respond] = lambda respond: respond,
        gone: Callable[[], bool] = lambda: False,
    ) -> StoredTurn:
        """`place` is the branch to answer for until the user names another. A `late` message confirms nothing.

        `around` may change or replace the bot's reply before it is stored. A message that still waits when its
        client is `gone` is dropped.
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

        try:
            stored, new = await self.threads.run(take, self.caller(key, address, gone), "turn")
        except RefusedError:
            pesters, self._tally.refused[key] = self._pesters(key), time.monotonic()
            if pesters:  # Or a client that ignores the time to retry would keep the server busy refusing it.
                await asyncio.sleep(PESTERING_PAUSE_SECONDS)
            raise
        self._tally.answered[key] = time.monotonic()
        if new:
            self.health.note(stored=True)
            # The reply goes out first.
            asyncio.get_running_loop().call_soon(self._report, key, stored, time.perf_counter() - started)
        return stored

    def _report(self, key: str, stored: StoredTurn, seconds: float) -> None:
        turn = stored.turn
        self.metrics.count(turn, seconds)
        fields = {"session": key, "seq": stored.seq, "action": turn.action, "destination": turn.destination}
        log.info("turn", extra={"fields": fields | {"confidence": turn.confidence, "ms": round(1000 * seconds, 1)}})

    def refuse(self, error: Exception) -> RefusedError:
        if isinstance(error, StoreError):
            self.health.note(stored=False)
        elif isinstance(error, BusyError):
            self._report_overload()
        refusal = refusal_for(error)
        self.metrics.errors.labels(refusal.code).inc()
        return refusal

    def _report_overload(self) -> None:
        """Clients get the same code as when the database is away, but the operator's remedy is another."""
        self.metrics.busy.inc()
        if time.monotonic() - self._overload_logged > OVERLOAD_LOG_SECONDS:
            self._overload_logged = time.monotonic()
            log.warning("overloaded", extra={"fields": {"waiting": len(self.threads.line)}})

    def check_running(self) -> None:
        if self.stopping:
            raise RefusedError("unavailable", RESTARTING)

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
