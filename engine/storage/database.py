"""One database, chosen by URL, in which each part of the product versions its own tables."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from threadline.engine.errors import StoreError
from threadline.engine.home import data_folder
from threadline.engine.storage.locks import byte_lock

WAIT_SECONDS = 5  # for a connection or a lock
EXCLUSIVE_SECONDS = 30  # for a name that another holds
MIGRATION_LOCK = 0x7468726C  # PostgreSQL's advisory locks are numbered.
# A turn holds a connection while its handler asks for another, so a full pool would be a deadlock.
POOL: dict[str, Any] = {"pool_size": 8, "max_overflow": -1, "pool_use_lifo": True, "hide_parameters": True}
# The second setting frees the lock of a machine that has vanished.
ADVISORY_LOCK = sa.text(
    f"SELECT set_config('lock_timeout', '{EXCLUSIVE_SECONDS}s', true),"
    " set_config('idle_in_transaction_session_timeout', '120s', true), pg_advisory_xact_lock(:number)"
)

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

    def __init__(self, url: str | None = None) -> None:
        self.engine = _create_engine(url or f"sqlite:///{data_folder() / 'threadline.db'}")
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
        with self.read(schema) as connection:
            if connection.dialect.name == "sqlite":
                with byte_lock(self._lock_file, number, EXCLUSIVE_SECONDS), connection.begin():
                    yield connection
            else:
                with connection.begin():
                    connection.execute(ADVISORY_LOCK, {"number": number})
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
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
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
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"Cannot use the database {self}: {cause}") from error


def _create_engine(url: str) -> sa.Engine:
    try:
        parsed = sa.make_url(url)
        if parsed.get_backend_name() == "sqlite":
            if parsed.database in (None, "", ":memory:"):
                raise StoreError("SQLite needs a file, as in sqlite:///threadline.db.")
            engine = sa.create_engine(parsed, connect_args={"timeout": WAIT_SECONDS}, **POOL)
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        if parsed.get_backend_name() in ("postgresql", "postgres"):
            return sa.create_engine(
                parsed.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS},
                **POOL,
            )
    except ImportError as error:
        raise StoreError("PostgreSQL needs its driver. Install Threadline with the extra [postgresql].") from error
    except (sa.exc.ArgumentError, ValueError):
        pass
    raise StoreError("The store must be a URL such as sqlite:///threadline.db or postgresql://user@host/database.")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun by `Database`, so that they cover DDL too.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )
