import pytest

from threadline.engine.storage.database import Database
from threadline.engine.storage.sessions import SessionStore


@pytest.fixture
def database(store):
    database = Database(store)
    yield database
    database.close()


@pytest.fixture
def sessions(database):
    return SessionStore(database)
