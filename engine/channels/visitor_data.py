"""All that is kept about a visitor, wherever it is: find it, export it and erase it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from threadline.engine.live import log
from threadline.engine.storage import conversations, ledger
from threadline.engine.storage.conversations import UnknownSessionError
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import FORMAT
from threadline.engine.storage.sessions import SessionStore
from threadline.engine.tickets import finding, tickets, writing


@dataclass(frozen=True)
class Holdings:
    """A ticket and the session in which it was opened hold the same words, so neither is ever here alone."""

    keys: Sequence[str]  # of sessions
    tickets: Sequence[int]


@dataclass(frozen=True)
class Erased:
    turns: int
    live_messages: int
    tickets: int

    def __str__(self) -> str:
        return f"Turns deleted: {self.turns}. Live messages: {self.live_messages}. Tickets: {self.tickets}."


def held(database: Database, keys: Iterable[str] = (), numbers: Sequence[int] = ()) -> Holdings:
    """These sessions and tickets, with the sessions of those tickets and the tickets of those sessions."""
    every_key = sorted({*keys, *(link.key for link in conversations.links(database, tickets=numbers))})
    linked = (link.ticket for link in conversations.links(database, keys=every_key))
    return Holdings(every_key, sorted({*numbers, *linked}))


def held_under(database: Database, contact: str) -> Holdings:
    """Kept messages have addresses hidden, so only tickets and the state of live sessions can tell whose they are."""
    given = conversations.contacts_given(database)
    keys = [key for key, address in given if finding.same_contact(address, contact)]
    return held(database, keys, finding.from_contact(database, contact))


def erase(database: Database, holdings: Holdings) -> Erased:
    """What leads to the rest goes last, so an erasure that was cut short can be done again."""
    for key in holdings.keys:
        SessionStore(database).end(key)  # From here on, no turn of it can open a ticket or a live chat.
    live_messages = sum(log.erase(database, key) for key in holdings.keys)
    erased_tickets = tickets.erase(database, held(database, holdings.keys, holdings.tickets).tickets)
    turns = 0
    for key in holdings.keys:
        for conversation in conversations.of_session(database, key):
            ledger.forget_replies(database, [(stored.at, stored.turn.reply) for stored in conversation.turns])
        with suppress(UnknownSessionError):
            turns += conversations.erase_session(database, key)
    database.scrub()
    return Erased(turns, live_messages, erased_tickets)


def erase_session(database: Database, id: str) -> Erased:
    """`id` is a token, a name or a key."""
    export_session(database, id)  # It refuses an id of which nothing is kept.
    return erase(database, held(database, conversations.possible_keys(id)))


def export_session(database: Database, id: str) -> dict[str, Any]:
    """A session's state, turns, live messages and tickets, as JSON values."""
    holdings = held(database, conversations.possible_keys(id))
    messages = [message for key in holdings.keys for message in log.messages_of(database, key)]
    more = {
        "live_messages": list(map(_as_json, messages)),
        "tickets": list(map(writing.as_json, tickets.among(database, holdings.tickets))),
    }
    try:
        return conversations.export_session(database, id) | more
    except UnknownSessionError:
        if not any(more.values()):
            raise
        return {"format": FORMAT, "sessions": [], "turns": []} | more


def _as_json(message: log.LiveMessage) -> dict[str, Any]:
    fields = {name: getattr(message, name) for name in ("session", "after", "author", "name", "text")}
    return fields | {"at": conversations.moment(message.at)}
