"""The tables of live chat, and the one way of changing them. Times are in seconds since the epoch."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from threadline.engine.storage.database import Database, Schema

metadata = sa.MetaData()

# One row, which every change raises. It is all that a worker has to read to know that there is no news.
clock = sa.Table("live_clock", metadata, sa.Column("revision", sa.BigInteger, nullable=False))

# A session has one row, which is used again if its visitor queues again.
chats = sa.Table(
    "live_chats",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),  # by which staff know the visitor
    sa.Column("key", sa.String(64), nullable=False, unique=True),  # the session's
    sa.Column("state", sa.String(16), nullable=False, index=True),
    sa.Column("since", sa.Double, nullable=False),  # in that state, or with that member
    sa.Column("member", sa.String(254), nullable=False),  # who has it, or last had it; empty if nobody took it
    sa.Column("shown", sa.Text, nullable=False),  # their name, as the visitor sees it
    sa.Column("passed_by", sa.Text, nullable=False),  # a colleague's shown name, until the member first writes
    sa.Column("offered", sa.Boolean, nullable=False),  # It closed with the offer of a ticket.
    sa.Column("visitor", sa.String(16), nullable=False),  # here, away or left
    sa.Column("seen", sa.Double, nullable=False),  # when the visitor last had a socket open
    sa.Column("revision", sa.BigInteger, nullable=False, index=True),  # of its last change
    sqlite_autoincrement=True,
)
messages = sa.Table(
    "live_messages",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.String(64), nullable=False),
    sa.Column("after", sa.Integer, nullable=False),  # the `seq` of the session's latest turn at the time
    sa.Column("at", sa.Double, nullable=False, index=True),
    sa.Column("author", sa.String(16), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("sent_as", sa.Text),  # the sender's own id for it, as JSON
    sa.UniqueConstraint("key", "author", "sent_as"),
    sqlite_autoincrement=True,
)
browsers = sa.Table(
    "live_browsers",
    metadata,
    sa.Column("sign_in", sa.String(64), primary_key=True),  # its digest in `staff_sign_ins`
    sa.Column("available", sa.Boolean, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
)


def _create(connection: sa.Connection) -> None:
    metadata.create_all(connection)
    connection.execute(clock.insert().values(revision=0))


LIVE = Schema("live chats", [_create])


@contextmanager
def changing(database: Database) -> Iterator[sa.Connection]:
    """A transaction that runs alone among all of live chat's, on every server.

    So one of two who take a chat finds it taken, and messages become visible in the order of their ids.
    """
    with database.exclusive(LIVE, "chats") as connection:
        database.start_writing(connection)
        yield connection


def tick(connection: sa.Connection) -> int:
    """Let every worker know that something has changed. Returns the new revision."""
    raised = clock.update().values(revision=clock.c.revision + 1).returning(clock.c.revision)
    return connection.execute(raised).scalar_one()
