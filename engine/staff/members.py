"""Staff accounts: who they are, their roles and their passwords."""

import secrets
import time
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args

import sqlalchemy as sa
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from threadline.engine.errors import ThreadlineError
from threadline.engine.staff.tables import STAFF, members, sign_ins
from threadline.engine.storage.database import Database

Role = Literal["desk", "editor", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)  # Each may do all that those before it may.
LONGEST_NAME = 254  # that of an e-mail address
LONGEST_SHOWN = 60
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 1024

_hasher = PasswordHasher()


@dataclass(frozen=True)
class Member:
    name: str  # what they sign in with
    shown: str  # what visitors and colleagues see
    role: Role

    @classmethod
    def from_row(cls, row: Any) -> "Member":
        return cls(row.name, row.shown, row.role)

    def may(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split()).casefold()


def add(database: Database, name: str, role: str, password: str | None, shown: str = "") -> Member:
    """With no password, they can sign in only through the organisation's provider."""
    key = _printable(folded(name), "A name", LONGEST_NAME)
    shown = _shown(shown.strip() or name.partition("@")[0].strip()[:LONGEST_SHOWN] or name)
    member = Member(key, shown, _role(role))
    row = vars(member) | {"password": None if password is None else _hashed(password), "added": time.time()}
    try:
        with database.write(STAFF) as connection:
            connection.execute(members.insert().values(row))
    except sa.exc.IntegrityError:
        raise ThreadlineError(f"There is already an account called {key!r}. Choose another name.") from None
    return member


def listed(database: Database) -> list[Member]:
    with database.read(STAFF) as connection:
        return list(map(Member.from_row, connection.execute(members.select().order_by(members.c.name))))


def get(database: Database, name: str) -> Member:
    with database.read(STAFF) as connection:
        return Member.from_row(_row(connection, name))


def any_exist(database: Database) -> bool:
    with database.read(STAFF) as connection:
        return connection.scalar(sa.select(members.c.name).limit(1)) is not None


def with_password(database: Database, name: str, password: str) -> Member | None:
    """Takes as long for an unknown name as for a wrong password."""
    with database.read(STAFF) as connection:
        row = _find(connection, name)
    try:
        _hasher.verify((row and row.password) or _nobodys_hash(), _normal(password))
    except VerificationError:
        return None
    return Member.from_row(row)


def with_provider(database: Database, name: str, subject: str) -> Member | None:
    """The account that a provider vouches for. An address that passes to another person does not bring it along."""
    with database.write(STAFF) as connection:
        row = _find(connection, name)
        if row is None or row.subject not in (None, subject):
            return None
        connection.execute(members.update().where(members.c.name == row.name).values(subject=subject))
    return Member.from_row(row)


def set_password(database: Database, name: str, password: str) -> None:
    """This signs them out everywhere."""
    hashed = _hashed(password)
    with database.write(STAFF) as connection:
        key = _row(connection, name).name
        connection.execute(members.update().where(members.c.name == key).values(password=hashed))
        connection.execute(sign_ins.delete().where(sign_ins.c.name == key))


def set_shown(database: Database, name: str, shown: str) -> None:
    with database.write(STAFF) as connection:
        key = _row(connection, name).name
        connection.execute(members.update().where(members.c.name == key).values(shown=_shown(shown)))


def set_role(database: Database, name: str, role: str) -> None:
    with database.exclusive(STAFF, "admins") as connection:
        row = _row(connection, name)
        if _role(role) != "admin":
            _keep_an_admin(connection, row)
        connection.execute(members.update().where(members.c.name == row.name).values(role=role))


def remove(database: Database, name: str) -> None:
    with database.exclusive(STAFF, "admins") as connection:
        row = _row(connection, name)
        _keep_an_admin(connection, row)
        connection.execute(members.delete().where(members.c.name == row.name))


def _keep_an_admin(connection: sa.Connection, leaving: Any) -> None:
    others = sa.select(members.c.name).where(members.c.role == "admin", members.c.name != leaving.name)
    if leaving.role == "admin" and connection.scalar(others.limit(1)) is None:
        raise ThreadlineError(f"{leaving.name} is the only admin. Make someone else an admin first.")


def _find(connection: sa.Connection, name: str) -> Any:
    key = folded(name)
    return connection.execute(members.select().where(members.c.name == key)).first() if key.isprintable() else None


def _row(connection: sa.Connection, name: str) -> Any:
    if (row := _find(connection, name)) is None:
        raise ThreadlineError(f"There is no account called {name[:LONGEST_NAME]!r}.")
    return row


def _role(role: str) -> Role:
    for known in ROLES:
        if known == role:
            return known
    raise ThreadlineError("The role must be admin, editor or desk.")


def _shown(text: str) -> str:
    return _printable(" ".join(text.split()), "The name that visitors see", LONGEST_SHOWN)


def _printable(text: str, what: str, longest: int) -> str:
    if not 0 < len(text) <= longest or not text.isprintable():
        raise ThreadlineError(f"{what} needs 1 to {longest} characters, all of them visible.")
    return text


def _hashed(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise ThreadlineError(
            f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD:,} characters. A few unrelated words do well."
        )
    return _hasher.hash(_normal(password))


def _normal(password: str) -> bytes:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _nobodys_hash() -> str:
    return _hasher.hash(secrets.token_bytes())
