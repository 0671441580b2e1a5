"""What SIP2 and Koha have in common. Neither has idempotency keys, so `changes` keeps them from acting twice."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from threadline import outside
from threadline.knowledge.packs.library.accounts.circulation import Fine, Hold, Loan
from threadline.knowledge.packs.library.catalogue.records import Record

LONGEST_WAIT = 10.0  # for one reply, where no handler's limit is shorter
LOOKING_SECONDS = 1.0  # kept back from a change, to see what became of it


class PinWantedError(Exception):
    """The system will not go on without the patron's PIN. Nothing was changed."""


@dataclass(frozen=True)
class Patron:
    key: str  # by which the system knows them: a secret, where it is the card number
    label: str  # for staff, in a ticket
    name: str


class Visit(Protocol):
    """One handler's use of the system. `patron` is a Patron's key, and a text that is returned is a refusal's reason.

    What it has read it remembers, until `forget`. Any method may raise OutsideError.
    """

    def sign_in(self, card: str, pin: str) -> Patron | None: ...

    def loans(self, patron: str) -> Sequence[Loan]: ...

    def loan(self, patron: str, loan: str) -> Loan | None: ...

    def renew(self, patron: str, loan: Loan) -> Loan | str: ...

    def holds(self, patron: str) -> Sequence[Hold]: ...

    def holds_on(self, patron: str, record: Record) -> Sequence[Hold]:
        """Those that are on this record, and those that the system does not name, which have an empty `record`."""

    def place_hold(self, patron: str, record: Record) -> Hold | str: ...

    def cancel_hold(self, patron: str, hold: Hold) -> str | None: ...

    def fines(self, patron: str) -> Sequence[Fine]: ...

    def forget(self) -> None: ...


@runtime_checkable
class Backend(Protocol):
    """A library's system, shared by all conversations."""

    @property
    def heading(self) -> str: ...

    def trials(self) -> Iterator[outside.Trial]:
        """For `threadline check --connect`."""

    def visit(self) -> AbstractContextManager[Visit]: ...


def deadline(changing: bool = False) -> float:
    """By when the next reply must come, on the monotonic clock."""
    return time.monotonic() + min(LONGEST_WAIT, outside.seconds_left() - (LOOKING_SECONDS if changing else 0))


def patron_for_trials() -> tuple[str, str]:
    """The card and PIN with which `threadline check --connect` signs in, or empty ones."""
    return os.environ.get("THREADLINE_TEST_CARD", "").strip(), os.environ.get("THREADLINE_TEST_PIN", "").strip()
