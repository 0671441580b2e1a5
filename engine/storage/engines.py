"""Connections to SQLite and to PostgreSQL: how many there may be, and how long each may wait."""

import sqlite3
import time
from functools import partial
from typing import Any

import sqlalchemy as sa

from threadline.engine.errors import StoreError

WAIT_SECONDS = 5  # for a connection, a lock or a statement
RETRY_SECONDS = 0.01
KEPT_OPEN = 8
# PostgreSQL usually allows 100 connections in all. SQLite's cost only an open file.
TURNS = {"sqlite": 256, "postgresql": 24}
# Turns, and staff who work on a session. Each may open one connection more, so the pool holds twice as many.
EXCLUSIVE = {dialect: turns + 8 for dialect, turns in TURNS.items()}


def create_engine(url: str, hurried: bool) -> sa.Engine:
    """Where it is `hurried`, PostgreSQL cancels a statement that runs long."""
    try:
        parsed = sa.make_url(url)
        if parsed.get_backend_name() == "sqlite":
            if parsed.database in (None, "", ":memory:"):
                raise StoreError("SQLite needs a file, as in sqlite:///threadline.db.")
            engine = sa.create_engine(parsed, connect_args={"timeout": WAIT_SECONDS}, **_pool("sqlite"))
            sa.event.listen(engine, "connect", _prepare_sqlite)
            return engine
        if parsed.get_backend_name() in ("postgresql", "postgres"):
            engine = sa.create_engine(
                parsed.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                connect_args={"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS},
                **_pool("postgresql"),
            )
            sa.event.listen(engine, "connect", partial(_prepare_postgresql, hurried))
            return engine
    except ImportError as error:
        raise StoreError("PostgreSQL needs its driver. Install Threadline with the extra [postgresql].") from error
    except (sa.exc.ArgumentError, ValueError):
        pass
    raise StoreError("The store must be a URL such as sqlite:///threadline.db or postgresql://user@host/database.")


def _pool(dialect: str) -> dict[str, Any]:
    return {
        "pool_size": KEPT_OPEN,
        "max_overflow": 2 * EXCLUSIVE[dialect] - KEPT_OPEN,
        "pool_timeout": WAIT_SECONDS,
        "pool_use_lifo": True,
        "hide_parameters": True,
    }


def _prepare_postgresql(hurried: bool, connection: Any, _record: object) -> None:
    for setting in ("lock_timeout", "statement_timeout") if hurried else ("lock_timeout",):
        connection.execute(f"SET {setting} = '{WAIT_SECONDS}s'")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Transactions are begun by `Database`, so that they cover DDL too.
    _use_write_ahead_log(connection)
    connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """On a new file this turns a read lock into a write lock, for which SQLite does not wait, whatever its timeout."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").close()
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(RETRY_SECONDS)
