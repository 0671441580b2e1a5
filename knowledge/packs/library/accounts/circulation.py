"""What the bot needs from a library's circulation system."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Protocol

from threadline import Account


@dataclass(frozen=True)
class Loan:
    id: str
    title: str
    due: date | None  # None where the system does not say
    mark: str = ""  # anything that changes with each renewal


@dataclass(frozen=True)
class Hold:
    id: str
    title: str
    position: int = 0  # in the queue, from 1; 0 where it is not known
    ready_until: date | None = None
    ready: bool = False  # to collect, though the last day may not be known
    record: str = ""  # what the system knows the book by


@dataclass(frozen=True)
class Fine:
    amount: Decimal
    reason: str


class Circulation(Protocol):
    """`patron` is the id of whoever signed in.

    A change happens wholly or not at all, and once for each `key`. One that the library's rules forbid returns the
    reason, in words for the patron that can follow "because".
    """

    def sign_in(self, card: str, pin: str) -> Account | None: ...

    def loans(self, patron: str) -> Sequence[Loan]: ...

    def renew(self, patron: str, loan: str, key: str) -> Loan | str: ...

    def holds(self, patron: str) -> Sequence[Hold]: ...

    def place_hold(self, patron: str, record: str, title: str, key: str) -> Hold | str: ...

    def cancel_hold(self, patron: str, hold: str, key: str) -> str | None: ...

    def fines(self, patron: str) -> Sequence[Fine]: ...
