"""One conversation as staff read it: the bot's turns and the live chat, in the order in which they were said."""

import math
from dataclasses import dataclass

import sqlalchemy as sa

from threadline.engine.channels.console.conversations.listing import subject_title
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import read_payload
from threadline.engine.live.log import LiveMessage, messages_of
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import StoredTurn
from threadline.engine.storage.tables import SESSIONS, turns


@dataclass(frozen=True)
class Exchange:
    stored: StoredTurn
    outcome: str
    pressed: str  # the title of the button that sent the message, if one did


@dataclass(frozen=True)
class Transcript:
    started: float
    others: list[float]  # when the same sender's other conversations began
    length: int  # in turns, on all pages
    entries: list[Exchange | LiveMessage]
    shortened: bool  # Its first messages are past the retention period.


def read(database: Database, agent: Agent, key: str, near: float | None, most: int, skip: int) -> Transcript | None:
    """The session's latest conversation, or that which began nearest to a time. None where none is kept."""
    spans = sa.select(turns.c.started, sa.func.count().label("length"), sa.func.min(turns.c.seq).label("first"))
    with database.read(SESSIONS) as connection:
        kept = connection.execute(spans.filter_by(key=key).group_by(turns.c.started).order_by(turns.c.started)).all()
        if not kept:
            return None
        span = kept[-1] if near is None else min(kept, key=lambda one: abs(one.started - near))
        own = turns.select().filter_by(key=key, started=span.started).order_by(turns.c.seq)
        rows = connection.execute(own.limit(most).offset(skip)).all()

    exchanges: list[Exchange] = []
    for row in rows:
        stored = StoredTurn.from_row(row)
        exchanges.append(Exchange(stored, row.outcome, _pressed(agent, stored.turn.text, exchanges)))
    others = [one.started for one in kept if one is not span]
    ended = min((other for other in others if other > span.started), default=math.inf)
    seqs = {row.seq for row in rows} | set(() if skip else range(span.first - 1, span.first))
    live = [one for one in messages_of(database, key) if span.started <= one.at < ended and one.after in seqs]
    return Transcript(span.started, others, span.length, sorted([*exchanges, *live], key=_place), span.first > 1)


def button_title(agent: Agent, text: str) -> str:
    """What a button's payload stands for. Empty for a message that was typed."""
    payload = read_payload(agent, text)
    return subject_title(agent, payload.destination) if payload else ""


def _pressed(agent: Agent, text: str, before: list[Exchange]) -> str:
    offered = (button for exchange in reversed(before) for button in exchange.stored.turn.buttons)
    if not text.startswith("/"):
        return ""
    return next((button.title for button in offered if button.payload == text), "") or button_title(agent, text)


def _place(entry: Exchange | LiveMessage) -> tuple[int, int]:
    return (entry.stored.seq, 0) if isinstance(entry, Exchange) else (entry.after, entry.id)
