"""The billing system interface, on Threadline's own database."""

import secrets
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from threadline import Database, check_pin
from threadline.knowledge.packs.telecom.builtin import demonstration, rules
from threadline.knowledge.packs.telecom.builtin.books import Books
from threadline.knowledge.packs.telecom.builtin.tables import SCHEMA, accounts, changes, charges, payments
from threadline.knowledge.packs.telecom.systems.records import (
    Account,
    Bill,
    Charge,
    Outage,
    Payment,
    Plan,
    Quote,
    Slot,
    Usage,
    Visit,
)

WRITE_LOCK = zlib.crc32(SCHEMA.part.encode())


@dataclass(frozen=True)
class BuiltInSystem:
    database: Database
    now: datetime

    def verify(self, number: str, pin: str) -> str | None:
        for account in demonstration.SAMPLES:
            self._freshen(account)
        with self.database.read(SCHEMA) as connection:
            row = connection.execute(accounts.select().filter_by(number=number)).first()
        right = check_pin(row.pin_hash if row else None, pin)
        return row.id if row and right else None

    def plans(self) -> list[Plan]:
        return list(rules.PLANS.values())

    def top_up_range(self) -> tuple[Decimal, Decimal]:
        return rules.LEAST_TOP_UP, rules.MOST_TOP_UP

    def outages(self, area: str) -> list[Outage]:
        return demonstration.outages(area, self.now)

    def account(self, account: str) -> Account:
        with self._read(account) as books:
            return books.account()

    def bills(self, account: str) -> list[Bill]:
        with self._read(account) as books:
            rows = books.rows(charges, charges.c.issued.desc(), charges.c.id)
        by_bill = groupby((row for row in rows if row.issued <= self.now.date()), lambda row: row.issued)
        return [Bill(day, tuple(Charge(row.label, row.amount, row.note) for row in own)) for day, own in by_bill]

    def payments(self, account: str) -> list[Payment]:
        with self._read(account) as books:
            rows = books.rows(payments, payments.c.id.desc())
        return [Payment(row.day, row.amount, row.method, row.reference) for row in rows]

    def usage(self, account: str, line: str) -> Usage:
        with self._read(account) as books:
            row = books.line(line)
            return Usage(row.data_gb, row.minutes, row.texts, books.summary().next_bill)

    def quote(self, account: str, line: str, plan: str) -> Quote:
        with self._read(account) as books:
            return books.quote(line, plan)

    def slots(self, account: str) -> list[Slot]:
        with self._read(account) as books:
            return books.slots()

    def visit(self, account: str) -> Visit | None:
        with self._read(account) as books:
            return books.visit()

    def pay(self, account: str, amount: Decimal, method: str, *, key: str) -> str:
        return self._once(account, key, Books.pay, amount, method)

    def top_up(self, account: str, line: str, amount: Decimal, method: str, *, key: str) -> str:
        return self._once(account, key, Books.top_up, line, amount, method)

    def set_autopay(self, account: str, method: str | None, *, key: str) -> str:
        return self._once(account, key, Books.set_autopay, method)

    def set_paperless(self, account: str, on: bool, *, key: str) -> str:
        return self._once(account, key, Books.set_paperless, on)

    def change_plan(self, account: str, line: str, plan: str, *, key: str) -> str:
        return self._once(account, key, Books.change_plan, line, plan)

    def set_feature(self, account: str, line: str, feature: str, on: bool, *, key: str) -> str:
        return self._once(account, key, Books.set_feature, line, feature, on)

    def set_suspended(self, account: str, line: str, suspended: bool, *, key: str) -> str:
        return self._once(account, key, Books.set_suspended, line, suspended)

    def book_visit(self, account: str, slot: Slot, problem: str, *, key: str) -> str:
        return self._once(account, key, Books.book_visit, slot, problem)

    def move_visit(self, account: str, visit: str, slot: Slot, *, key: str) -> str:
        self._once(account, key, Books.move_visit, visit, slot)
        return visit

    def cancel_visit(self, account: str, visit: str, *, key: str) -> str:
        self._once(account, key, Books.cancel_visit, visit)
        return visit

    def _once(self, account: str, key: str, change: Callable[..., None], *details: Any) -> str:
        self._freshen(account)
        with self._write() as connection:
            reference = connection.scalar(sa.select(changes.c.reference).filter_by(account=account, key=key))
            if reference is None:
                reference = f"DEMO-{secrets.token_hex(3).upper()}"
                change(Books(connection, account, self.now, reference), *details)
                connection.execute(changes.insert().values(account=account, key=key, reference=reference))
            return reference

    @contextmanager
    def _read(self, account: str) -> Iterator[Books]:
        self._freshen(account)
        with self.database.read(SCHEMA) as connection:
            yield Books(connection, account, self.now)

    def _freshen(self, account: str) -> None:
        with self.database.read(SCHEMA) as connection:
            fresh = demonstration.is_fresh(connection, account, self.now)
        if not fresh:
            with self._write() as connection:
                if not demonstration.is_fresh(connection, account, self.now):  # Another worker may have been first.
                    demonstration.start_afresh(connection, account, self.now)

    @contextmanager
    def _write(self) -> Iterator[sa.Connection]:
        with self.database.write(SCHEMA) as connection:
            if connection.dialect.name == "postgresql":  # One writer at a time, as in SQLite: accounts share the slots.
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(WRITE_LOCK)))
            yield connection
