"""Store, list and close tickets."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.secrets import conceal
from threadline.engine.language.english.words import keywords
from threadline.engine.storage.database import Database, Schema

LONGEST_SUBJECT = 120
LARGEST_NUMBER = 2**31 - 1

tables = sa.MetaData()
tickets = sa.Table(
    "tickets",
    tables,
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
    tables,
    sa.Column("ticket", sa.ForeignKey(tickets.c.number), primary_key=True),
    sa.Column("channel", sa.String(16), primary_key=True),
    sa.Column("attempts", sa.Integer, nullable=False, default=0),
    sa.Column("due", sa.Double, index=True),  # null once it is sent or given up
    sa.Column("error", sa.Text),  # of the last attempt
)
SCHEMA = Schema("tickets", [tables.create_all])


@dataclass(frozen=True)
class NewTicket:
    key: str  # The same key again corrects the contact, and makes no second ticket.
    contact: str
    subject: str
    destination: str
    account: str
    transcript: Sequence[tuple[str, str]]  # messages with their replies


@dataclass(frozen=True)
class Ticket:
    number: int
    contact: str
    subject: str
    destination: str
    account: str
    transcript: list[dict[str, str]]  # turns, as in a dialogue log
    opened: float
    closed: float | None


def store(database: Database, request: NewTicket, channels: Iterable[str], now: float) -> int:
    """Returns the ticket's number. Its notices are stored with it, so a crash loses none."""
    said = ((role, text) for pair in request.transcript for role, text in zip(("user", "bot"), pair, strict=True))
    turns = [{"role": role, "text": conceal(text).text} for role, text in said if text]
    fullest = max((asked for asked, _ in request.transcript), key=lambda text: len(keywords(text)))
    subject = " ".join(conceal(request.subject or fullest).text.split())[:LONGEST_SUBJECT]
    row = vars(request) | {"subject": subject, "transcript": json.dumps(turns), "opened": now}
    with database.write(SCHEMA) as connection:
        known = connection.execute(tickets.select().where(tickets.c.key == request.key)).first()
        if known and known.contact == request.contact:
            return int(known.number)
        if known:
            number = known.number
            connection.execute(tickets.update().where(tickets.c.number == number).values(row))
            connection.execute(notices.delete().where(notices.c.ticket == number))
        else:
            number = connection.execute(tickets.insert().values(row).returning(tickets.c.number)).scalar_one()
        for channel in channels:
            connection.execute(notices.insert().values(ticket=number, channel=channel, due=0))
    return int(number)


def listed(database: Database, closed_too: bool = False) -> list[Ticket]:
    query = tickets.select().order_by(tickets.c.number)
    with database.read(SCHEMA) as connection:
        return list(map(_ticket, connection.execute(query if closed_too else query.where(tickets.c.closed.is_(None)))))


def get(database: Database, number: int) -> Ticket:
    with database.read(SCHEMA) as connection:
        query = tickets.select().where(tickets.c.number == number)
        row = connection.execute(query).first() if 0 < number <= LARGEST_NUMBER else None
    if row is None:
        raise ThreadlineError(f"There is no ticket {number}. 'threadline tickets --all' lists them.")
    return _ticket(row)


def close(database: Database, number: int, now: float) -> bool:
    """False where it was closed already."""
    get(database, number)
    still_open = (tickets.c.number == number) & tickets.c.closed.is_(None)
    with database.write(SCHEMA) as connection:
        return bool(connection.execute(tickets.update().where(still_open).values(closed=now)).rowcount)


def _ticket(row: sa.Row[tuple[object, ...]]) -> Ticket:
    fields = {name: value for name, value in row._asdict().items() if name != "key"}
    return Ticket(**fields | {"transcript": json.loads(row.transcript)})
