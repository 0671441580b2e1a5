"""Stored conversations and tickets open whole. The samples in records/ are invented, and are never edited."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.console.recording import open_ticket
from threadline.engine.channels import visitor_data
from threadline.engine.channels.console.conversations import why
from threadline.engine.channels.console.conversations.finding import Wanted, search
from threadline.engine.storage import counts, migrations
from threadline.engine.storage.conversations import conversations, links
from threadline.engine.storage.database import Database
from threadline.engine.storage.sessions import name_key
from threadline.engine.tickets import outbox, tickets

SAMPLES = Path(__file__).parent
FOR_EVER = 4e9


def sqlite_from(sample, tmp_path, *changes):
    with closing(sqlite3.connect(tmp_path / "store.db")) as connection:
        connection.executescript(";".join([(SAMPLES / sample).read_text("utf-8"), *changes]))
    return closing(Database(f"sqlite:///{tmp_path}/store.db"))


def totals(database):
    found = Counter()
    for _, name, amount in counts.over_time(database, 0, FOR_EVER):
        found[name] += amount
    return found


def stored(database):
    with database.engine.connect() as connection:
        return connection.execute(sa.text("SELECT key, started, seq, at, record FROM turns ORDER BY at")).all()


@pytest.fixture
def released(postgresql):
    """As version 0.1.0 left a PostgreSQL database after three conversations."""
    import psycopg

    with psycopg.connect(postgresql) as connection:
        connection.execute((SAMPLES / "records/release-postgresql.sql").read_text("utf-8"))
    with closing(Database(postgresql)) as database:
        yield database


def test_the_first_releases_postgresql_is_counted_searched_and_linked(released, monkeypatch):
    monkeypatch.setattr(migrations, "BATCH", 4)
    before = stored(released)
    assert totals(released) == {
        "conversations": 3,
        "answered": 3,
        "declined": 3,
        "small talk": 3,
        "step": 2,
        "handed over": 2,
        "conversations handed over": 2,
    }
    assert stored(released) == before
    (found,), _ = search(released, Wanted(0, FOR_EVER, ["CAFÉ"]), 10, 0)
    assert (found.key, found.subject) == (name_key("cat"), "museum/hours")
    linked = [(link.ticket, link.key) for link in links(released, tickets=[1, 2])]
    assert linked == [(1, name_key("ben")), (2, name_key("cat"))]
    assert tickets.assign(released, 1, "dana", None) and open_ticket(released, "new@example.org") == 3
    erased = visitor_data.erase(released, visitor_data.held_under(released, "ben@example.org"))
    assert erased == visitor_data.Erased(turns=4, live_messages=0, tickets=1)


def test_the_first_releases_turns_are_explained(released):
    reasons = {one.turn.text: why.explain(one.turn) for talk in conversations(released) for one in talk.turns}
    hours = reasons["when are you open"]
    assert "from “Opening hours”" in hours.decision and "the subject was right" in hours.decision
    assert (hours.considered, hours.chances[0][0]) == ("Subjects it considered", "Opening hours")
    assert "already under way" in reasons["fossils"].decision
    assert "several times in a row" in reasons["how do I bake bread"].decision


def test_the_first_releases_sqlite_opens_though_a_record_is_damaged(tmp_path):
    with sqlite_from("1/store.sql", tmp_path, "UPDATE turns SET record = '{' WHERE seq = 5") as database:
        assert (totals(database)["answered"], totals(database)["conversations handed over"]) == (2, 1)
        assert [link.key for link in links(database, tickets=[1])] == [name_key("visitor")]


def test_version_3_of_sessions_and_2_of_tickets(tmp_path):
    with sqlite_from("records/sessions-3-tickets-2.sql", tmp_path) as database:
        exported = json.loads(json.dumps(visitor_data.export_session(database, "visitor")))
        assert [turn["rating"] for turn in exported["turns"]] == [True, None, None]
        assert exported["tickets"][0]["contact"] == "visitor@example.org"
        assert (tickets.get(database, 1).assignee, outbox.states(database)) == ("dana", [(1, "e-mail", "waiting")])
        counted = ("conversations", "answered", "declined", "handed over", "conversations handed over", "helpful")
        assert totals(database) == dict.fromkeys(counted, 1)
        assert search(database, Wanted(0, FOR_EVER, ["lift"], "declined"), 10, 0)[1] == 1
