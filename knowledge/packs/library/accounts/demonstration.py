"""The built-in circulation system. Its rules are those that the built-in pack's facts state."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from threadline import Account, Database, check_pin
from threadline.knowledge.packs.library.accounts.circulation import Fine, Hold, Loan
from threadline.knowledge.packs.library.accounts.tables import SCHEMA, fill, fines, holds, loans, patrons

LOAN_DAYS = 28
MOST_RENEWALS = 3
RENEWABLE_DAYS_LATE = 7
MOST_HOLDS = 15
BLOCKED_FROM_CENTS = 2500


@dataclass(frozen=True)
class DemonstrationCirculation:
    """It has no use for keys: its changes are in the handler's own transaction, which the engine commits once."""

    database: Database
    today: date

    def sign_in(self, card: str, pin: str) -> Account | None:
        with self.database.write(SCHEMA) as connection:
            if connection.scalar(sa.select(sa.func.max(patrons.c.filled_on))) != self.today:
                fill(connection, self.today)
            patron = connection.execute(sa.select(patrons).where(patrons.c.card == card)).first()
        known = check_pin(patron.pin_hash if patron else None, pin)
        return Account(patron.id, patron.name) if patron and known else None

    def loans(self, patron: str) -> list[Loan]:
        rows = self._rows(sa.select(loans).where(loans.c.patron == patron))
        return [Loan(str(row.id), row.title, row.due) for row in rows]

    def renew(self, patron: str, loan: str, key: str) -> Loan | str:
        due = self.today + timedelta(LOAN_DAYS)
        own = (loans.c.patron == patron) & (loans.c.id == int(loan))
        with self.database.write(SCHEMA) as connection:
            row = connection.execute(sa.select(loans).where(own).with_for_update()).first()
            if row is None:
                return "it is no longer on loan to you"
            waiting = connection.scalar(sa.select(sa.func.count()).where(holds.c.record == row.record))
            if reason := _first_reason(
                (
                    row.due + timedelta(RENEWABLE_DAYS_LATE) < self.today,
                    f"it is over {RENEWABLE_DAYS_LATE} days late",
                ),
                _blocked(connection, patron),
                (waiting, "another reader has placed a hold on it"),
                (row.renewals >= MOST_RENEWALS, f"it has reached the limit of {MOST_RENEWALS} renewals"),
                (row.due >= due, "it has already been renewed today"),
            ):
                return reason
            connection.execute(loans.update().where(own).values(due=due, renewals=row.renewals + 1))
        return Loan(loan, row.title, due)

    def holds(self, patron: str) -> list[Hold]:
        others = holds.alias()
        position = sa.select(sa.func.count()).where(others.c.record == holds.c.record, others.c.id <= holds.c.id)
        select = sa.select(holds, position.scalar_subquery().label("position")).where(holds.c.patron == patron)
        rows = self._rows(select.order_by(holds.c.id))
        return [Hold(str(row.id), row.title, row.position, row.ready_until) for row in rows]

    def place_hold(self, patron: str, record: str, title: str, key: str) -> Hold | str:
        with self.database.write(SCHEMA) as connection:
            connection.execute(sa.select(patrons.c.id).where(patrons.c.id == patron).with_for_update())
            held = connection.scalars(sa.select(holds.c.record).where(holds.c.patron == patron)).all()
            borrowed = connection.scalars(sa.select(loans.c.record).where(loans.c.patron == patron)).all()
            if reason := _first_reason(
                (record in held, "you already have a hold on it"),
                (record in borrowed, "you have it on loan"),
                _blocked(connection, patron),
                (len(held) >= MOST_HOLDS, f"you have reached the limit of {MOST_HOLDS} holds"),
            ):
                return reason
            id_ = connection.scalar(
                holds.insert().values(patron=patron, record=record, title=title).returning(holds.c.id)
            )
            position = connection.execute(sa.select(sa.func.count()).where(holds.c.record == record)).scalar_one()
        return Hold(str(id_), title, position)

    def cancel_hold(self, patron: str, hold: str, key: str) -> str | None:
        with self.database.write(SCHEMA) as connection:
            deleted = connection.execute(holds.delete().where(holds.c.patron == patron, holds.c.id == int(hold)))
            return None if deleted.rowcount else "it is no longer among your holds"

    def fines(self, patron: str) -> list[Fine]:
        rows = self._rows(sa.select(fines).where(fines.c.patron == patron).order_by(fines.c.id))
        return [Fine(Decimal(row.cents) / 100, row.reason) for row in rows]

    def _rows(self, select: sa.Executable) -> list[sa.Row[Any]]:
        with self.database.read(SCHEMA) as connection:
            return list(connection.execute(select))


def _blocked(connection: sa.Connection, patron: str) -> tuple[bool, str]:
    owed = connection.scalar(sa.select(sa.func.sum(fines.c.cents)).where(fines.c.patron == patron)) or 0
    return owed >= BLOCKED_FROM_CENTS, f"your account is blocked while you owe ${BLOCKED_FROM_CENTS // 100} or more"


def _first_reason(*rules: tuple[object, str]) -> str:
    return next((reason for broken, reason in rules if broken), "")
