"""Find tickets by their words, by how they stand, or by whom they are from."""

import json
import re
from typing import Literal

import sqlalchemy as sa

from threadline.engine.storage.database import Database
from threadline.engine.storage.searching import holds, terms
from threadline.engine.tickets.tables import SCHEMA, tickets
from threadline.engine.tickets.tickets import Ticket

Standing = Literal["open", "mine", "unassigned", "closed", "all"]

FEWEST_DIGITS = 7
NUMBER = re.compile(r"(?:ticket )?#?([0-9]{1,9})", re.IGNORECASE)
PHONE = re.compile(r"[0-9 ()+./\u2010-\u2015-]+")


def search(database: Database, words: str, standing: Standing, member: str, most: int, skip: int) -> list[Ticket]:
    """Open tickets come with the longest waiting first, and others with the latest first."""
    order = tickets.c.number.desc() if standing in ("closed", "all") else tickets.c.number.asc()
    query = tickets.select().where(_matching(words), _standings(member)[standing])
    with database.read(SCHEMA) as connection:
        return list(map(Ticket.from_row, connection.execute(query.order_by(order).limit(most).offset(skip))))


def tally(database: Database, words: str, member: str) -> dict[str, int]:
    """How many tickets with these words there are of each standing."""
    counted = [sa.func.count().filter(wanted).label(name) for name, wanted in _standings(member).items()]
    with database.read(SCHEMA) as connection:
        return connection.execute(sa.select(*counted).where(_matching(words))).one()._asdict()


def from_contact(database: Database, contact: str) -> list[int]:
    """The numbers of the tickets that give this address or phone number."""
    with database.read(SCHEMA) as connection:
        rows = connection.execute(sa.select(tickets.c.number, tickets.c.contact)).all()
    return [number for number, given in rows if same_contact(given, contact)]


def same_contact(one: str, other: str) -> bool:
    """An address in any case, or a phone number however it is spaced, with or without its country's code."""
    if not (PHONE.fullmatch(one) and PHONE.fullmatch(other)):
        return one.casefold() == other.casefold()
    shorter, longer = sorted((re.sub(r"\D", "", number).lstrip("0") for number in (one, other)), key=len)
    return shorter == longer or (len(shorter) >= FEWEST_DIGITS and longer.endswith(shorter))


def number_in(text: str) -> int | None:
    """That of "12", "#12" or "ticket 12"."""
    match = NUMBER.fullmatch(text)
    return int(match[1]) if match else None


def _standings(member: str) -> dict[Standing, sa.ColumnElement[bool]]:
    is_open = tickets.c.closed.is_(None)
    return {
        "open": is_open,
        "mine": is_open & (tickets.c.assignee == member),
        "unassigned": is_open & tickets.c.assignee.is_(None),
        "closed": ~is_open,
        "all": tickets.c.number.is_not(None),
    }


def _matching(words: str) -> sa.ColumnElement[bool]:
    said: sa.ColumnElement[str] = tickets.c.transcript
    for role in ("user", "bot"):  # Or "text" and "user" would be found in every ticket.
        said = sa.func.replace(said, f'"role": "{role}", "text"', "")
    each = [
        holds(tickets.c.contact, term) | holds(tickets.c.subject, term) | holds(said, term, _as_json)
        for term in terms(words)
    ]
    matching = sa.and_(sa.true(), *each)
    digits = re.sub(r"\D", "", words).lstrip("0")
    if PHONE.fullmatch(words) and len(digits) >= FEWEST_DIGITS:
        return matching | tickets.c.contact.like("%" + "%".join(digits) + "%")
    number = number_in(words)
    return matching if number is None else tickets.c.number == number


def _as_json(term: str) -> str:
    return json.dumps(term)[1:-1]
