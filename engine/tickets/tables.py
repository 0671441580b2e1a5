"""The tables that hold tickets and their notices."""

import sqlalchemy as sa

from threadline.engine.storage.database import Schema


def _first_tables(metadata: sa.MetaData) -> tuple[sa.Table, sa.Table]:
    """As they were released, and so never changed."""
    tickets = sa.Table(
        "tickets",
        metadata,
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(64), nullable=False, unique=True),
        sa.Column("contact", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("destination", sa.Text, nullable=False),
        sa.Column("account", sa.Text, nullable=False),
        sa.Column("transcript", sa.Text, nullable=False),
        sa.Column("opened", sa.Double, nullable=False),
        sa.Column("closed", sa.Double, index=True),
        sqlite_autoincrement=True,
    )
    notices = sa.Table(
        "ticket_notices",
        metadata,
        sa.Column("ticket", sa.ForeignKey(tickets.c.number), primary_key=True),
        sa.Column("channel", sa.String(16), primary_key=True),
        sa.Column("attempts", sa.Integer, nullable=False, default=0),
        sa.Column("due", sa.Double, index=True),  # null once it is sent or given up
        sa.Column("error", sa.Text),  # of the last attempt
    )
    return tickets, notices


def _create(connection: sa.Connection) -> None:
    for table in _first_tables(sa.MetaData()):
        table.create(connection)


def _add_assignee(connection: sa.Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE tickets ADD COLUMN assignee TEXT")


tickets, notices = _first_tables(sa.MetaData())
tickets.append_column(sa.Column("assignee", sa.Text))  # the name with which a member of staff signs in
SCHEMA = Schema("tickets", [_create, _add_assignee])
