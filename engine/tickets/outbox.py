"""The notices that wait to be sent, and when each is tried again."""

import logging
import time

import sqlalchemy as sa

from threadline.engine.storage.database import Database
from threadline.engine.tickets import tickets
from threadline.engine.tickets.sending import SENDERS
from threadline.engine.tickets.settings import Settings
from threadline.engine.tickets.tables import SCHEMA, notices

log = logging.getLogger("threadline.tickets")

RETRY_SECONDS = (1, 2, 5, 15, 60, 300, 900, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
LEASE_SECONDS = 120  # for which a notice is one process's. If that process dies, another sends it after this.


def send_due(database: Database, settings: Settings) -> float | None:
    """Try each notice that is due. Returns the seconds until the next one is."""
    ours = notices.c.channel.in_(settings.channels)
    with database.read(SCHEMA) as connection:
        due = connection.execute(notices.select().where(ours, notices.c.due <= time.time()).order_by("due")).all()
    for notice in due:
        _attempt(database, settings, notice.ticket, notice.channel, notice.attempts)
    with database.read(SCHEMA) as connection:
        soonest = connection.scalar(sa.select(sa.func.min(notices.c.due)).where(ours))
    return None if soonest is None else max(soonest - time.time(), 0.0)


def revive(database: Database) -> None:
    """Make every notice that has failed due now, also those that were given up."""
    with database.write(SCHEMA) as connection:
        connection.execute(notices.update().where(notices.c.error.is_not(None)).values(due=0))


def states(database: Database, ticket: int | None = None) -> list[tuple[int, str, str]]:
    """A ticket's notices, or with no ticket all that are unsent: ticket, channel and how it stands."""
    unsent = notices.c.due.is_not(None) | notices.c.error.is_not(None)
    with database.read(SCHEMA) as connection:
        query = notices.select().where(unsent if ticket is None else notices.c.ticket == ticket)
        rows = connection.execute(query.order_by("ticket", "channel")).all()
    return [(row.ticket, row.channel, _state(row.due, row.error)) for row in rows]


def _state(due: float | None, error: str | None) -> str:
    if error:
        return f"{'given up' if due is None else 'will be tried again'} ({error})"
    return "sent" if due is None else "waiting"


def _attempt(database: Database, settings: Settings, ticket: int, channel: str, attempts: int) -> None:
    def update(expected: int, **values: object) -> bool:
        this = (notices.c.ticket == ticket) & (notices.c.channel == channel) & (notices.c.attempts == expected)
        with database.write(SCHEMA) as connection:
            return bool(connection.execute(notices.update().where(this).values(values)).rowcount)

    if not update(attempts, attempts=attempts + 1, due=time.time() + LEASE_SECONDS):
        return  # Another process has taken it.
    found = tickets.among(database, [ticket])
    if not found:
        return  # It has just been erased.
    try:
        SENDERS[channel](settings, found[0])
    except Exception as error:  # Whatever a server does, the other notices must still go out.
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        log.warning("The %s for ticket %d was not delivered: %s", channel, ticket, cause)
        due = time.time() + RETRY_SECONDS[attempts] if attempts < len(RETRY_SECONDS) else None
        update(attempts + 1, due=due, error=cause)
    else:
        update(attempts + 1, due=None, error=None)
