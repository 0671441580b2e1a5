"""Whether a turn could be stored just now."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from threadline.engine.errors import StoreError
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import SESSIONS, new_counts, sessions, turns

log = logging.getLogger("threadline.server")

FRESH_SECONDS = 0.5
TRIAL_SECONDS = 1.0
TRIAL_BYTES = 16 * 1024  # more than a turn takes, so that a disk with no room for one fails


class Health:
    """A busy server knows from its turns. An idle or failing one tries a write, on a thread that no visitor has."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.monotonic) -> None:
        self._database, self._clock = database, clock
        self._thread = ThreadPoolExecutor(1, "health")
        self._stored_at = self._tried_at = -math.inf
        self._trial: asyncio.Future[bool] | None = None

    def note(self, stored: bool) -> None:
        self._stored_at = self._clock() if stored else -math.inf

    async def can_store(self) -> bool:
        if self._is_fresh():
            return True
        if not self._trial or self._trial.done():
            self._tried_at = self._clock()
            self._trial = asyncio.get_running_loop().run_in_executor(self._thread, self._try)
        trial = self._trial
        await asyncio.wait([trial], timeout=max(0, self._tried_at + TRIAL_SECONDS - self._clock()))
        return trial.result() if trial.done() else self._is_fresh()

    def _is_fresh(self) -> bool:
        return self._clock() - self._stored_at < FRESH_SECONDS

    def _try(self) -> bool:
        """Reading would not do: a full disk, a read-only copy and a database with another writer can all be read."""
        key, filling = f"health-{secrets.token_hex(8)}", secrets.token_hex(TRIAL_BYTES // 2)
        try:
            with self._database.write(SESSIONS) as connection:
                connection.execute(sessions.insert().values(key=key, started=0, expires=0, seq=0, memory=filling))
                for table in (turns, new_counts):  # It needs the locks that storing a turn does.
                    connection.execute(table.delete().where(sa.false()))
                connection.execute(sessions.delete().where(sessions.c.key == key))
        except StoreError as error:
            log.error("store_failed", extra={"fields": {"reason": str(error)}})
            return False
        self.note(stored=True)
        return True
