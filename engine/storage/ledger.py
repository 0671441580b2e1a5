"""The engine's own tables: confirmed actions that were done, and attempts to sign in."""

import hmac
import secrets
from collections.abc import Sequence

import sqlalchemy as sa

from threadline.engine.language.redaction import redact
from threadline.engine.storage.database import Database, Schema, upsert

ACTIONS_KEPT_SECONDS = 7 * 24 * 3600
BEGUN = " begun"  # after an action's key, in the row that says it was agreed to
TURN_SECONDS = 30  # An action is not linked to its session, and is known by its words and its time.
MOST_ATTEMPTS = 5
LOCK_SECONDS = 15 * 60

tables = sa.MetaData()
actions = sa.Table(
    "handler_actions",
    tables,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("reply", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False, index=True),
)
attempts = sa.Table(
    "sign_in_attempts",
    tables,
    sa.Column("account", sa.String(64), primary_key=True),  # a keyed hash of the number typed
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("since", sa.Double, nullable=False, index=True),
)
keys = sa.Table("sign_in_key", tables, sa.Column("key", sa.LargeBinary, nullable=False))


def _create(connection: sa.Connection) -> None:
    tables.create_all(connection)
    connection.execute(keys.insert().values(key=secrets.token_bytes(32)))


SCHEMA = Schema("handler records", [_create])


def reply_to(database: Database, key: str) -> str | None:
    """What was said when this action was done, if it was."""
    with database.read(SCHEMA) as connection:
        return connection.scalar(sa.select(actions.c.reply).where(actions.c.key == key))


def record_action(database: Database, key: str, reply: str, now: float) -> bool:
    """False where another process has done it meanwhile."""
    try:
        with database.write(SCHEMA) as connection:
            connection.execute(actions.insert().values(key=key, reply=reply, at=now))
            connection.execute(actions.delete().where(actions.c.at < now - ACTIONS_KEPT_SECONDS))
    except sa.exc.IntegrityError:
        return False
    return True


def begin_action(database: Database, key: str, now: float) -> bool:
    """Note that the user has agreed to an action. False where another process has noted it meanwhile."""
    return record_action(database, key + BEGUN, "", now)


def was_begun(database: Database, key: str) -> bool:
    return reply_to(database, key + BEGUN) is not None


def forget_beginning(database: Database, key: str) -> None:
    """The handler did not get as far as its action."""
    with database.write(SCHEMA) as connection:
        connection.execute(actions.delete().where(actions.c.key == key + BEGUN))


def forget_replies(database: Database, said: Sequence[tuple[float, str]]) -> None:
    """Blank what actions said in these turns, each a time and its redacted reply. The actions stay done."""
    with database.write(SCHEMA) as connection:
        for at, reply in said:
            during = sa.select(actions.c.key, actions.c.reply).where(actions.c.at.between(at, at + TURN_SECONDS))
            own = [key for key, text in connection.execute(during) if text and redact(text) in redact(reply)]
            if own:
                connection.execute(actions.update().where(actions.c.key.in_(own)).values(reply=""))


def sealing_key(database: Database) -> bytes:
    with database.read(SCHEMA) as connection:
        return bytes(connection.execute(sa.select(keys.c.key)).scalar_one())


def count_attempt(database: Database, account: str, now: float) -> int:
    """Count an attempt before it is checked, so that guesses sent at once all count. Returns how many remain."""
    name = _name(database, account)
    with database.write(SCHEMA) as connection:
        connection.execute(attempts.delete().where(attempts.c.since <= now - LOCK_SECONDS))
        insert = upsert(connection, attempts)
        locked = attempts.c.failures >= MOST_ATTEMPTS  # Knocking on a locked account does not keep it locked.
        again = {"failures": attempts.c.failures + 1, "since": sa.case((locked, attempts.c.since), else_=now)}
        first = insert.values(account=name, failures=1, since=now)
        counted = first.on_conflict_do_update(index_elements=["account"], set_=again)
        return MOST_ATTEMPTS - connection.execute(counted.returning(attempts.c.failures)).scalar_one()


def forgive(database: Database, account: str, everything: bool) -> None:
    """Take back the last attempt, or all of them."""
    own = attempts.c.account == _name(database, account)
    with database.write(SCHEMA) as connection:
        connection.execute(attempts.update().where(own).values(failures=0 if everything else attempts.c.failures - 1))


def _name(database: Database, account: str) -> str:
    return hmac.new(sealing_key(database), account.encode(), "sha256").hexdigest()
