"""What a running server does by itself: reload edited packs, and delete what has expired."""

import asyncio
import gc
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from threadline.engine.channels.web.service import Service
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.storage.conversations import prune

log = logging.getLogger("threadline.server")

SHORTEST_PAUSE, LONGEST_PAUSE = 0.05, 2.0  # seconds between two looks at the packs' files
WATCHING_SHARE = 0.01  # of a core, so a pack of many files is looked at less often
QUIET_SECONDS = 0.15  # without a change, after which an edit counts as finished
MOST_RESTLESS_SECONDS = 10.0
PRUNE_SECONDS = 600


@dataclass
class Watcher:
    """It looks, rather than wait for events, since a network folder gives none for another server's edits."""

    service: Service
    look: Callable[[], object]  # what differs once a file has changed
    reload: Callable[[Callable[[], None]], None]  # It calls its argument before it reads.
    loaded: object
    _stop: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Stopping does not wait for a reload that is under way."""
        threading.Thread(target=self._watch, name="threadline-watcher", daemon=True).start()
        try:
            yield
        finally:
            self._stop.set()

    def _watch(self) -> None:
        pause = SHORTEST_PAUSE
        while not self._stop.wait(pause):
            started = time.thread_time()
            seen = self.look()
            pause = min(max((time.thread_time() - started) / WATCHING_SHARE, SHORTEST_PAUSE), LONGEST_PAUSE)
            if seen != self.loaded:
                self.loaded = seen
                self._reload()

    def _wait_for_quiet(self) -> None:
        deadline = time.monotonic() + MOST_RESTLESS_SECONDS
        while not self._stop.wait(QUIET_SECONDS) and time.monotonic() < deadline:
            before, self.loaded = self.loaded, self.look()
            if before == self.loaded:
                return

    def _reload(self) -> None:
        try:
            self.reload(self._wait_for_quiet)
        except Exception as error:
            self.service.metrics.reloads.labels("failed").inc()
            fields = {"reason": str(error), "outcome": "The bot that was running stays in service."}
            log.error("reload_failed", extra={"fields": fields}, exc_info=not isinstance(error, ThreadlineError))
        else:
            self.service.metrics.reloads.labels("done").inc()
            log.info("reloaded", extra={"fields": {"destinations": len(self.service.bot.agent.destinations)}})
        gc.collect()  # The old bot's models would otherwise stay for a long while.


async def prune_store(service: Service) -> None:
    days = service.settings.retention_days
    while True:
        try:
            await asyncio.to_thread(prune, service.bot.database, days)
        except StoreError as error:
            log.warning("prune_failed", extra={"fields": {"reason": str(error)}})
        await asyncio.sleep(max(1, min(PRUNE_SECONDS, days * 86400)))
