"""Group flagged messages by meaning, so that one key settles several."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.conversation.agent import Agent
from threadline.training.review.flagged import Flagged, Target
from threadline.training.review.personal import impersonal

ALIKE_FROM = 0.62  # cosine to the wording at the centre of a group
GROUP_WORDINGS = 8  # One key settles a group, so it has to be short enough to read.
SUGGESTIONS = 3

Group = list[Flagged]


@dataclass(frozen=True)
class Meanings:
    """Wordings as they are compared."""

    vectors: Array
    follows: Array  # A follow-up is only ever like another after the same destination.

    def likeness(self, others: "Meanings") -> Array:
        return np.where(self.follows[:, None] == others.follows, self.vectors @ others.vectors.T, 0)


def meaning(agent: Agent, text: str) -> Array:
    """Not through the cache of vectors, which would outlive a conversation that is erased."""
    return agent.language.encoder.encode(agent.read(impersonal(text)))


def grouped(agent: Agent, messages: Sequence[Flagged]) -> list[Group]:
    """Commonest first."""
    if not messages:
        return []
    vectors = np.array([meaning(agent, message.text) for message in messages])
    meanings = Meanings(vectors, np.array([message.follows for message in messages]))
    return [
        [messages[i] for i in members[at : at + GROUP_WORDINGS]]
        for _, members in gather(meanings, np.array([message.count for message in messages]))
        for at in range(0, len(members), GROUP_WORDINGS)
    ]


def gather(meanings: Meanings, counts: Array) -> Iterator[tuple[int, list[int]]]:
    """Each group's centre and members. A group forms round the wording that has the most messages near it."""
    near = meanings.likeness(meanings) >= ALIKE_FROM
    np.fill_diagonal(near, True)
    pull, free = near @ counts, np.ones(len(counts), bool)
    while free.any():
        centre = int(np.where(free, pull, 0).argmax())
        members = np.flatnonzero(near[centre] & free)
        free[members] = False
        pull = pull - near[:, members] @ counts[members]
        yield centre, members.tolist()


def suggestions(group: Group) -> list[Target]:
    """The likeliest answers and destinations."""
    weights = defaultdict[Target, float](float)
    for message in group:
        for target, weight in message.leanings.items():
            weights[target] += weight
    return sorted(weights, key=lambda target: -weights[target])[:SUGGESTIONS]
