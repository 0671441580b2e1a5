"""Signing in to the console: the throttle on attempts, and the tokens that browsers hold afterwards."""

import hashlib
import math
import secrets
import time

import sqlalchemy as sa

from threadline.engine.errors import ThreadlineError
from threadline.engine.staff.members import Member, folded, with_password
from threadline.engine.staff.tables import STAFF, attempts, members, sign_ins
from threadline.engine.storage.database import Database

HOURS = 12
WINDOW_SECONDS = 15 * 60
# Failures in the window. The first is the smallest, so that one stranger cannot lock a colleague out.
OF_A_NAME_FROM_AN_ADDRESS, OF_A_NAME, FROM_AN_ADDRESS = 5, 25, 50

_HOLDER = (
    sa.select(members)
    .join(sign_ins)
    .where(sign_ins.c.digest == sa.bindparam("digest"), sign_ins.c.expires > sa.bindparam("now"))
)


class ThrottledError(ThreadlineError):
    def __init__(self, seconds: float) -> None:
        self.seconds, minutes = math.ceil(seconds), math.ceil(seconds / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"There have been too many wrong passwords. Try again in {wait}.")


def attempt(database: Database, name: str, password: str, address: str) -> Member | None:
    """The member whose password this is. An attempt is counted before it is tried, so a burst gains nothing."""
    now, hidden = time.time(), digest(folded(name))
    named, there = attempts.c.name == hidden, attempts.c.address == address
    limits = ((named & there, OF_A_NAME_FROM_AN_ADDRESS), (named, OF_A_NAME), (there, FROM_AN_ADDRESS))
    with database.exclusive(STAFF, "attempts") as connection:
        for these, most in limits:
            query = sa.select(attempts.c.at).where(these, attempts.c.at > now - WINDOW_SECONDS)
            if oldest := connection.scalar(query.order_by(attempts.c.at.desc()).offset(most - 1).limit(1)):
                raise ThrottledError(oldest + WINDOW_SECONDS - now)
        database.start_writing(connection)
        connection.execute(attempts.delete().where(attempts.c.at <= now - WINDOW_SECONDS))
        connection.execute(attempts.insert().values(name=hidden, address=address, at=now))
    if member := with_password(database, name, password):
        with database.write(STAFF) as connection:
            connection.execute(attempts.delete().where(named, there))
    return member


def forgive(database: Database, name: str) -> None:
    with database.write(STAFF) as connection:
        connection.execute(attempts.delete().where(attempts.c.name == digest(folded(name))))


def start(database: Database, member: Member) -> str:
    """A new token. Only its digest is stored, so a copy of the database signs nobody in."""
    token, now = secrets.token_urlsafe(32), time.time()
    row = {"digest": digest(token), "name": member.name, "started": now, "expires": now + HOURS * 3600}
    with database.write(STAFF) as connection:
        connection.execute(sign_ins.delete().where(sign_ins.c.expires <= now))
        connection.execute(sign_ins.insert().values(row))
    return token


def holder(database: Database, token: str) -> Member | None:
    with database.read(STAFF) as connection:
        row = connection.execute(_HOLDER, {"digest": digest(token), "now": time.time()}).first()
    return Member.from_row(row) if row else None


def form_token(token: str) -> str:
    """What a page sends back with each change, and another site cannot know."""
    return digest(f"form {token}")


def end(database: Database, token: str) -> None:
    with database.write(STAFF) as connection:
        connection.execute(sign_ins.delete().where(sign_ins.c.digest == digest(token)))


def end_all(database: Database, name: str) -> None:
    with database.write(STAFF) as connection:
        connection.execute(sign_ins.delete().where(sign_ins.c.name == name))


def counts(database: Database) -> dict[str, int]:
    """In how many browsers each member is signed in."""
    query = sa.select(sign_ins.c.name, sa.func.count()).where(sign_ins.c.expires > time.time())
    with database.read(STAFF) as connection:
        return {row[0]: row[1] for row in connection.execute(query.group_by(sign_ins.c.name))}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
