"""How often things happened, by the quarter of an hour, which is as fine as time zones differ.

Counts hold nobody's words and no session's key, so they outlive retention and erasure. Adding only ever appends a
row, so no writer waits for another. `fold` later sums those rows into the lasting table.
"""

from collections import Counter
from typing import Any, Literal

import sqlalchemy as sa

from threadline.engine.storage.database import Database, upsert
from threadline.engine.storage.migrations import QUARTER_SECONDS, quarter_of
from threadline.engine.storage.tables import SESSIONS, counts, new_counts

_ADD = new_counts.insert()


def add(to: sa.Connection | Database, name: str, at: float, amount: float = 1, subject: str = "") -> None:
    """With a connection it is part of that transaction, and the database must have been used for sessions before."""
    if isinstance(to, Database):
        with to.write(SESSIONS) as connection:
            add(connection, name, at, amount, subject)
    else:
        to.execute(_ADD, {"quarter": quarter_of(at), "name": name, "subject": subject, "amount": amount})


def fold(database: Database) -> None:
    with database.exclusive(SESSIONS, "counts") as connection:
        database.start_writing(connection)
        sums: Counter[tuple[int, str, str]] = Counter()
        for quarter, name, subject, amount in connection.execute(new_counts.delete().returning(*new_counts.c)):
            sums[quarter, name, subject] += amount
        if sums:
            insert = upsert(connection, counts)
            more = {"amount": counts.c.amount + insert.excluded.amount}
            rows = [dict(zip(counts.c.keys(), (*key, amount), strict=True)) for key, amount in sums.items()]
            connection.execute(insert.on_conflict_do_update(index_elements=counts.primary_key, set_=more), rows)


def over_time(database: Database, start: float, end: float) -> list[tuple[int, str, float]]:
    """The second at which a quarter of an hour begins, a name, and its amount. The end is left out."""
    rows = _summed(database, "quarter", start, end)
    return [(quarter * QUARTER_SECONDS, name, amount) for quarter, name, amount in rows]


def by_subject(database: Database, start: float, end: float) -> list[tuple[str, str, float]]:
    """A subject, a name, and its amount."""
    return [(subject, name, amount) for subject, name, amount in _summed(database, "subject", start, end) if subject]


def _summed(database: Database, by: Literal["quarter", "subject"], start: float, end: float) -> list[Any]:
    """One statement reads both tables, so that a fold meanwhile changes nothing."""
    parts = [
        sa.select(table.c[by], table.c.name, sa.func.sum(table.c.amount).label("amount"))
        .where(table.c.quarter >= quarter_of(start), table.c.quarter < quarter_of(end))
        .group_by(table.c[by], table.c.name)
        for table in (counts, new_counts)
    ]
    both = sa.union_all(*parts).subquery()
    query = sa.select(both.c[by], both.c.name, sa.func.sum(both.c.amount)).group_by(both.c[by], both.c.name)
    with database.read(SESSIONS) as connection:
        return list(connection.execute(query))
