"""After the content has changed, ask the bot again what staff are about to see. What it now answers drops out."""

import time
from collections.abc import Callable
from dataclasses import replace

import sqlalchemy as sa

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH, take_turn
from threadline.engine.storage.database import Database
from threadline.engine.types.state import State
from threadline.training.console.inbox.listing import piles
from threadline.training.console.inbox.sifting import Content
from threadline.training.console.inbox.stored import StoredExchange, Where, exchange_at
from threadline.training.console.inbox.tables import connected, entries
from threadline.training.review.flagged import DOUBTFUL, flag_of
from threadline.training.review.groups import GROUP_WORDINGS
from threadline.training.review.settled import Settled

GROUPS = 40  # the commonest. Asking everything again after every edit would take many minutes.
MOST_MENDED = 200  # wordings that are tried again in case an edit has been undone
CONTEXT_TURNS = 3


def recheck(
    database: Database, content: Content, settled: Settled, rehearsing: Callable[[], Agent], rest: Callable[[], None]
) -> bool:
    """False where there was nothing to do."""
    untried = entries.c.checked.is_distinct_from(content.digest)
    with connected(database) as connection:
        shown = [one.mark for pile in piles(connection, settled)[:GROUPS] for one in pile.wordings[:GROUP_WORDINGS]]
        mended = sa.select(entries.c.mark).where(entries.c.mended).group_by(entries.c.mark)
        marks = shown + list(connection.scalars(mended.order_by(sa.func.count().desc()).limit(MOST_MENDED)))
        kinds = sa.select(entries.c.mark, entries.c.reason).where(entries.c.mark.in_(marks), untried).distinct()
        due = sorted(connection.execute(kinds), key=lambda row: marks.index(row.mark))
    for mark, reason in due:
        these = (entries.c.mark == mark) & (entries.c.reason == reason) & untried
        with connected(database) as connection:
            row = connection.execute(entries.select().where(these).order_by(entries.c.at.desc()).limit(1)).first()
            found = exchange_at(connection, Where(row.key, row.started, row.seq)) if row else None
        answered = bool(row and found and _answered(rehearsing(), found, settled.teaches(row.wording, row.follows)))
        with connected(database, writing=True) as connection:
            connection.execute(entries.update().where(these).values(checked=content.digest, mended=answered))
        rest()
    return bool(due)


def _answered(agent: Agent, found: StoredExchange, taught: bool) -> bool:
    """Whether the bot now gives an answer outright, and not one that the visitor turned down."""
    exchange, state = found.exchange, State()
    for stored in (*found.earlier[-CONTEXT_TURNS:], found.turns[0]):
        turn, state = take_turn(agent, state, stored.turn.text[:MAX_MESSAGE_LENGTH], time.time())
    message = replace(exchange.message, turn=turn)
    if not message.answered:
        return False
    # What a visitor did with the choices that they were offered says nothing of an answer that they never saw.
    later = exchange.turns[1:] if exchange.message.answered else ()
    today = replace(exchange, turns=[message, *later], logged_replies=exchange.logged_replies[: 1 + len(later)])
    flag = flag_of(agent, today, taught)
    return not flag or flag.reason == DOUBTFUL
