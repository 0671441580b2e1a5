from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

import threadline
from threadline.engine.storage.database import Database
from threadline.knowledge.packs.telecom.builtin.demonstration import SAMPLES
from threadline.knowledge.packs.telecom.builtin.system import BuiltInSystem


class Customer:
    def __init__(self, session):
        self.session = session

    def says(self, text, *expected):
        turn = self.session.say(text)
        for words in expected:
            assert words in turn.reply, f"{text!r} went to {turn.destination}"
        return turn

    def signs_in(self, *expected, account="single"):
        self.says(SAMPLES[account].number, "PIN")
        return self.says(SAMPLES[account].pin, *expected)


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/telecom.db"


@pytest.fixture
def arrive(url):
    """Start a conversation, signed in if an account is named."""
    bots = {}

    def start(account=None, pack="telecom"):
        bot = bots[pack] = bots.get(pack) or threadline.load(pack, store=url)
        customer = Customer(bot.session())
        if account:
            customer.says("what's my balance", "account number")
            customer.signs_in(account=account)
        return customer

    return start


@pytest.fixture
def books(url):
    """The database, through a connection of its own."""
    database = Database(url)
    yield BuiltInSystem(database, datetime.now(ZoneInfo("America/New_York")).replace(tzinfo=None))
    database.close()
