"""What version 1 wrote still opens whole. The samples in 1/ are invented, and are never edited."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import threadline
from threadline.engine.errors import StoreError
from threadline.engine.storage import ledger
from threadline.engine.storage.conversations import export_session
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import SESSIONS
from threadline.engine.tickets import tickets
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.packs.library.accounts import tables as library
from threadline.knowledge.packs.library.catalogue import stored
from threadline.knowledge.packs.library.catalogue.records import Query
from threadline.knowledge.packs.telecom.builtin import tables as telecom
from threadline.training.dialogues import read_dialogues

SAMPLES = Path(__file__).with_name("1")
SCHEMAS = [SESSIONS, ledger.SCHEMA, tickets.SCHEMA, stored.SCHEMA, library.SCHEMA, telecom.SCHEMA]
COLUMNS = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"


def holds(now, then):
    """Whether nothing is lost. Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def rows(database, sql):
    with database.engine.begin() as connection:
        return connection.exec_driver_sql(sql).all()


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.db")) as connection:
        connection.executescript((SAMPLES / "store.sql").read_text("utf-8"))
    with closing(Database(f"sqlite:///{tmp_path}/store.db")) as database:
        yield database


def test_the_pack():
    own, common = read_packs([SAMPLES / "pack"])
    assert (own.demonstration, own.settings) == (True, {"season": "winter"})
    bot = join([own, common])
    assert (bot.title, bot.contact) == ("An invented museum", "Ask at the front desk.")
    assert (bot.suggestions, bot.synonyms) == (("When are you open?",), {"walk-round": "tour"})
    assert (bot.out_of_scope, bot.vague[0]) == (("sell me a bicycle",), "and the other thing")
    hours, tour, praise = (bot.destinations[f"museum/{name}"] for name in ("hours", "tour", "praise"))
    assert (hours.title, hours.source) == ("Opening hours", "https://museum.example.org/hours")
    assert (len(hours.examples), hours.examples[-1]) == (4, "are the galleries open late")
    (answer,) = hours.answers
    assert (answer.type, answer.text) == ("DATE", "We are open until five.")
    assert (answer.examples, answer.follow_ups) == (("how late can I stay",), ("until when",))
    assert answer.buttons == (threadline.Button("Book a tour", "/tour"),)
    details = tour.answers[0].details
    assert (details["wing"].choices, details["people"].kind) == (("fossils", "paintings"), "number")
    assert (praise.small_talk, praise.follows) == (True, ("museum/tour",))


def test_the_log():
    (dialogue,) = read_dialogues(SAMPLES / "log.jsonl")
    assert holds(dialogue.model_dump() | {"format": 1}, json.loads((SAMPLES / "log.jsonl").read_text()))


def test_the_tables_migrate_to_those_of_a_new_store(database, tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new.db")) as new:
        for schema in SCHEMAS:
            with database.read(schema), new.read(schema):
                pass
        assert sorted(rows(database, COLUMNS)) == sorted(rows(new, COLUMNS))


def test_the_session_loses_nothing(database):
    ((memory,),) = rows(database, "SELECT memory FROM sessions")
    records = [json.loads(record)["value"] for (record,) in rows(database, "SELECT record FROM turns ORDER BY seq")]
    exported = export_session(database, "visitor")
    assert holds(exported["sessions"][0]["state"], json.loads(memory)["value"]["state"])
    assert len(records) == 5
    assert holds(exported["turns"], records)


def test_the_conversation_goes_on(database, monkeypatch):
    bot = threadline.load(SAMPLES / "pack", store=str(database))
    ((then,),) = rows(database, "SELECT max(at) FROM turns")
    monkeypatch.setattr(time, "time", lambda: then + 10)
    assert "A tour of the fossils for 4 starts in the hall." in bot.session("visitor").say("4").reply


def test_the_ticket_and_the_catalogue(database):
    ticket = tickets.get(database, 1)
    assert (ticket.contact, ticket.subject) == ("visitor@example.org", "I want to talk to a person")
    assert "when are you open" in str(ticket.transcript)
    (record,) = stored.StoredCatalogue(database).search(Query(title="doorsteps")).records
    assert (record.title, list(record.authors)) == ("A Field Guide to Doorsteps", ["Ada Example"])


@pytest.mark.parametrize("schema", SCHEMAS, ids=lambda schema: schema.part)
def test_a_newer_part_is_refused(database, schema):
    rows(database, "UPDATE schema_versions SET version = 1000 RETURNING part")
    with pytest.raises(StoreError, match=f"{schema.part} .* newer Threadline"), database.read(schema):
        pass
