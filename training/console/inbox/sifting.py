"""Look at the stored turns that may have gone badly, the latest first, and enter those that did."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from threadline.engine.conversation.agent import Agent
from threadline.engine.storage import outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import turns
from threadline.training.console.inbox.stored import StoredExchange, Where, exchange_at
from threadline.training.console.inbox.tables import connected, entries, its_turn
from threadline.training.review.flagged import DOUBTFUL, flag_of
from threadline.training.review.settled import fingerprint, in_context

MOST_TURNS = 20_000  # that may have gone badly. Older conversations are left out.
BATCH = 200
WRITTEN_TOGETHER = 25  # SQLite has one writer, and visitors' turns wait to be it.

_unhelpful = turns.c.rating.is_(False)
_suspect = turns.c.outcome.in_([outcomes.UNSURE, outcomes.DECLINED]) | (turns.c.basis == "recovery") | _unhelpful
_TURN = sa.select(turns.c.key, turns.c.started, turns.c.seq)
Row = dict[str, Any]


@dataclass(frozen=True)
class Content:
    """The bot as it runs now."""

    agent: Agent
    digest: str
    since: float  # A later turn was this content's own work.


@dataclass(frozen=True)
class Coverage:
    after: float  # Conversations begun later than this are covered. Zero where all are.
    waiting: int  # turns still to be looked at or grouped


def coverage(connection: sa.Connection) -> Coverage:
    after = _horizon(connection)
    unseen = connection.scalar(sa.select(sa.func.count()).select_from(_unseen(after).subquery()))
    loose = connection.scalar(
        sa.select(sa.func.count()).where(entries.c.cluster.is_(None), entries.c.mark.is_not(None))
    )
    return Coverage(after, (unseen or 0) + (loose or 0))


def sift(database: Database, content: Content, rest: Callable[[], None]) -> bool:
    """Do one batch. False where there was nothing to do."""
    with connected(database) as connection:
        after = _horizon(connection)
        withdrawn = _TURN.join(entries, its_turn).where(entries.c.unhelpful, ~_unhelpful).limit(BATCH)
        latest = _unseen(after).order_by(turns.c.started.desc()).limit(BATCH)
        due = [Where(*row) for query in (withdrawn, latest) for row in connection.execute(query)]
        too_old = connection.scalar(sa.select(entries.c.seq).where(entries.c.started <= after).limit(1))
    if too_old:
        with connected(database, writing=True) as connection:
            connection.execute(entries.delete().where(entries.c.started <= after))
    for start in range(0, len(due), WRITTEN_TOGETHER):
        rows: dict[Where, Row] = {}
        with connected(database) as connection:
            for where in due[start : start + WRITTEN_TOGETHER]:
                rows |= {} if where in rows else _rows(connection, content, where)
        _enter(database, rows)
        rest()
    return bool(due)


def _horizon(connection: sa.Connection) -> float:
    query = sa.select(turns.c.started).where(_suspect).order_by(turns.c.started.desc()).offset(MOST_TURNS).limit(1)
    return connection.scalar(query) or 0.0


def _unseen(after: float) -> sa.Select[Any]:
    """With those that have been rated unhelpful since they were seen."""
    seen = sa.exists().where(its_turn, entries.c.unhelpful | ~_unhelpful)
    return _TURN.where(turns.c.started > after, _suspect, ~seen)


def _rows(connection: sa.Connection, content: Content, where: Where) -> dict[Where, Row]:
    """One for each turn of the exchange."""
    found = exchange_at(connection, where)
    if not found:
        turn = connection.execute(sa.select(turns.c.at, turns.c.rating).where(where.among(turns))).first()
        return {where: {"at": turn.at, "unhelpful": turn.rating is False}} if turn else {}
    rows = {where._replace(seq=one.seq): {"at": one.at, "unhelpful": one.rating is False} for one in found.turns}
    rows[where._replace(seq=found.turns[0].seq)] |= _flagged(connection, content, found)
    return rows


def _flagged(connection: sa.Connection, content: Content, found: StoredExchange) -> Row:
    flag, at = flag_of(content.agent, found.exchange), found.turns[0].at
    if not flag or flag.reason == DOUBTFUL:  # The bot stood behind that reply, and nobody objected.
        return {}
    wording, follows = fingerprint(found.exchange.text), found.exchange.follows(content.agent)
    mark = in_context(wording, follows)
    row = {"reason": flag.reason, "wording": wording, "follows": follows, "mark": mark}
    # A decision covers the messages that came before it, also where they are only now looked at.
    decided = sa.select(entries.c.settled_by, entries.c.settled_at).where(entries.c.mark == mark)
    decision = connection.execute(decided.where(entries.c.settled_at > at).limit(1)).mappings().first()
    return row | dict(decision or {}) | {"checked": content.digest if at > content.since else None}


def _enter(database: Database, rows: dict[Where, Row]) -> None:
    blank = dict.fromkeys(entries.c.keys()) | {"mended": False}
    one_of_them = sa.and_(*(entries.c[name] == sa.bindparam(name) for name in Where._fields))
    if rows:
        with connected(database, writing=True) as connection:
            connection.execute(entries.delete().where(one_of_them), [where._asdict() for where in rows])
            connection.execute(entries.insert(), [blank | where._asdict() | row for where, row in rows.items()])
