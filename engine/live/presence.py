"""Who is at the desk. A member is there while a browser in which they are signed in keeps calling."""

from dataclasses import dataclass

import sqlalchemy as sa

from threadline.engine.live.tables import LIVE, browsers, changing, tick
from threadline.engine.staff.sign_ins import digest
from threadline.engine.staff.tables import members, sign_ins
from threadline.engine.storage.database import Database, upsert

LAPSE_SECONDS = 20.0  # of silence, after which a browser is taken to be gone
FRESH_SECONDS = 2.0  # A browser that calls again sooner is not worth a write.


@dataclass(frozen=True)
class Present:
    name: str
    shown: str
    available: bool  # for new chats


def keep(database: Database, token: str, now: float) -> None:
    """Note that the browser with this sign-in has called."""
    with database.read(LIVE) as connection:
        seen = connection.scalar(sa.select(browsers.c.seen).where(browsers.c.sign_in == digest(token)))
    if seen is None or seen < now - FRESH_SECONDS:
        with database.write(LIVE) as connection:
            _note(connection, token, {"seen": now})


def switch(database: Database, token: str, name: str, available: bool, now: float) -> None:
    """Switching on lasts as long as this browser is there. Switching off holds for all of the member's."""
    theirs = sa.select(sign_ins.c.digest).where(sign_ins.c.name == name)
    with changing(database) as connection:
        if not available:
            connection.execute(browsers.update().where(browsers.c.sign_in.in_(theirs)).values(available=False))
        _note(connection, token, {"seen": now, "available": available})
        tick(connection)


def present(connection: sa.Connection, now: float, silence: float = LAPSE_SECONDS) -> dict[str, Present]:
    """By name. Signing out, or the removal of an account, takes effect at once."""
    if connection.scalar(sa.select(browsers.c.sign_in).limit(1)) is None:
        return {}  # The console may never have been used, and then has no tables.
    query = (
        sa.select(members.c.name, members.c.shown, browsers.c.available)
        .select_from(browsers.join(sign_ins, sign_ins.c.digest == browsers.c.sign_in).join(members))
        .where(sign_ins.c.expires > now, browsers.c.seen > now - silence)
        .order_by(members.c.shown, browsers.c.available)
    )
    return {row.name: Present(*row) for row in connection.execute(query)}


def gone(connection: sa.Connection, now: float, silence: float) -> list[str]:
    """The browsers that have fallen silent or been signed out."""
    seen = {row.sign_in: row.seen for row in connection.execute(browsers.select())}
    valid = sa.select(sign_ins.c.digest).where(sign_ins.c.digest.in_(seen), sign_ins.c.expires > now)
    signed_in = set(connection.scalars(valid)) if seen else set()
    return [browser for browser, at in seen.items() if browser not in signed_in or at <= now - silence]


def _note(connection: sa.Connection, token: str, values: dict[str, float | bool]) -> None:
    insert = upsert(connection, browsers)
    first = insert.values({"sign_in": digest(token), "available": False} | values)
    connection.execute(first.on_conflict_do_update(index_elements=["sign_in"], set_=values))
