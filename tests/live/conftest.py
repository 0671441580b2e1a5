from contextlib import closing

import pytest

from tests.live.chatting import PACK, PERSON, Clerk, Guest
from tests.serving import threaded_site
from threadline.engine.live import tables
from threadline.training.runtime import Runtime


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    bot = Runtime(PACK, store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db")
    with threaded_site(bot, rate_limit=False) as site:
        yield site


@pytest.fixture
def database(served):
    return served.service.bot.database


@pytest.fixture
def site(served, database):
    """With nobody at the desk and nobody in the queue."""
    with tables.changing(database) as connection:
        connection.execute(tables.chats.delete())
        connection.execute(tables.browsers.delete())
        tables.tick(connection)
    return served


@pytest.fixture
def ann(site, database):
    with closing(Clerk(site.url, database, "ann")) as clerk:
        yield clerk


@pytest.fixture
def bob(site, database):
    with closing(Clerk(site.url, database, "bob")) as clerk:
        yield clerk


@pytest.fixture
def waiting(site, ann):
    guest = Guest(site)
    guest.say(PERSON)
    guest.until(lambda: guest.live["state"] == "waiting")
    return guest


@pytest.fixture
def talking(waiting, ann):
    """The visitor, and the number of the chat that Ann has taken."""
    number = ann.take()
    waiting.hears("Ann has joined")
    return waiting, number
