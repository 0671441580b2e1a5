"""The library's settings, records and notes of changes still open whole. The samples are invented, and never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

from threadline.engine.storage.database import Database
from threadline.engine.storage.store import Store
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import read_packs
from threadline.knowledge.packs.library.accounts.changes import Changes
from threadline.knowledge.packs.library.catalogue.records import Query, Status
from threadline.knowledge.packs.library.catalogue.stored import StoredCatalogue

SAMPLES = Path(__file__).with_name("2")


def test_the_settings():
    own, _ = load_handlers(read_packs([SAMPLES / "library-systems"]), Store(rehearsal=True)).packs.values()
    catalogue, accounts = own.context.made["catalogue_settings"], own.context.made["circulation"].settings
    assert (catalogue.system, catalogue.locations) == ("koha", {"east": "Eastside Branch"})
    assert catalogue.link_for("a b") == "https://catalogue.example.org/search?q=a+b"
    assert (accounts.checksums, accounts.dates, accounts.ask_pin) == (False, "day first", "for changes")


def test_the_store(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.db")) as connection:
        connection.executescript((SAMPLES / "library-store.sql").read_text("utf-8"))
    with closing(Database(f"sqlite:///{tmp_path}/store.db")) as database:
        [atlas] = StoredCatalogue(database).search(Query(title="atlas")).records
        assert (atlas.koha_number, atlas.control_number, atlas.copies[0].status) == ("12", ":1", Status.LIBRARY_USE)
        assert Changes(database, "r1", lambda: None).begun("renew") == ["20410304    235900"]
