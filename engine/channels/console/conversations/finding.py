"""Search the stored conversations. Only the plain columns are read, never a turn's record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from threadline.engine.live.tables import LIVE, chats, messages
from threadline.engine.storage import outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.searching import holds
from threadline.engine.storage.tables import SESSIONS, turns

RATED = {
    "either": turns.c.rating.is_not(None),
    "helpful": turns.c.rating.is_(True),
    "unhelpful": turns.c.rating.is_(False),
}
_LIVE_KEYS = sa.select(chats.c.key)
_PLAIN = sa.select(*turns.c["started", "key", "seq", "outcome", "subject", "rating", "text"])


@dataclass(frozen=True)
class Wanted:
    start: float
    end: float
    terms: Sequence[str] = ()  # Each is in one of the visitor's messages, or in the live chat.
    outcome: str = ""  # This, the subject and the rating are all of one message.
    subject: str = ""
    rated: str = ""  # a key of RATED
    handed_over: bool | None = None


@dataclass(frozen=True)
class Summary:
    key: str
    started: float
    text: str  # of the message that best stands for it
    seq: int  # of that message
    subject: str  # of that message
    messages: int  # the visitor's, to the bot
    outcomes: Counter[str]
    ratings: Counter[bool | None]
    live: bool  # It was queued for a live chat.


def search(database: Database, wanted: Wanted, most: int, skip: int) -> tuple[list[Summary], int]:
    """A page of conversations, latest first, and how many there are on all pages."""
    query = (
        sa.select(turns.c.started, turns.c.key, sa.func.count().over().label("total"))
        .where(turns.c.started >= wanted.start, turns.c.started < wanted.end)
        .group_by(turns.c.started, turns.c.key)
        .having(sa.and_(sa.true(), *_conditions(wanted)))
        .order_by(turns.c.started.desc(), turns.c.key.desc())
    )
    with database.read(LIVE), database.read(SESSIONS) as connection:
        found = connection.execute(query.limit(most).offset(skip)).all()
    page = {(row.key, row.started) for row in found}
    summaries = _summaries(database, turns.c.started.in_([row.started for row in found]), wanted)
    return [one for one in summaries if (one.key, one.started) in page], found[0].total if found else 0


def of_sessions(database: Database, keys: Sequence[str]) -> list[Summary]:
    return _summaries(database, turns.c.key.in_(keys), Wanted(0, 0))


def _conditions(wanted: Wanted) -> list[sa.ColumnElement[bool]]:
    conditions: list[sa.ColumnElement[bool]] = [
        _some(holds(turns.c.text, term)) | _in_live(holds(messages.c.text, term)) for term in wanted.terms
    ]
    of_one_message = [turns.c[name] == value for name in ("outcome", "subject") if (value := getattr(wanted, name))]
    if wanted.rated:
        of_one_message.append(RATED[wanted.rated])
    if of_one_message:
        conditions.append(_some(sa.and_(*of_one_message)))
    if wanted.handed_over is not None:
        handed_over = _some(turns.c.outcome == outcomes.HANDED_OVER) | turns.c.key.in_(_LIVE_KEYS)
        conditions.append(handed_over if wanted.handed_over else ~handed_over)
    return conditions


def _some(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return sa.func.count().filter(condition) > 0


def _in_live(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return turns.c.key.in_(sa.select(messages.c.key).where(condition))


def _summaries(database: Database, which: sa.ColumnElement[bool], wanted: Wanted) -> list[Summary]:
    with database.read(SESSIONS) as connection:
        rows = connection.execute(_PLAIN.where(which).order_by(turns.c.started.desc(), turns.c.key, turns.c.seq)).all()
    with database.read(LIVE) as connection:
        live = set(connection.scalars(_LIVE_KEYS.where(chats.c.key.in_({row.key for row in rows}))))
    conversations = groupby(rows, lambda row: (row.started, row.key))
    return [_summary(list(own), wanted, key in live) for (_, key), own in conversations]


def _summary(rows: list[Any], wanted: Wanted, live: bool) -> Summary:
    shown = max(rows, key=lambda row: _fit(row, wanted))
    counted = Counter(row.outcome for row in rows), Counter(row.rating for row in rows)
    return Summary(shown.key, shown.started, shown.text, shown.seq, shown.subject, len(rows), *counted, live)


def _fit(row: Any, wanted: Wanted) -> tuple[int, bool]:
    """A conversation is listed under the message that was searched for, or else under its first question."""
    rated = row.rating is not None and wanted.rated in ("either", outcomes.RATINGS[row.rating])
    words = sum(term.casefold() in row.text.casefold() for term in wanted.terms)
    fits = words + rated + (row.outcome == wanted.outcome) + (row.subject == wanted.subject)
    return fits, row.outcome in outcomes.QUESTIONS
