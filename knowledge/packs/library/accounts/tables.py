"""The tables of the built-in circulation system, and the demonstration patrons that fill them."""

from datetime import date, timedelta

import sqlalchemy as sa

from threadline import Schema, hash_pin
from threadline.knowledge.packs.library.catalogue.demonstration import demonstration_catalogue

metadata = sa.MetaData()
patrons = sa.Table(
    "library_patrons",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("card", sa.Text, nullable=False, unique=True),
    sa.Column("pin_hash", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("filled_on", sa.Date, nullable=False),
)


def _of_patron(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    patron = sa.Column("patron", sa.Text, sa.ForeignKey(patrons.c.id, ondelete="CASCADE"), nullable=False, index=True)
    return sa.Table(name, metadata, sa.Column("id", sa.Integer, primary_key=True), patron, *columns)


loans = _of_patron(
    "library_loans",
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("due", sa.Date, nullable=False),
    sa.Column("renewals", sa.Integer, nullable=False),
)
holds = _of_patron(
    "library_holds",
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("ready_until", sa.Date),
    sa.UniqueConstraint("patron", "record"),
)
fines = _of_patron("library_fines", sa.Column("cents", sa.Integer, nullable=False), sa.Column("reason", sa.Text))

PATRONS = {"reader": ("21000000000001", "2468"), "debtor": ("21000000000002", "1357")}  # card and PIN
NAMES = {"reader": "Demonstration Reader", "debtor": "Demonstration Debtor"}
LOANS = [  # patron, record, days until it is due, renewals
    ("reader", "row:demo-2", 3, 0),
    ("reader", "row:demo-17", 9, 1),
    ("reader", "row:demo-6", 12, 0),
    ("reader", "row:demo-18", 16, 3),
    ("debtor", "row:demo-13", -45, 0),
    ("debtor", "row:demo-23", 5, 0),
]
HOLDS = [
    ("reader", "row:demo-23", None),
    ("reader", "row:demo-11", 4),
    ("debtor", "row:demo-6", None),
]  # days left to collect it
FINES = [
    ("reader", 150, '"Hamlet" returned late'),
    ("debtor", 1000, '"Great Expectations" overdue'),
    ("debtor", 2200, '"Persuasion" damaged'),
]


def fill(connection: sa.Connection, today: date) -> None:
    """Start the demonstration afresh, so that its due dates stay near and its renewals are not used up for good."""
    titles = {id_: record.title for id_, record in demonstration_catalogue().records.items()}
    connection.execute(patrons.delete())
    for id_, (card, pin) in PATRONS.items():
        connection.execute(patrons.insert().values((id_, card, hash_pin(pin), NAMES[id_], today)))
    for patron, record, days, renewals in LOANS:
        loan = loans.insert().values(patron=patron, record=record, title=titles[record])
        connection.execute(loan.values(due=today + timedelta(days), renewals=renewals))
    for patron, record, left in HOLDS:
        hold = holds.insert().values(patron=patron, record=record, title=titles[record])
        connection.execute(hold.values(ready_until=left and today + timedelta(left)))
    for patron, cents, reason in FINES:
        connection.execute(fines.insert().values(patron=patron, cents=cents, reason=reason))


def _create(connection: sa.Connection) -> None:
    metadata.create_all(connection)
    fill(connection, date.today())


SCHEMA = Schema("library accounts", [_create])
