"""How the tables of sessions came to be as they are. A step that has been released is never changed."""

import json
import re
from collections import Counter
from typing import Any

import sqlalchemy as sa

from threadline.engine.storage import outcomes

BATCH = 2000
QUARTER_SECONDS = 900
TICKET_OPENED = re.compile(r"passed this conversation to staff as ticket (\d{1,9})\.")


def quarter_of(at: float) -> int:
    return int(at // QUARTER_SECONDS)


def create(connection: sa.Connection) -> None:
    metadata = sa.MetaData()
    sa.Table(
        "sessions",
        metadata,
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("started", sa.Double, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("memory", sa.Text, nullable=False),
    )
    has_id = sa.text("message IS NOT NULL")
    sa.Table(
        "turns",
        metadata,
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("started", sa.Double, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("message", sa.Text),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Index(
            "turns_by_message", "key", "started", "message", unique=True, sqlite_where=has_id, postgresql_where=has_id
        ),
    )
    metadata.create_all(connection)


def add_columns_and_counts(connection: sa.Connection) -> None:
    for name in ("action", "outcome", "subject", "basis", "text"):
        connection.exec_driver_sql(f"ALTER TABLE turns ADD COLUMN {name} TEXT NOT NULL DEFAULT ''")
    connection.exec_driver_sql("ALTER TABLE turns ADD COLUMN rating BOOLEAN")
    metadata = sa.MetaData()
    counts = sa.Table("counts", metadata, *_count_columns(keyed=True), sqlite_with_rowid=False)
    sa.Table("new_counts", metadata, *_count_columns(keyed=False))
    metadata.create_all(connection)

    if counted := _fill_turns(connection):
        rows = [dict(zip(counts.c.keys(), (*key, amount), strict=True)) for key, amount in counted.items()]
        connection.execute(counts.insert(), rows)
    # Lists are read from this index alone, never from the wide rows. PostgreSQL's entries are too short for a message.
    text = ", text" if connection.dialect.name == "sqlite" else ""
    listed = f"started, key, seq, at, action, outcome, subject, basis, rating{text}"
    connection.exec_driver_sql(f"CREATE INDEX turns_listed ON turns ({listed})")


def link_tickets(connection: sa.Connection) -> None:
    """A ticket's conversation is the one that announced its number, if that is still kept."""
    links = sa.Table(
        "ticket_links",
        sa.MetaData(),
        sa.Column("ticket", sa.Integer, nullable=False, index=True),
        sa.Column("key", sa.String(64), nullable=False, index=True),
        sa.Column("started", sa.Double, nullable=False),
    )
    links.create(connection)
    found: dict[int, dict[str, Any]] = {}
    handoffs = sa.text("SELECT key, started, record FROM turns WHERE outcome = :outcome ORDER BY at")
    for key, started, record in connection.execute(handoffs, {"outcome": outcomes.HANDED_OVER}).all():
        for number in map(int, TICKET_OPENED.findall(json.loads(record)["value"]["reply"])):
            found.setdefault(number, {"ticket": number, "key": key, "started": started})
    if found:
        connection.execute(links.insert(), list(found.values()))


def _count_columns(keyed: bool) -> list[sa.Column[Any]]:
    return [
        sa.Column("quarter", sa.Integer, primary_key=keyed, nullable=False),
        sa.Column("name", sa.Text, primary_key=keyed, nullable=False),
        sa.Column("subject", sa.Text, primary_key=keyed, nullable=False),
        sa.Column("amount", sa.Double, nullable=False),
    ]


def _fill_turns(connection: sa.Connection) -> Counter[tuple[int, str, str]]:
    """Give each turn its plain columns, and count it as it would be counted today."""
    read = sa.text(
        "SELECT key, started, seq, at, record FROM turns WHERE (key, started, seq) > (:key, :started, :seq)"
        f" ORDER BY key, started, seq LIMIT {BATCH}"
    )
    write = sa.text(
        "UPDATE turns SET action = :action, outcome = :outcome, subject = :subject, basis = :basis, text = :text"
        " WHERE key = :key AND started = :started AND seq = :seq"
    )
    counted: Counter[tuple[int, str, str]] = Counter()
    handed_over = set()
    last = {"key": "", "started": 0.0, "seq": 0}
    while rows := connection.execute(read, last).all():
        filled = []
        for key, started, seq, at, record in rows:
            last = {"key": key, "started": started, "seq": seq}
            try:
                plain = outcomes.columns(json.loads(record)["value"])
            except (ValueError, KeyError, TypeError):
                continue  # One damaged record must not close the whole store.
            filled.append(last | plain)
            counted[quarter_of(at), plain["outcome"], plain["subject"]] += 1
            if seq == 1:
                counted[quarter_of(at), outcomes.CONVERSATIONS, ""] += 1
            if plain["outcome"] == outcomes.HANDED_OVER and (key, started) not in handed_over:
                handed_over.add((key, started))
                counted[quarter_of(at), outcomes.CONVERSATIONS_HANDED_OVER, ""] += 1
        if filled:
            connection.execute(write, filled)
    return counted
