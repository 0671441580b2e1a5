"""One database, chosen by URL, in which each part of the product versions its own tables."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import Insert

from threadline.engine.errors import StoreError
from threadline.engine.home import data_folder
from threadline.engine.storage.engines import EXCLUSIVE, TURNS, WAIT_SECONDS, create_engine
from threadline.engine.storage.locks import byte_lock

EXCLUSIVE_SECONDS = 30  # for a name that another holds
MIGRATION_SECONDS = 3600  # for one statement, or for another process's migration
MIGRATION_LOCK = 0x7468726C  # PostgreSQL's advisory locks are numbered.
# The setting frees the lock of a machine that has vanished.
TRY_LOCK = sa.text(
    "SELECT pg_try_advisory_xact_lock(:number), set_config('idle_in_transaction_session_timeout', '120s', true)"
)
WAITS = sa.text("SELECT current_setting('lock_timeout') AS lock, current_setting('statement_timeout') AS statement")
SET_WAITS = sa.text("SELECT set_config('lock_timeout', :lock, true), set_config('statement_timeout', :statement, true)")

versions = sa.Table(
    "schema_versions",
    sa.MetaData(),
    sa.Column("part", sa.String(64), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
)


@dataclass(frozen=True)
class Schema:
    """The tables of one part. Its version is its number of migrations, the first of which creates it."""

    part: str
    migrations: Sequence[Callable[[sa.Connection], object]]


class Database:
    """Connects when first used. Safe to share between threads."""

    hurried = False  # A command's statement may take as long as it needs, but not one that a visitor waits for.

    def __init__(self, url: str | None = None) -> None:
        self.engine = create_engine(url or f"sqlite:///{data_folder() / 'threadline.db'}", self.hurried)
        self.most_turns = TURNS[self.engine.dialect.name]  # at once, if staff are to find a connection free
        self._exclusive = threading.BoundedSemaphore(EXCLUSIVE[self.engine.dialect.name])
        self._current: set[str] = set()

    def __str__(self) -> str:
        """Its URL, with no password."""
        return str(self.engine.url.difference_update_query(["password", "sslpassword"]))

    @contextmanager
    def read(self, schema: Schema) -> Iterator[sa.Connection]:
        with self._explained():
            self._migrate(schema)
            with self.engine.connect() as connection:
                yield connection

    @contextmanager
    def write(self, schema: Schema) -> Iterator[sa.Connection]:
        """A transaction: committed at the end of the block, and rolled back by any exception."""
        with self.read(schema) as connection, self._transaction(connection):
            yield connection

    @contextmanager
    def exclusive(self, schema: Schema, name: str) -> Iterator[sa.Connection]:
        """A transaction that runs alone among those of its name, in any process, and holds up no other.

        Call `start_writing` before a change of several statements.
        """
        number = int.from_bytes(hashlib.sha256(f"{schema.part} {name}".encode()).digest()[:7])
        with self._one_of_few(), self.read(schema) as connection:
            if connection.dialect.name == "sqlite":
                with byte_lock(self._lock_file, number, EXCLUSIVE_SECONDS), connection.begin():
                    yield connection
            else:
                with connection.begin():
                    if not connection.scalar(TRY_LOCK, {"number": number}):
                        with _waiting_longer(connection, EXCLUSIVE_SECONDS):
                            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(number)))
                    yield connection

    def start_writing(self, connection: sa.Connection) -> None:
        if connection.dialect.name == "sqlite":
            # A transaction that reads first and writes later would fail at once if another wrote in between.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    def scrub(self) -> None:
        """Clear deleted rows out of SQLite's write-ahead log."""
        if self.engine.dialect.name == "sqlite":
            with self._explained(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _one_of_few(self) -> Iterator[None]:
        """A turn holds a connection while its handler asks for another, so a pool full of turns would be a deadlock."""
        if not self._exclusive.acquire(timeout=WAIT_SECONDS):
            raise self._no_connection()
        try:
            yield
        finally:
            self._exclusive.release()

    def _no_connection(self) -> StoreError:
        return StoreError(f"Cannot use the database {self}: no connection came free within {WAIT_SECONDS} seconds.")

    @contextmanager
    def _transaction(self, connection: sa.Connection) -> Iterator[None]:
        with connection.begin():
            self.start_writing(connection)
            yield

    @cached_property
    def _lock_file(self) -> Path:
        return Path(f"{Path(self.engine.url.database or '').resolve()}-locks")

    def _migrate(self, schema: Schema) -> None:
        if schema.part in self._current:
            return
        with self.engine.connect() as connection:
            if self._version(connection, schema) < len(schema.migrations):
                connection.rollback()
                with self._transaction(connection):
                    self._upgrade(connection, schema)
        self._current.add(schema.part)

    def _upgrade(self, connection: sa.Connection, schema: Schema) -> None:
        if connection.dialect.name == "sqlite":
            self._apply(connection, schema)
            return
        with _waiting_longer(connection, MIGRATION_SECONDS):
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            self._apply(connection, schema)

    def _apply(self, connection: sa.Connection, schema: Schema) -> None:
        versions.create(connection, checkfirst=True)
        for migration in schema.migrations[self._version(connection, schema) :]:
            migration(connection)
        connection.execute(versions.delete().where(versions.c.part == schema.part))
        connection.execute(versions.insert().values(part=schema.part, version=len(schema.migrations)))

    def _version(self, connection: sa.Connection, schema: Schema) -> int:
        if not sa.inspect(connection).has_table(versions.name):
            return 0
        version = connection.scalar(sa.select(versions.c.version).where(versions.c.part == schema.part)) or 0
        if version > len(schema.migrations):
            raise StoreError(f"The {schema.part} in {self} come from a newer Threadline. Upgrade this one.")
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.IntegrityError:
            raise
        except sa.exc.TimeoutError as error:
            raise self._no_connection() from error
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"Cannot use the database {self}: {cause}") from error


def upsert(connection: sa.Connection, table: sa.Table) -> Insert:
    """An insert that can say what to do on a conflict. Only the dialect that is in use is imported."""
    return cast(Insert, import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table))


@contextmanager
def _waiting_longer(connection: sa.Connection, seconds: int) -> Iterator[None]:
    """Within a transaction on PostgreSQL. After an error its rollback restores the usual waits."""
    usual = connection.execute(WAITS).one()
    connection.execute(SET_WAITS, {"lock": f"{seconds}s", "statement": f"{seconds}s"})
    yield
    connection.execute(SET_WAITS, {"lock": usual.lock, "statement": usual.statement})
