"""The built-in billing system's tables."""

from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from threadline import Schema


class Money(sa.TypeDecorator[Decimal]):
    """Whole cents, because SQLite has no exact decimals."""

    impl = sa.BigInteger
    cache_ok = True

    def process_bind_param(self, value: Decimal | None, dialect: sa.Dialect) -> int | None:
        return None if value is None else round(value * 100)

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> Decimal | None:
        return None if value is None else Decimal(value).scaleb(-2)


metadata = sa.MetaData()


def _of_account(name: str, *columns: sa.Column[Any]) -> sa.Table:
    owner = sa.ForeignKey("telecom_accounts.id", ondelete="CASCADE")
    return sa.Table(f"telecom_{name}", metadata, sa.Column("account", owner, nullable=False, index=True), *columns)


accounts = sa.Table(
    "telecom_accounts",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("number", sa.Text, nullable=False, unique=True),
    sa.Column("pin_hash", sa.Text, nullable=False),
    sa.Column("area", sa.Text, nullable=False),
    sa.Column("balance", Money, nullable=False),
    sa.Column("due", sa.Date),
    sa.Column("next_bill", sa.Date, nullable=False),
    sa.Column("autopay", sa.Text),  # a method's id
    sa.Column("paperless", sa.Boolean, nullable=False),
    sa.Column("demonstration_since", sa.DateTime, nullable=False),
)
lines = _of_account(
    "lines",
    sa.Column("number", sa.Text, primary_key=True),
    sa.Column("device", sa.Text, nullable=False, default="phone"),
    sa.Column("plan", sa.Text),
    sa.Column("next_plan", sa.Text),
    sa.Column("plan_changed", sa.Boolean, nullable=False, default=False),  # in this billing month
    sa.Column("credit", Money),
    sa.Column("features", sa.JSON, nullable=False, default=[]),
    sa.Column("suspended", sa.Boolean, nullable=False, default=False),
    sa.Column("data_gb", sa.Float, nullable=False),
    sa.Column("minutes", sa.Integer, nullable=False, default=0),
    sa.Column("texts", sa.Integer, nullable=False, default=0),
)
methods = _of_account(
    "methods",
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("label", sa.Text, nullable=False),
)
charges = _of_account(
    "charges",
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("issued", sa.Date, nullable=False),  # the date of its bill, which may be still to come
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("amount", Money, nullable=False),
    sa.Column("note", sa.Text, nullable=False, default=""),
)
payments = _of_account(
    "payments",
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("amount", Money, nullable=False),
    sa.Column("method", sa.Text, nullable=False),
    sa.Column("reference", sa.Text, nullable=False),
)
visits = _of_account(
    "visits",
    sa.Column("reference", sa.Text, primary_key=True),
    sa.Column("starts", sa.DateTime, nullable=False, unique=True),  # There is one technician.
    sa.Column("problem", sa.Text, nullable=False),
)
changes = sa.Table(  # It outlives an account's fresh start, so that a key never works twice.
    "telecom_changes",
    metadata,
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("reference", sa.Text, nullable=False),
)

SCHEMA = Schema("telecom accounts", [metadata.create_all])
