"""Group flagged messages by meaning, so that one key settles several."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from threadline.engine.conversation.agent import Agent
from threadline.training.review.flagged import Flagged, Target

ALIKE_FROM = 0.62  # cosine to the commonest wording of a group
GROUP_WORDINGS = 8  # One key settles a group, so it has to be short enough to read.
SUGGESTIONS = 3

Group = list[Flagged]


def grouped(agent: Agent, messages: Sequence[Flagged]) -> list[Group]:
    """Commonest first. Each group forms round the wording that has the most messages near it."""
    if not messages:
        return []
    # Not through the cache of vectors, which would outlive a conversation that is erased.
    vectors = np.array([agent.language.encoder.encode(agent.read(message.text)) for message in messages])
    near, counts = vectors @ vectors.T >= ALIKE_FROM, np.array([message.count for message in messages])
    np.fill_diagonal(near, True)
    pull, free = near @ counts, np.ones(len(messages), bool)
    groups: list[Group] = []
    while free.any():
        members = np.flatnonzero(near[np.where(free, pull, 0).argmax()] & free)
        free[members] = False
        pull -= near[:, members] @ counts[members]
        groups += [
            [messages[i] for i in members[at : at + GROUP_WORDINGS]] for at in range(0, len(members), GROUP_WORDINGS)
        ]
    return groups


def suggestions(group: Group) -> list[Target]:
    """The likeliest answers and destinations."""
    weights = defaultdict[Target, float](float)
    for message in group:
        for target, weight in message.leanings.items():
            weights[target] += weight
    return sorted(weights, key=lambda target: -weights[target])[:SUGGESTIONS]
