"""Make a change at most once in a system that has no idempotency keys.

A note of each change is stored before it is sent, with how the account stood. Whoever finds the note, after a timeout
or in another process after a kill, looks at the account before sending anything.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from threadline import Database, Schema, outside
from threadline.knowledge.packs.library.accounts.backend import LOOKING_SECONDS, PinWantedError

T = TypeVar("T")

PENDING_SECONDS = 60  # for which a request that got no answer may still be at work
KEPT_SECONDS = 24 * 3600
SENDING_SECONDS = 0.5  # No change is begun with less time than this for its answer.

metadata = sa.MetaData()
notes = sa.Table(
    "library_changes",
    metadata,
    sa.Column("subject", sa.String(80), primary_key=True),  # the kind, and a keyed hash of the patron and the item
    sa.Column("request", sa.String(64), nullable=False, index=True),
    sa.Column("before", sa.Text, nullable=False),
    sa.Column("state", sa.String(16), nullable=False),  # pending, ended (with no sign of an effect) or done
    sa.Column("at", sa.Double, nullable=False, index=True),
)
SCHEMA = Schema("library changes", [metadata.create_all])


class Found(Enum):
    """A change that the account shows, though no answer said so."""

    FOR_THIS_REQUEST = auto()
    FOR_AN_EARLIER_ONE = auto()


class UnsureError(outside.OutsideError):
    """A change was sent, and may or may not take effect."""


class NotMadeError(outside.OutsideError):
    """A change was not sent, or the account shows that it failed."""


@dataclass(frozen=True)
class Change(Generic[T]):
    subject: str
    before: str  # how the account stands now
    send: Callable[[], T | str]  # A text is the reason for a refusal.
    shows: Callable[[str], bool | None]  # whether the account has moved on from a `before`; None if it cannot tell
    rest_seconds: float = 0  # for which a change that was done is not made again for a new request


@dataclass(frozen=True)
class Changes:
    """The changes of one request. `forget` makes the next look at the account a fresh one."""

    database: Database
    request: str
    forget: Callable[[], None]

    def once(self, change: Change[T]) -> T | str | Found:
        """Raises UnsureError, NotMadeError, or another OutsideError where the account could not be looked at."""
        with self.database.read(SCHEMA) as connection:
            current = (notes.c.subject == change.subject) & (notes.c.at > time.time() - KEPT_SECONDS)
            note = connection.execute(notes.select().where(current)).first()
        if note and (found := self._settled(change, note)):
            return found
        if outside.seconds_left() < LOOKING_SECONDS + SENDING_SECONDS:
            raise NotMadeError("The library's system was too slow to leave time for a change.")
        self._begin(change, note)
        try:
            outcome = change.send()
        except PinWantedError:
            self._mark(change, None)
            raise
        except outside.OutsideError as error:
            return self._after_a_fault(change, error)
        self._mark(change, None if isinstance(outcome, str) else "done")
        return outcome

    def begun(self, kind: str) -> list[str]:
        """The `before` of each change of this kind that the request has sent."""
        own = (notes.c.request == self.request) & notes.c.subject.startswith(kind)
        with self.database.read(SCHEMA) as connection:
            return list(connection.scalars(sa.select(notes.c.before).where(own)))

    def _settled(self, change: Change[T], note: sa.Row[Any]) -> Found | None:
        """None where the change is still to be made."""
        found = Found.FOR_THIS_REQUEST if note.request == self.request else Found.FOR_AN_EARLIER_ONE
        age = time.time() - note.at
        if note.state == "done":
            return found if found is Found.FOR_THIS_REQUEST or age < change.rest_seconds else None
        shows = change.shows(note.before)
        if shows:
            self._mark(change, "done")
            return found
        if shows is None or (note.state == "pending" and age < PENDING_SECONDS):
            raise UnsureError("An earlier change has had no answer from the library's system.")
        return None

    def _after_a_fault(self, change: Change[T], error: outside.OutsideError) -> Found:
        if error.fate == "unsent":
            self._mark(change, None)
            raise NotMadeError(error.cause, error.remedy) from None
        self.forget()
        shows = None
        with suppress(outside.OutsideError, PinWantedError):
            shows = change.shows(change.before)
        self._mark(change, "done" if shows else error.fate)
        if shows:
            return Found.FOR_THIS_REQUEST
        if shows is None or error.fate == "pending":
            raise UnsureError(error.cause) from None
        raise NotMadeError(error.cause, error.remedy) from None

    def _begin(self, change: Change[T], seen: sa.Row[Any] | None) -> None:
        """Of two processes that come here at once, one fails to insert its note."""
        spent = notes.c.at <= time.time() - KEPT_SECONDS
        if seen:
            spent |= (notes.c.subject == change.subject) & (notes.c.at == seen.at)
        note = {"subject": change.subject, "request": self.request, "before": change.before, "state": "pending"}
        try:
            with outside.apart_from_the_run(), self.database.write(SCHEMA) as connection:
                connection.execute(notes.delete().where(spent))
                connection.execute(notes.insert().values(note | {"at": time.time()}))
        except sa.exc.IntegrityError:
            raise UnsureError("The same change is being made in another conversation.") from None

    def _mark(self, change: Change[T], state: str | None) -> None:
        """None takes the note away, for a change that certainly was not made."""
        statement = notes.update().values(state=state, at=time.time()) if state else notes.delete()
        with outside.apart_from_the_run(), self.database.write(SCHEMA) as connection:
            connection.execute(statement.where(notes.c.subject == change.subject))
