"""One account's rows within one transaction, and the rules for changing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from threadline.knowledge.packs.telecom.builtin import rules
from threadline.knowledge.packs.telecom.builtin.tables import accounts, charges, lines, methods, payments, visits
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Account, Line, PaymentMethod, Quote, Slot, Visit


@dataclass(frozen=True)
class Books:
    connection: sa.Connection
    id: str
    now: datetime
    reference: str = ""  # of the change being made

    def summary(self) -> sa.Row[Any]:
        return self.connection.execute(accounts.select().filter_by(id=self.id)).one()

    def rows(self, table: sa.Table, *order: sa.ColumnElement[Any]) -> Sequence[sa.Row[Any]]:
        return self.connection.execute(table.select().filter_by(account=self.id).order_by(*order)).all()

    def line(self, number: str) -> sa.Row[Any]:
        return self._own(lines, "line", number=number)

    def account(self) -> Account:
        row = self.summary()
        stored = {method.id: PaymentMethod(method.id, method.label) for method in self.rows(methods, methods.c.id)}
        own = tuple(map(_line, self.rows(lines, lines.c.number)))
        autopay = stored.get(row.autopay)
        return Account(row.area, row.balance, row.due, own, tuple(stored.values()), autopay, row.paperless)

    def quote(self, line: str, plan: str) -> Quote:
        row = self.line(line)
        if row.plan_changed:
            raise RefusedError("A plan can be changed once each billing month, and this one already has been.")
        return rules.quote(row.plan, plan, self.now.date(), self.summary().next_bill)

    def slots(self) -> list[Slot]:
        taken = set(self.connection.scalars(sa.select(visits.c.starts)))
        return [slot for slot in rules.working_slots(self.now.date()) if slot.starts not in taken]

    def visit(self) -> Visit | None:
        booked = (Visit(v.reference, rules.slot_at(v.starts), v.problem) for v in self.rows(visits, visits.c.starts))
        return next((visit for visit in booked if visit.slot.ends > self.now), None)

    def pay(self, amount: Decimal, method: str) -> None:
        owed = self.summary().balance
        if not 0 < amount <= owed:
            raise RefusedError(f"The balance is ${owed}, so I can't take ${amount:.2f}.")
        self._take(amount, method)
        self._set(balance=owed - amount)

    def top_up(self, line: str, amount: Decimal, method: str) -> None:
        credit = self.line(line).credit
        if credit is None:
            raise RefusedError("Only a prepaid line can be topped up.")
        if not rules.LEAST_TOP_UP <= amount <= rules.MOST_TOP_UP:
            raise RefusedError(f"A top-up must be from ${rules.LEAST_TOP_UP} to ${rules.MOST_TOP_UP}.")
        self._take(amount, method)
        self._set_line(line, credit=credit + amount)

    def set_autopay(self, method: str | None) -> None:
        self._set(autopay=method and self._own(methods, "payment method", id=method).id)

    def set_paperless(self, on: bool) -> None:
        self._set(paperless=on)

    def change_plan(self, line: str, plan: str) -> None:
        quote = self.quote(line, plan)
        self._set_line(line, plan_changed=True, **{"next_plan" if quote.starts > self.now.date() else "plan": plan})
        if quote.extra:
            self._add(charges, issued=self.summary().next_bill, label=f"Part month of {plan}", amount=quote.extra)

    def set_feature(self, line: str, feature: str, on: bool) -> None:
        if feature not in rules.FEATURES:
            raise RefusedError("That feature is not offered.")
        others = set(self.line(line).features) - {feature}
        self._set_line(line, features=sorted({*others, feature} if on else others))

    def set_suspended(self, line: str, suspended: bool) -> None:
        self._set_line(line, suspended=suspended)

    def book_visit(self, slot: Slot, problem: str) -> None:
        if self.visit():
            raise RefusedError("A visit is already booked. You can move or cancel it.")
        self._add(visits, reference=self.reference, starts=self._free(slot), problem=problem)

    def move_visit(self, visit: str, slot: Slot) -> None:
        self._own(visits, "visit", reference=visit)
        self.connection.execute(visits.update().filter_by(reference=visit).values(starts=self._free(slot)))

    def cancel_visit(self, visit: str) -> None:
        self._own(visits, "visit", reference=visit)
        self.connection.execute(visits.delete().filter_by(reference=visit))

    def _free(self, slot: Slot) -> datetime:
        if slot not in self.slots():
            raise RefusedError("That time is no longer free.")
        return slot.starts

    def _take(self, amount: Decimal, method: str) -> None:
        label = self._own(methods, "payment method", id=method).label
        self._add(payments, day=self.now.date(), amount=amount, method=label, reference=self.reference)

    def _own(self, table: sa.Table, noun: str, **key: str) -> sa.Row[Any]:
        row = self.connection.execute(table.select().filter_by(account=self.id, **key)).first()
        if row is None:
            raise RefusedError(f"That {noun} is not on your account.")
        return row

    def _add(self, table: sa.Table, **values: object) -> None:
        self.connection.execute(table.insert().values(account=self.id, **values))

    def _set(self, **values: object) -> None:
        self.connection.execute(accounts.update().filter_by(id=self.id).values(**values))

    def _set_line(self, line: str, **values: object) -> None:
        self.connection.execute(lines.update().filter_by(number=self.line(line).number).values(**values))


def _line(row: sa.Row[Any]) -> Line:
    plan, next_plan = rules.PLANS.get(row.plan), rules.PLANS.get(row.next_plan)
    return Line(row.number, row.device, plan, row.credit, next_plan, frozenset(row.features), row.suspended)
