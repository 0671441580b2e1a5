"""The interface that a company's own billing system implements."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Protocol

from threadline.knowledge.packs.telecom.systems.records import (
    Account,
    Bill,
    Outage,
    Payment,
    Plan,
    Quote,
    Slot,
    Usage,
    Visit,
)


class RefusedError(Exception):
    """The company's rules forbid a change. The message is a sentence for the customer."""


class BillingSystem(Protocol):
    """`account` is always the id that `verify` gave, and `line` is the number of one of its lines.

    A change happens wholly or not at all, and returns a reference for the customer. Called again with the same `key`,
    it changes nothing and returns the same reference.
    """

    def verify(self, number: str, pin: str) -> str | None:
        """The id of the account, if both are right. Sessions keep it, so it should not be the account number."""

    def plans(self) -> Sequence[Plan]: ...

    def top_up_range(self) -> tuple[Decimal, Decimal]:
        """The least and the most."""

    def outages(self, area: str) -> Sequence[Outage]:
        """`area` is a postal code, as the customer typed it."""

    def account(self, account: str) -> Account: ...

    def bills(self, account: str) -> Sequence[Bill]:
        """The latest first."""

    def payments(self, account: str) -> Sequence[Payment]:
        """The latest first."""

    def usage(self, account: str, line: str) -> Usage: ...

    def quote(self, account: str, line: str, plan: str) -> Quote:
        """Refuses what `change_plan` would refuse."""

    def slots(self, account: str) -> Sequence[Slot]:
        """When a technician is free, the earliest first."""

    def visit(self, account: str) -> Visit | None:
        """The next one."""

    def pay(self, account: str, amount: Decimal, method: str, *, key: str) -> str: ...

    def top_up(self, account: str, line: str, amount: Decimal, method: str, *, key: str) -> str: ...

    def set_autopay(self, account: str, method: str | None, *, key: str) -> str: ...

    def set_paperless(self, account: str, on: bool, *, key: str) -> str: ...

    def change_plan(self, account: str, line: str, plan: str, *, key: str) -> str: ...

    def set_feature(self, account: str, line: str, feature: str, on: bool, *, key: str) -> str: ...

    def set_suspended(self, account: str, line: str, suspended: bool, *, key: str) -> str: ...

    def book_visit(self, account: str, slot: Slot, problem: str, *, key: str) -> str: ...

    def move_visit(self, account: str, visit: str, slot: Slot, *, key: str) -> str: ...

    def cancel_visit(self, account: str, visit: str, *, key: str) -> str: ...
