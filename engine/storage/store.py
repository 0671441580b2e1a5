"""A bot's database, which is not opened until something needs it."""

import threading
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from threadline.engine.storage.database import Database


class Store:
    """Opened by the first handler that needs it. It outlives a reload of the packs."""

    def __init__(self, url: str | None = None, rehearsal: bool = False) -> None:
        self.url, self.rehearsal = url, rehearsal
        self._database: Database | None = None
        self._opening = threading.Lock()

    def database(self) -> "Database":
        with self._opening:
            if self._database is None:
                from threadline.engine.storage.transactions import HandlersDatabase

                self._database = HandlersDatabase(self.url)
            return self._database

    def close(self) -> None:
        if self._database:
            self._database.close()
