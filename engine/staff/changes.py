"""The log of who changed what. It is kept for good, so it holds no visitor's words."""

import time
from dataclasses import dataclass

from threadline.engine.staff.tables import STAFF, changes
from threadline.engine.storage.database import Database

LONGEST = 500


@dataclass(frozen=True)
class Change:
    number: int
    at: float
    who: str
    what: str


def record(database: Database, who: str, what: str) -> None:
    what = "".join(letter if letter.isprintable() else " " for letter in what[:LONGEST])
    with database.write(STAFF) as connection:
        connection.execute(changes.insert().values(at=time.time(), who=who, what=what))


def latest(database: Database, most: int, before: int | None = None) -> list[Change]:
    query = changes.select().order_by(changes.c.number.desc()).limit(most)
    with database.read(STAFF) as connection:
        rows = connection.execute(query.where(changes.c.number < before) if before else query)
        return [Change(*row) for row in rows]
