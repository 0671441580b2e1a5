"""The tables of sessions and their turns, as `migrations` leaves them. Times are in seconds since the epoch."""

import sqlalchemy as sa

from threadline.engine.storage import migrations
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
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    # These repeat parts of the record, so that a list need not parse it. The index `turns_listed` holds them.
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("outcome", sa.Text, nullable=False),  # one of those in `outcomes`
    sa.Column("subject", sa.Text, nullable=False),
    sa.Column("basis", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),  # the user's, redacted
    sa.Column("rating", sa.Boolean),  # whether the user found the reply helpful, if they said
)

# The conversation in which a ticket was opened. It lasts as long as the ticket, so that both can be erased together.
ticket_links = sa.Table(
    "ticket_links",
    metadata,
    sa.Column("ticket", sa.Integer, nullable=False),
    sa.Column("key", sa.String(64), nullable=False),
    sa.Column("started", sa.Double, nullable=False),
)

counts = sa.Table(
    "counts",
    metadata,
    sa.Column("quarter", sa.Integer, primary_key=True),  # of an hour, since the epoch
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("subject", sa.Text, primary_key=True),  # empty where there is none
    sa.Column("amount", sa.Double, nullable=False),
)
new_counts = sa.Table("new_counts", metadata, *(sa.Column(column.name, column.type) for column in counts.c))

SESSIONS = Schema("sessions", [migrations.create, migrations.add_columns_and_counts, migrations.link_tickets])
