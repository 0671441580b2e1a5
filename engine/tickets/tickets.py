"""Store, list, assign, close and erase tickets."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.secrets import conceal
from threadline.engine.language.english.words import keywords
from threadline.engine.storage.database import Database
from threadline.engine.tickets.tables import SCHEMA, notices, tickets

LONGEST_SUBJECT = 120
LARGEST_NUMBER = 2**31 - 1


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
    assignee: str | None = None

    @classmethod
    def from_row(cls, row: Any) -> "Ticket":
        fields = {name: value for name, value in row._asdict().items() if name != "key"}
        return cls(**fields | {"transcript": json.loads(row.transcript)})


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
    if not closed_too:
        query = query.where(tickets.c.closed.is_(None))
    with database.read(SCHEMA) as connection:
        return list(map(Ticket.from_row, connection.execute(query)))


def get(database: Database, number: int) -> Ticket:
    with database.read(SCHEMA) as connection:
        query = tickets.select().where(tickets.c.number == number)
        row = connection.execute(query).first() if 0 < number <= LARGEST_NUMBER else None
    if row is None:
        raise ThreadlineError(f"There is no ticket {number}. 'threadline tickets --all' lists them.")
    return Ticket.from_row(row)


def close(database: Database, number: int, now: float) -> bool:
    """False where it was closed already."""
    get(database, number)
    still_open = (tickets.c.number == number) & tickets.c.closed.is_(None)
    with database.write(SCHEMA) as connection:
        return bool(connection.execute(tickets.update().where(still_open).values(closed=now)).rowcount)


def reopen(database: Database, number: int) -> bool:
    """False where it was open already."""
    get(database, number)
    closed = (tickets.c.number == number) & tickets.c.closed.is_not(None)
    with database.write(SCHEMA) as connection:
        return bool(connection.execute(tickets.update().where(closed).values(closed=None)).rowcount)


def assign(database: Database, number: int, name: str | None, instead_of: str | None) -> bool:
    """False where someone has meanwhile given it to another than `instead_of`."""
    get(database, number)
    expected = sa.func.coalesce(tickets.c.assignee, "").in_([instead_of or "", name or ""])
    with database.write(SCHEMA) as connection:
        change = tickets.update().where(tickets.c.number == number, expected).values(assignee=name)
        return bool(connection.execute(change).rowcount)


def among(database: Database, numbers: Iterable[int]) -> list[Ticket]:
    """Those of these numbers that exist."""
    query = tickets.select().where(tickets.c.number.in_(list(numbers))).order_by(tickets.c.number)
    with database.read(SCHEMA) as connection:
        return list(map(Ticket.from_row, connection.execute(query)))


def erase(database: Database, numbers: Sequence[int]) -> int:
    """Delete tickets with their notices, sent or not, and return how many tickets there were."""
    with database.write(SCHEMA) as connection:
        connection.execute(notices.delete().where(notices.c.ticket.in_(numbers)))
        return connection.execute(tickets.delete().where(tickets.c.number.in_(numbers))).rowcount
