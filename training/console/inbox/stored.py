"""Read an exchange from the stored conversations, in the form that a review judges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from threadline.engine.storage.conversations import Conversation
from threadline.engine.storage.records import StoredTurn
from threadline.engine.storage.tables import turns
from threadline.training.dialogues import Dialogue
from threadline.training.replay.run import ReplayedTurn
from threadline.training.review.exchanges import Exchange, exchanges

REACH = 8  # turns either way. An exchange that runs on for longer is a form being filled in.

_NEARBY = (
    sa.select(turns)
    .where(turns.c.key == sa.bindparam("key"), turns.c.started == sa.bindparam("started"))
    .where(turns.c.seq.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(turns.c.seq)
)


class Where(NamedTuple):
    """A stored turn."""

    key: str
    started: float
    seq: int

    def among(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.key == self.key) & (table.c.started == self.started) & (table.c.seq == self.seq)


@dataclass(frozen=True)
class StoredExchange:
    exchange: Exchange
    turns: Sequence[StoredTurn]
    earlier: Sequence[StoredTurn]


def exchange_at(connection: sa.Connection, where: Where) -> StoredExchange | None:
    """The one that holds this turn. None if that has been erased, is damaged, or belongs to no message."""
    span = {"key": where.key, "started": where.started, "first": where.seq - REACH, "last": where.seq + REACH}
    try:
        stored = tuple(map(StoredTurn.from_row, connection.execute(_NEARBY, span).all()))
        dialogue = Dialogue.model_validate(Conversation(where.key, where.started, stored).to_dialogue())
    except (ValueError, KeyError):
        return None
    played = [ReplayedTurn(logged, one.turn) for logged, one in zip(dialogue.user_turns, stored, strict=True)]
    for exchange in exchanges(dialogue, played):
        own = stored[exchange.start : exchange.start + len(exchange.turns)]
        if own[0].seq <= where.seq <= own[-1].seq:
            return StoredExchange(exchange, own, stored[: exchange.start])
    return None
