"""The inbox's tables. They hold no text, and a row is deleted with the turn that it stands for."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from threadline.engine.storage.database import Database, Schema
from threadline.engine.storage.tables import SESSIONS, turns

metadata = sa.MetaData()

# A row for each turn that has been looked at. The first in a flagged exchange has a `reason` and all that follows it.
entries = sa.Table(
    "inbox",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("started", sa.Double, primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("unhelpful", sa.Boolean, nullable=False),  # as it was rated when it was looked at
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("wording", sa.String(16)),  # its fingerprint
    sa.Column("follows", sa.Text),
    sa.Column("mark", sa.String(16), index=True),  # the fingerprint of those two together
    sa.Column("cluster", sa.String(16), index=True),  # a random name that the wordings of a group share
    sa.Column("settled_by", sa.String(16)),  # a fingerprint that the decision left in the pack; see `Settled.holds`
    sa.Column("settled_at", sa.Double),
    sa.Column("checked", sa.String(16)),  # a digest of the content that it was last tried on
    sa.Column("mended", sa.Boolean, nullable=False),  # That content answered it.
    sa.Column("centre", sa.LargeBinary),  # in one row of each group, its vector
    sa.ForeignKeyConstraint(["key", "started", "seq"], [turns.c.key, turns.c.started, turns.c.seq], ondelete="CASCADE"),
)
sorter = sa.Table(
    "inbox_sorter",
    metadata,
    sa.Column("holder", sa.String(16), primary_key=True),  # One row, for the worker that does the sorting.
    sa.Column("until", sa.Double, nullable=False),
)


def _create(connection: sa.Connection) -> None:
    metadata.create_all(connection)
    connection.execute(sorter.insert().values(holder="", until=0))


INBOX = Schema("inbox", [_create])
its_turn = (entries.c.key == turns.c.key) & (entries.c.started == turns.c.started) & (entries.c.seq == turns.c.seq)


@contextmanager
def connected(database: Database, writing: bool = False) -> Iterator[sa.Connection]:
    with database.read(SESSIONS):  # Its tables must be there before these can refer to them.
        pass
    with database.write(INBOX) if writing else database.read(INBOX) as connection:
        yield connection
