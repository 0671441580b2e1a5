"""Put new wordings into the group whose centre is near, and form new groups of the rest."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from threadline.engine.arrays import Array, unit
from threadline.engine.conversation.agent import Agent
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import turns
from threadline.training.console.inbox.stored import Where
from threadline.training.console.inbox.tables import connected, entries, its_turn
from threadline.training.review.groups import ALIKE_FROM, Meanings, gather, meaning

BATCH = 200
CENTRES_AT_ONCE = 2000

_loose = entries.c.cluster.is_(None) & entries.c.mark.is_not(None)


class Newcomer(NamedTuple):
    where: Where
    mark: str
    follows: str
    text: str


def group(database: Database, agent: Agent, rest: Callable[[], None]) -> bool:
    """Do one batch. False where there was nothing to do."""
    _dissolve_those_without_centre(database)
    with connected(database) as connection:
        commonest = sa.select(entries.c.mark, sa.func.count().label("times")).where(_loose).group_by(entries.c.mark)
        counts = {row.mark: row.times for row in connection.execute(commonest.order_by(sa.desc("times")).limit(BATCH))}
        known = sa.select(entries.c.mark, entries.c.cluster).where(entries.c.mark.in_(counts), ~_loose).distinct()
        clusters = {row.mark: row.cluster for row in connection.execute(known)}
        new = [row for mark in counts if mark not in clusters and (row := _latest(connection, mark))]
    centres = _place(database, agent, new, counts, clusters, rest) if new else {}
    if clusters:
        named = entries.update().where(entries.c.mark == sa.bindparam("of"), _loose)
        with connected(database, writing=True) as connection:
            connection.execute(named, [{"of": mark, "cluster": cluster} for mark, cluster in clusters.items()])
            for where, vector in centres.items():
                connection.execute(entries.update().where(where.among(entries)).values(centre=_packed(vector)))
    return bool(counts)


def _place(
    database: Database,
    agent: Agent,
    new: Sequence[Newcomer],
    counts: dict[str, int],
    clusters: dict[str, str],
    rest: Callable[[], None],
) -> dict[Where, Array]:
    """Add each new wording's group to `clusters`, and return the centres of the groups that are new."""
    vectors = []
    for row in new:
        vectors.append(meaning(agent, row.text))
        rest()
    meanings = Meanings(np.array(vectors), np.array([row.follows for row in new]))
    nearest = _nearest_groups(database, meanings)
    clusters |= {row.mark: cluster for row, cluster in zip(new, nearest, strict=True) if cluster}
    left = [i for i, cluster in enumerate(nearest) if not cluster]
    others = Meanings(meanings.vectors[left], meanings.follows[left])
    centres = {}
    for centre, members in gather(others, np.array([counts[new[i].mark] for i in left])):
        clusters |= dict.fromkeys((new[left[i]].mark for i in members), secrets.token_hex(8))
        centres[new[left[centre]].where] = others.vectors[centre]
    return centres


def _latest(connection: sa.Connection, mark: str) -> Newcomer | None:
    query = sa.select(entries.c.key, entries.c.started, entries.c.seq, entries.c.follows, turns.c.text)
    query = query.join(turns, its_turn).where(entries.c.mark == mark).order_by(entries.c.at.desc())
    row = connection.execute(query.limit(1)).first()
    return Newcomer(Where(row.key, row.started, row.seq), mark, row.follows, row.text) if row else None


def _nearest_groups(database: Database, meanings: Meanings) -> list[str]:
    """Empty for a wording that is near no centre."""
    found, best = [""] * len(meanings.vectors), np.full(len(meanings.vectors), ALIKE_FROM)
    query = sa.select(entries.c.cluster, entries.c.follows, entries.c.centre).where(entries.c.centre.is_not(None))
    with connected(database) as connection:
        for rows in connection.execute(query.execution_options(yield_per=CENTRES_AT_ONCE)).partitions():
            clusters, follows, packed = zip(*rows, strict=True)
            likeness = meanings.likeness(Meanings(_unpacked(packed), np.array(follows)))
            for i in np.flatnonzero(likeness.max(axis=1) >= best):
                found[i], best[i] = clusters[likeness[i].argmax()], likeness[i].max()
    return found


def _dissolve_those_without_centre(database: Database) -> None:
    """A centre is erased, or expires, with its message. The wordings round it are then grouped afresh."""
    lost = sa.select(entries.c.cluster).where(entries.c.cluster.is_not(None)).group_by(entries.c.cluster)
    with connected(database) as connection:
        names = connection.scalars(lost.having(sa.func.count(entries.c.centre) == 0).limit(BATCH)).all()
    if names:
        with connected(database, writing=True) as connection:
            connection.execute(entries.update().where(entries.c.cluster.in_(names)).values(cluster=None))


def _packed(vector: Array) -> bytes:
    return np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes()


def _unpacked(packed: Sequence[bytes]) -> Array:
    return unit(np.frombuffer(b"".join(packed), np.int8).reshape(len(packed), -1).astype(np.float32))
