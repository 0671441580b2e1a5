"""What the desk shows: every chat in brief, and one chat in full."""

from dataclasses import dataclass

import sqlalchemy as sa

from threadline.engine.live import chats, desk, presence, tables
from threadline.engine.live.chats import Chat
from threadline.engine.live.log import LiveMessage, messages_of
from threadline.engine.live.presence import Present
from threadline.engine.live.tables import LIVE, clock, messages
from threadline.engine.storage import outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import StoredTurn, load_memory
from threadline.engine.storage.tables import sessions, turns
from threadline.engine.types.state import State

RECENT_CHATS, RECENT_SECONDS = 5, 3600  # of those that have closed
TURNS_SHOWN = 100

_its_messages = sa.select(messages.c.id).where(messages.c.key == tables.chats.c.key).order_by(messages.c.id.desc())
_LATEST = _its_messages.where(messages.c.author != "notice").limit(1).correlate(tables.chats).scalar_subquery()
_QUESTION = (
    sa.select(turns.c.text)
    .where(turns.c.key == tables.chats.c.key, turns.c.outcome.in_(outcomes.QUESTIONS), ~turns.c.text.startswith("/"))
    .order_by(turns.c.started.desc(), turns.c.seq.desc())
    .limit(1)
    .scalar_subquery()
)


@dataclass(frozen=True)
class Brief:
    chat: Chat
    question: str  # the last that the bot was asked
    latest: LiveMessage | None  # by the visitor or staff


@dataclass(frozen=True)
class Overview:
    revision: int
    staff: dict[str, Present]
    chats: list[Brief]


@dataclass(frozen=True)
class Transcript:
    chat: Chat
    lines: list[StoredTurn | LiveMessage]  # in order
    state: State  # of the bot's conversation


def revision(connection: sa.Connection) -> int:
    return connection.execute(clock.select()).scalar_one()


def overview(database: Database, now: float) -> Overview:
    closed = (tables.chats.c.state == "closed") & (tables.chats.c.since > now - RECENT_SECONDS)
    with database.read(LIVE) as connection:
        seen = revision(connection)  # First, so that whatever changes during the rest is still news.
        shown = chats.select(connection, chats.OPEN) + chats.select(connection, closed)[: -RECENT_CHATS - 1 : -1]
        return Overview(seen, presence.present(connection, now), _briefs(connection, shown) if shown else [])


def transcript(database: Database, number: int) -> Transcript:
    with database.read(LIVE) as connection:
        chat = desk.numbered(connection, number)
        latest = turns.select().where(turns.c.key == chat.key).order_by(turns.c.seq.desc()).limit(TURNS_SHOWN)
        stored = list(map(StoredTurn.from_row, connection.execute(latest)))
        memory = connection.scalar(sa.select(sessions.c.memory).where(sessions.c.key == chat.key))
    lines: list[StoredTurn | LiveMessage] = [*stored, *messages_of(database, chat.key)]
    lines.sort(key=lambda line: (line.seq, 0) if isinstance(line, StoredTurn) else (line.after, line.id))
    return Transcript(chat, lines, load_memory(memory).state if memory else State())


def _briefs(connection: sa.Connection, shown: list[Chat]) -> list[Brief]:
    theirs = tables.chats.c.key.in_([chat.key for chat in shown])
    rows = connection.execute(sa.select(tables.chats.c.key, _QUESTION, _LATEST).where(theirs)).all()
    questions = {key: question for key, question, _ in rows}
    said = connection.execute(messages.select().where(messages.c.id.in_([id for _, _, id in rows if id])))
    latest = {row.key: LiveMessage.from_row(row) for row in said}
    return [Brief(chat, questions.get(chat.key) or "", latest.get(chat.key)) for chat in shown]
