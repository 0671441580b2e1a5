from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from threadline.engine.errors import StoreError
from threadline.engine.storage.database import Database, Schema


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
