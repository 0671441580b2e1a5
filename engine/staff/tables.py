"""The tables of staff accounts. Times are in seconds since the epoch."""

import sqlalchemy as sa

from threadline.engine.storage.database import Schema

metadata = sa.MetaData()

members = sa.Table(
    "staff",
    metadata,
    sa.Column("name", sa.String(254), primary_key=True),  # in lower case
    sa.Column("shown", sa.Text, nullable=False),  # to visitors and colleagues
    sa.Column("role", sa.String(16), nullable=False),
    sa.Column("password", sa.Text),  # an Argon2 hash; null for one who signs in only through the provider
    sa.Column("subject", sa.Text),  # the provider's lasting id for them, from their first sign-in through it
    sa.Column("added", sa.Double, nullable=False),
)
sign_ins = sa.Table(
    "staff_sign_ins",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),  # of the cookie's token
    sa.Column("name", sa.ForeignKey(members.c.name, ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("started", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)
attempts = sa.Table(
    "staff_attempts",
    metadata,
    sa.Column("name", sa.String(64), nullable=False, index=True),  # a digest: people type passwords in this field
    sa.Column("address", sa.String(64), nullable=False, index=True),
    sa.Column("at", sa.Double, nullable=False, index=True),
)
changes = sa.Table(
    "staff_changes",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("who", sa.Text, nullable=False),
    sa.Column("what", sa.Text, nullable=False),
    sqlite_autoincrement=True,
)

STAFF = Schema("staff", [metadata.create_all])
