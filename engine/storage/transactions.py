"""The database as handlers use it: within a run, every write joins the run's one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa

from threadline.engine.storage.database import Database, Schema
from threadline.engine.storage.work import CURRENT, Work


class Transaction:
    def __init__(self, engine: sa.Engine) -> None:
        self.connection = engine.connect()
        self.migrated: set[str] = set()  # within it, so for good only if it is committed
        self._driver: Any = self.connection.connection.driver_connection
        self._released = False
        try:
            self.connection.begin()
            if engine.dialect.name == "sqlite":
                self.connection.exec_driver_sql("BEGIN IMMEDIATE")
        except BaseException:
            self.connection.close()
            raise

    def commit(self) -> None:
        self.connection.commit()

    def close(self) -> None:
        if self._released:
            self.connection.invalidate()
        self.connection.close()

    def release(self) -> None:
        """From another thread, free the locks of a handler that hangs."""
        self._released = True
        with suppress(Exception):  # The handler may have ended meanwhile.
            if self.connection.dialect.name == "sqlite":
                self._driver.execute("PRAGMA query_only=ON")  # or its next statement would commit itself
            else:
                self._driver.cancel()
            self._driver.rollback()


class HandlersDatabase(Database):
    """Outside a handler's run it is a plain `Database`."""

    hurried = True

    @contextmanager
    def read(self, schema: Schema) -> Iterator[sa.Connection]:
        work = CURRENT.get()
        if work and (work.transaction or (work.rehearsal and not self._is_current(schema))):
            with self._joined(work, schema) as connection:
                yield connection
        else:
            with super().read(schema) as connection:
                yield connection

    @contextmanager
    def write(self, schema: Schema) -> Iterator[sa.Connection]:
        work = CURRENT.get()
        with self._joined(work, schema) if work else super().write(schema) as connection:
            yield connection

    @contextmanager
    def _joined(self, work: Work, schema: Schema) -> Iterator[sa.Connection]:
        if work.abandoned:
            raise TimeoutError
        with self._explained():
            if not work.transaction and not work.rehearsal:
                self._migrate(schema)
            transaction = work.transaction = work.transaction or Transaction(self.engine)
            if schema.part not in self._current and schema.part not in transaction.migrated:
                if self._version(transaction.connection, schema) < len(schema.migrations):
                    self._upgrade(transaction.connection, schema)
                    transaction.migrated.add(schema.part)
                else:
                    self._current.add(schema.part)
            with transaction.connection.begin_nested():
                yield transaction.connection

    def _is_current(self, schema: Schema) -> bool:
        if schema.part not in self._current:
            with self._explained(), self.engine.connect() as connection:
                if self._version(connection, schema) == len(schema.migrations):
                    self._current.add(schema.part)
        return schema.part in self._current
