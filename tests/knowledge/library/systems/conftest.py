from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.knowledge.library.marc_samples import as_marc, book
from tests.knowledge.library.systems.koha_server import KEY, KohaServer
from tests.knowledge.library.systems.library import CARD, PIN, TITLES, Library, barcode
from tests.knowledge.library.systems.sip2_server import LOGIN, Sip2Server
from threadline.engine.storage import ledger
from threadline.knowledge.packs.library.accounts import changes
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue
from threadline.training.runtime import Runtime


def write_pack(folder, settings):
    (folder / "ours").mkdir(exist_ok=True)
    (folder / "ours/pack.yaml").write_text(f"extends: library\nsettings: {settings}")
    (folder / "ours/facts.yaml").write_text("account_url: https://ours.example/me\ndesk_phone: 555-0199\n")
    return folder / "ours"


class Chat:
    def __init__(self, session):
        self.session = session

    def __call__(self, *exchanges):
        """Each is a message, and after "->" what the reply must hold. Returns the last reply."""
        for exchange in exchanges:
            message, _, expected = exchange.partition(" -> ")
            turn = self.session.say(message)
            assert all(part in turn.reply for part in expected.split(" & ")), (message, turn.reply)
        return turn.reply


@dataclass
class Site:
    """A library with its system, and a bot that is connected to it."""

    server: Sip2Server | KohaServer
    pack: Path
    store: str
    bot: Runtime

    @classmethod
    def opened(cls, server, accounts, folder):
        store = f"sqlite:///{folder}/store.db"
        copies = {number: f"952 $bTOWN$cAF$p{barcode(number)}" for number in range(1, 7)}
        books = [book(f"ocm{number}", TITLES[number], copy, f"999 $c{number}") for number, copy in copies.items()]
        (folder / "books.mrc").write_bytes(as_marc(*books))
        load_catalogue([folder / "books.mrc"], store)
        pack = write_pack(folder, {"accounts": accounts, "catalogue": {"locations": {"TOWN": "Town Library"}}})
        return cls(server, pack, store, Runtime(pack, store=store))

    @property
    def library(self):
        return self.server.library

    def afresh(self):
        self.library.released.set()
        self.server.library = Library()
        self.server.reset()
        with self.bot.database.write(changes.SCHEMA) as connection:
            connection.execute(changes.notes.delete())
        with self.bot.database.write(ledger.SCHEMA) as connection:
            connection.execute(ledger.attempts.delete())
        return self

    def chat(self, id=None):
        return Chat(self.bot.session(id))

    def signed_in(self, id=None):
        chat = self.chat(id)
        chat("show my loans", CARD, f"{PIN} -> signed in")
        return chat


@pytest.fixture(autouse=True)
def credentials(monkeypatch):
    names = ["SIP2_USER", "SIP2_PASSWORD", "KOHA_CLIENT_ID", "KOHA_CLIENT_SECRET"]
    for name, value in zip(names, LOGIN + KEY, strict=True):
        monkeypatch.setenv(f"THREADLINE_{name}", value)


@pytest.fixture(scope="session")
def sip2_site(tmp_path_factory):
    with Sip2Server(Library()).running() as server:
        yield Site.opened(server, {"sip2": f"tcp://127.0.0.1:{server.port}"}, tmp_path_factory.mktemp("sip2"))


@pytest.fixture(scope="session")
def koha_site(tmp_path_factory):
    with KohaServer(Library()).running() as server:
        yield Site.opened(server, {"koha": f"http://127.0.0.1:{server.port}"}, tmp_path_factory.mktemp("koha"))


@pytest.fixture
def sip2(sip2_site):
    return sip2_site.afresh()


@pytest.fixture
def koha(koha_site):
    yield koha_site.afresh()
    assert not koha_site.server.breaches


@pytest.fixture(params=["sip2", "koha"])
def site(request):
    return request.getfixturevalue(request.param)
