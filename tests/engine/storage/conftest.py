import pytest

from engine.storage.database import Database
from engine.storage.sessions import SessionStore


@pytest.fixture
def database(store):
    database = Database(store)
    yield database
    database.close()


@pytest.fixture
def sessions(database):
    return SessionStore(database)
