import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from tests.serving import eventually
from threadline.engine.errors import StoreError
from threadline.engine.storage import engines
from threadline.engine.storage.database import Database, Schema
from threadline.engine.storage.transactions import HandlersDatabase


def schema(*statements):
    return Schema("notes", [lambda connection, sql=sql: connection.exec_driver_sql(sql) for sql in statements])


CREATE, EXTEND = "CREATE TABLE notes (text TEXT)", "ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3"


def notes(store, *statements):
    with Database(store).read(schema(*statements)) as connection:
        return connection.execute(sa.text("SELECT * FROM notes")).all()


def test_a_migration_keeps_the_data_and_an_older_version_is_then_refused(database, store):
    with database.write(schema(CREATE)) as connection:
        connection.exec_driver_sql("INSERT INTO notes VALUES ('kept')")
    assert notes(store, CREATE, EXTEND) == [("kept", 3)]
    with pytest.raises(StoreError, match="newer Threadline"):
        notes(store, CREATE)


def test_a_failed_migration_changes_nothing(store):
    with pytest.raises(StoreError):
        notes(store, CREATE, "NONSENSE")
    assert notes(store, CREATE, EXTEND) == []


def test_servers_that_start_together_migrate_once(store):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: notes(store, CREATE, EXTEND), range(4))) == [[]] * 4


@pytest.mark.parametrize("url", ["threadline.db", "mysql://host/db", "sqlite://", "sqlite:///:memory:"])
def test_an_unusable_url_is_explained(url):
    with pytest.raises(StoreError, match=r"sqlite:///threadline\.db"):
        Database(url)


def test_an_error_never_shows_the_password(tmp_path):
    for url in (f"postgresql://ann:hunter2@/db?host={tmp_path}", f"postgresql:///db?host={tmp_path}&password=hunter2"):
        with pytest.raises(StoreError, match="Cannot use the database") as raised:
            notes(url, CREATE)
        assert "hunter2" not in str(raised.value)


def test_a_new_file_that_another_is_setting_up_is_waited_for(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "new.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(engines, "time", SimpleNamespace(monotonic=lambda: 0, sleep=lambda _: other.rollback()))
        assert notes(f"sqlite:///{tmp_path}/new.db", CREATE) == []


@pytest.fixture
def small(store, monkeypatch):
    """A bot's database with room for five turns, which waits a fifth of a second."""
    monkeypatch.setitem(engines.EXCLUSIVE, store.partition(":")[0], 5)
    for module in ("engines", "database"):
        monkeypatch.setattr(f"threadline.engine.storage.{module}.WAIT_SECONDS", 0.2)
    with closing(HandlersDatabase(store)) as database:
        yield database


def test_turns_leave_a_connection_for_each_ones_handler_and_no_more(small):
    with ExitStack() as held:
        for name in "abcde":
            held.enter_context(small.exclusive(schema(CREATE), name))
        with pytest.raises(StoreError, match="no connection came free"):
            held.enter_context(small.exclusive(schema(CREATE), "f"))
        for _ in range(5):
            held.enter_context(small.read(schema(CREATE)))
        with pytest.raises(StoreError, match="no connection came free"):
            held.enter_context(small.read(schema(CREATE)))


@pytest.mark.parametrize("store", ["postgresql"], indirect=True)
def test_a_turn_waits_long_for_its_session_but_not_for_a_table_or_a_statement(small, database):
    def turn(statement):
        with small.exclusive(schema(CREATE), "ann") as connection:
            connection.exec_driver_sql(statement)

    with ThreadPoolExecutor(1) as pool, database.write(schema(CREATE)) as locker:
        locker.exec_driver_sql("LOCK TABLE notes")
        with database.exclusive(schema(CREATE), "ann") as earlier:
            waiting = pool.submit(turn, "SELECT * FROM notes")
            eventually(lambda: earlier.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar())
            with pytest.raises(TimeoutError):
                waiting.result(0.4)
        with pytest.raises(StoreError, match="timeout"):
            waiting.result(20)
    with pytest.raises(StoreError, match="statement timeout"):
        turn("SELECT pg_sleep(20)")
    with small.read(schema(CREATE, "SELECT pg_sleep(0.4)")):  # A migration may take its time.
        pass
