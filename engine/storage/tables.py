"""The tables that hold sessions and their turns. Times are in seconds since the epoch."""

import sqlalchemy as sa

from threadline.engine.storage.database import Schema

metadata = sa.MetaData()

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("started", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),  # of its latest turn
    sa.Column("memory", sa.Text, nullable=False),
)

# Turns outlive their session. A name can be used again after that, so `started` tells its conversations apart.
turns = sa.Table(
    "turns",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("started", sa.Double, primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("message", sa.Text),  # the client's id for it, as JSON
    sa.Column("at", sa.Double, nullable=False, index=True),
    sa.Column("record", sa.Text, nullable=False),
    sa.Index(
        "turns_by_message",
        "key",
        "started",
        "message",
        unique=True,
        sqlite_where=sa.text("message IS NOT NULL"),
        postgresql_where=sa.text("message IS NOT NULL"),
    ),
)

SESSIONS = Schema("sessions", [metadata.create_all])
