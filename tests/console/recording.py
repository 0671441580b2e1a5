"""Made-up conversations, stored without a bot having to answer them."""

import time
from dataclasses import replace
from unittest.mock import patch

from threadline.engine.live import tables as live
from threadline.engine.storage.sessions import SessionStore, name_key
from threadline.engine.tickets import tickets
from threadline.engine.types.turn import Turn


def turn(text, action="answer", destination="library/printing", reply="Yes.", **fields):
    fields = {"subject": destination, "reply_confidence": 0.9} | fields
    return Turn(text, reply, action, destination, 0.9, None, "YESNO", **fields)


def converse(database, name, *turns, at=None, ticket=None):
    """Returns the session's key. The last turn opens the ticket, if a number is given."""
    key = name_key(name)
    for one in turns:
        opened = {"task": ticket} if ticket and one is turns[-1] else {}

        def respond(state, one=one, opened=opened):
            return one, state.with_handlers(replace(state.handlers, tickets=state.handlers.tickets | opened))

        with patch("threadline.engine.storage.sessions.time") as clock:
            clock.time.return_value = at or time.time()
            SessionStore(database).take(key, respond)
    return key


def open_ticket(database, contact, text="my card is lost", channels=()):
    request = tickets.NewTicket(str(time.time_ns()), contact, "", "common/human", "", [(text, "Whom shall we tell?")])
    return tickets.store(database, request, channels, time.time())


def say_live(database, key, after, author, text, name=""):
    row = {"key": key, "after": after, "at": time.time(), "author": author, "name": name, "text": text}
    with live.changing(database) as connection:
        connection.execute(live.messages.insert().values(row))
