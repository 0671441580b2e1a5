"""What the inbox holds now: its groups, and the latest example of each wording."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from threadline.engine.conversation.agent import Agent
from threadline.training.console.inbox.stored import Where, exchange_at
from threadline.training.console.inbox.tables import entries
from threadline.training.review.flagged import Flagged, flag_of, is_dealt_with, leanings
from threadline.training.review.settled import Settled

_KINDS = [entries.c[name] for name in ("cluster", "mark", "wording", "follows", "reason", "settled_by")]
_OPEN = (
    sa.select(*_KINDS, sa.func.count(), sa.func.max(entries.c.at))
    .where(entries.c.mark.is_not(None), ~entries.c.mended)
    .group_by(*_KINDS)
)


@dataclass(slots=True)
class Wording:
    """The times that one wording went badly and has not been dealt with."""

    mark: str
    follows: str
    count: int = 0
    last: float = 0.0
    reasons: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Pile:
    """A group, before any of its text is read."""

    wordings: Sequence[Wording]  # commonest first
    count: int
    last: float

    @property
    def reasons(self) -> list[str]:
        total = Counter[str]()
        for wording in self.wordings:
            total.update(wording.reasons)
        return [reason for reason, _ in total.most_common()]


@dataclass(frozen=True)
class Example:
    flagged: Flagged
    where: Where
    said: str  # by the bot
    choices: Sequence[str]  # that it offered


def piles(connection: sa.Connection, settled: Settled, holding: Sequence[str] | None = None) -> list[Pile]:
    """Commonest first, and among equals the latest. All of them, or those `holding` one of these marks."""
    query = _OPEN
    if holding is not None:
        theirs = sa.select(entries.c.cluster).where(entries.c.mark.in_(holding)).correlate(None)
        query = query.where(entries.c.mark.in_(holding) | entries.c.cluster.in_(theirs))
    wordings: dict[str, Wording] = {}
    clusters: dict[str, str] = {}
    rows: Sequence[Any] = connection.execute(query).all()
    for cluster, mark, fingerprint, follows, reason, settled_by, count, last in rows:
        if (settled_by and settled.holds(settled_by)) or is_dealt_with(settled, fingerprint, follows, reason):
            continue
        wording = wordings.get(mark) or wordings.setdefault(mark, Wording(mark, follows))
        wording.count, wording.last = wording.count + count, max(wording.last, last)
        wording.reasons[reason] = wording.reasons.get(reason, 0) + count
        if cluster:
            clusters[mark] = cluster
    grouped = defaultdict(list)
    for wording in sorted(wordings.values(), key=lambda one: (-one.count, -one.last)):
        grouped[clusters.get(wording.mark, wording.mark)].append(wording)
    found = [Pile(own, sum(one.count for one in own), max(one.last for one in own)) for own in grouped.values()]
    return sorted(found, key=lambda pile: (-pile.count, -pile.last))


def examples(connection: sa.Connection, agent: Agent, wordings: Sequence[Wording]) -> Iterator[Example]:
    """One for each wording, unless its conversation has just been erased."""
    for wording in wordings:
        query = sa.select(entries.c.key, entries.c.started, entries.c.seq).filter_by(mark=wording.mark, at=wording.last)
        row = connection.execute(query.limit(1)).first()
        if not row or not (found := exchange_at(connection, Where(*row))):
            continue
        exchange, turn = found.exchange, found.exchange.message.turn
        flagged = Flagged(exchange.text, exchange.after, wording.follows, reasons=Counter(wording.reasons))
        if flag := flag_of(agent, exchange):
            flagged.reply = flag.reply
            for target, weight in leanings(agent, exchange, flag.reason):
                flagged.leanings[target] += weight
        choices = [button.title for button in turn.buttons if turn.action == "clarify" and not flagged.reply]
        yield Example(flagged, Where(*row), flagged.reply or turn.reply, choices)
