"""What the bot needs from a library's circulation system."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Protocol

from knowledge.packs.library.catalogue.records import Record


@dataclass(frozen=True)
class Loan:
    id: str
    title: str
    due: date


@dataclass(frozen=True)
class Hold:
    id: str
    title: str
    position: int = 0  # in the queue, from 1; 0 where it is not known
    ready_until: date | None = None


@dataclass(frozen=True)
class Fine:
    amount: Decimal
    reason: str


class RefusedError(Exception):
    """The library's rules forbid a change. The message completes "I can't, because ..." and is shown to the patron."""


class Circulation(Protocol):
    """`patron` is always the one who signed in. Each change happens wholly or not at all."""

    def loans(self, patron: str) -> Sequence[Loan]: ...

    def renew(self, patron: str, loan: str) -> Loan: ...

    def holds(self, patron: str) -> Sequence[Hold]: ...

    def place_hold(self, patron: str, record: Record) -> Hold: ...

    def cancel_hold(self, patron: str, hold: str) -> None: ...

    def fines(self, patron: str) -> Sequence[Fine]: ...
