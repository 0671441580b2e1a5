"""Send tickets' notices from a thread of their own, so that no turn waits for a mail server."""

import atexit
import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from threadline.engine.errors import StoreError
from threadline.engine.tickets.settings import Settings, from_environment

if TYPE_CHECKING:
    from threadline.engine.storage.database import Database

log = logging.getLogger("threadline.tickets")

IDLE_SECONDS = 60.0  # between looks for notices that another process left
PARTING_SECONDS = 5.0  # that a process waits at its end for notices under way


class Notifier:
    def __init__(self, database: Callable[[], "Database"], silent: bool = False) -> None:
        self._database = database
        self.settings = Settings() if silent else from_environment()
        self.channels = self.settings.channels
        self._woken, self._closing = threading.Event(), False
        self._thread: threading.Thread | None = None
        self._starting = threading.Lock()

    def wake(self) -> None:
        """Send what is due, now and from now on. With no channel set it does nothing."""
        with self._starting:
            if self.channels and not (self._thread and self._thread.is_alive()):
                self._closing = False
                self._thread = threading.Thread(target=self._work, name="threadline-notifier", daemon=True)
                self._thread.start()
                atexit.register(self.close)
        self._woken.set()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._closing = True
        self._woken.set()
        if self._thread:
            self._thread.join(PARTING_SECONDS)

    def _work(self) -> None:
        from threadline.engine.tickets.outbox import send_due

        while True:
            self._woken.clear()
            last, wait = self._closing, None
            try:
                wait = send_due(self._database(), self.settings)
            except StoreError as error:
                log.warning("Notices of tickets are held up. %s", error)
            if last:
                return
            if not self._closing:
                self._woken.wait(IDLE_SECONDS if wait is None else min(wait, IDLE_SECONDS))
