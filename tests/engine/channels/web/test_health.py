import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from tests.serving import eventually, threaded_site
from threadline.engine.storage.sessions import SessionStore
from threadline.engine.storage.tables import SESSIONS, sessions
from threadline.engine.storage.transactions import HandlersDatabase


@pytest.fixture
def watched(store, bot, monkeypatch):
    monkeypatch.setattr("threadline.engine.channels.web.health.FRESH_SECONDS", 0)
    with closing(HandlersDatabase(store)) as database:
        SessionStore(database).check()
        with threaded_site(SimpleNamespace(database=database, agent=bot.agent, sources=(), folders=())) as site:
            site.database = database
            eventually(lambda: statuses(site) == [200, 200])
            yield site


def statuses(site):
    return [site.http.get(path).status_code for path in ("livez", "healthz")]


def on_each_connection(database, statement):
    def prepare(connection, _record):
        connection.execute(statement)
        connection.commit()

    sa.event.listen(database.engine, "connect", prepare)
    database.engine.dispose()


@pytest.mark.parametrize(
    ("store", "table"),
    [("sqlite", ""), *(("postgresql", table) for table in ("sessions", "turns", "new_counts"))],
    indirect=["store"],
)
def test_a_locked_database_cannot_store_until_it_is_freed(watched, table):
    with watched.database.write(SESSIONS) as connection:
        if table:
            connection.exec_driver_sql(f"LOCK TABLE {table} IN SHARE MODE")
        assert statuses(watched) == [200, 503]
    eventually(lambda: statuses(watched) == [200, 200])
    with watched.database.read(SESSIONS) as connection:
        assert not connection.execute(sa.select(sessions)).all()


def test_a_read_only_database_cannot_store(watched, store):
    statement = "PRAGMA query_only=ON" if store.startswith("sqlite") else "SET default_transaction_read_only=on"
    on_each_connection(watched.database, statement)
    assert statuses(watched) == [200, 503]


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
def test_a_full_disk_cannot_store(watched, store, caplog):
    with closing(sqlite3.connect(store.removeprefix("sqlite:///"))) as connection:
        connection.execute("VACUUM")
    on_each_connection(watched.database, "PRAGMA max_page_count=1")
    assert statuses(watched) == [200, 503]
    assert "disk is full" in caplog.records[-1].fields["reason"]
