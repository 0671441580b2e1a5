"""What `threadline tickets` does. Each returns the text to print."""

import json
import time
from collections.abc import Sequence

from threadline.engine.errors import ThreadlineError
from threadline.engine.storage.database import Database
from threadline.engine.tickets import outbox, tickets, writing
from threadline.engine.tickets.settings import from_environment


def list_tickets(database: Database, closed_too: bool, as_json: bool) -> str:
    found = tickets.listed(database, closed_too)
    if as_json:
        return "\n".join(json.dumps(writing.as_json(ticket)) for ticket in found)
    return writing.as_table(found) if found else f"There are no {'' if closed_too else 'open '}tickets."


def show(database: Database, number: int) -> str:
    ticket = tickets.get(database, number)
    return writing.in_full(ticket, [(channel, state) for _, channel, state in outbox.states(database, number)])


def close(database: Database, numbers: Sequence[int]) -> str:
    for number in numbers:  # A wrong number closes nothing.
        tickets.get(database, number)
    closed = [(number, tickets.close(database, number, time.time())) for number in numbers]
    return "\n".join(f"Ticket {number} {'is closed' if now else 'was closed already'}." for number, now in closed)


def notify(database: Database) -> str:
    settings = from_environment()
    if not settings.channels:
        raise ThreadlineError("Nobody is set to be told. Set THREADLINE_SMTP_URL or THREADLINE_TICKET_WEBHOOK.")
    outbox.revive(database)
    outbox.send_due(database, settings)
    if unsent := [f"Ticket {number}, {channel}: {state}" for number, channel, state in outbox.states(database)]:
        raise ThreadlineError("\n".join(["Some notices were not delivered.", *unsent]))
    return "Every notice has been sent."
