"""One database, chosen by URL, in which each part of the product versions its own tables."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from engine.errors import StoreError
from engine.home import data_folder

WAIT_SECONDS = 5  # for a connection or a lock
MIGRATION_LOCK = 0x7468726C  # PostgreSQL's advisory locks are numbered.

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

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, connection: sa.Connection) -> Iterator[None]:
        with connection.begin():
            if connection.dialect.name == "sqlite":
                # A transaction that reads first and writes later would fail at once if another wrote in between.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield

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
            raise StoreError(f"The {schema.part} in {self.engine.url} come from a newer Threadline. Upgrade this one.")
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sa.exc.IntegrityError:
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(f"Cannot use the database {self.engine.url}: {cause}") from error


def _create_engine(url: str) -> sa.Engine:
    try:
        parsed = sa.make_url(url)
        if parsed.get_backend_name() == "sqlite":
            engine = sa.create_engine(parsed, hide_parameters=True, connect_args={"timeout": WAIT_SECONDS})
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        if parsed.get_backend_name() in ("postgresql", "postgres"):
            return sa.create_engine(
                parsed.set(drivername="postgresql+psycopg"),
                hide_parameters=True,
                pool_pre_ping=True,
                pool_timeout=WAIT_SECONDS,
                connect_args={"connect_timeout": WAIT_SECONDS},
            )
    except ImportError as error:
        raise StoreError("PostgreSQL needs its driver. Install Threadline with the extra [postgresql].") from error
    except (sa.exc.ArgumentError, ValueError):
        pass
    raise StoreError("The store must be a URL such as sqlite:///threadline.db or postgresql://user@host/database.")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun by `Database`, so that they cover DDL too.
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")
