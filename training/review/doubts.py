"""Find the messages worth a reviewer's time, and group them by meaning."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from engine.conversation.agent import Agent
from engine.conversation.payloads import PAYLOAD
from engine.language.english.words import keywords, words
from engine.language.redaction import redact
from training.check.examples import gist
from training.dialogues import Dialogue
from training.replay.run import Replayed, ReplayedTurn

DOUBTFUL_UNDER = 0.7  # confidence
ALIKE_FROM = 0.62  # cosine to the commonest wording of a group
GROUP_WORDINGS = 8  # One key settles a group, so it has to be short enough to read.
CANDIDATES = 3
HINT = 2.0  # what a label or the user's own pick counts for, beside the router's probabilities


@dataclass
class Doubt:
    """One wording, with every time that it was sent."""

    text: str
    after: str  # what its user had said before, where it was taken for a follow-up
    outcomes: Counter[str] = field(default_factory=Counter)
    leanings: dict[str, float] = field(default_factory=dict)  # towards each destination

    @property
    def count(self) -> int:
        return self.outcomes.total()


Group = list[Doubt]


def find_doubts(
    agent: Agent, dialogues: Sequence[Dialogue], replayed: Sequence[Replayed], settled: Callable[[str], bool]
) -> list[Doubt]:
    """Commonest first. A message counts only if today's bot is unsure of it too."""
    doubts: dict[str, Doubt] = {}
    for dialogue, turns in zip(dialogues, (one.turns for one in replayed), strict=True):
        for i, was_sure in enumerate(_sure_at_the_time(dialogue)):
            now, text = turns[i], redact(turns[i].turn.text)
            outcome = None if was_sure and now.right is not False else _outcome(agent, now, turns[i - 1] if i else None)
            if outcome and not settled(text):
                after = redact(turns[i - 1].turn.text) if i and now.turn.shift is False else ""
                doubt = doubts.setdefault(gist(text), Doubt(text, after))
                doubt.outcomes[outcome] += 1
                for label, weight in _leanings(agent, now, turns[i + 1] if i + 1 < len(turns) else None):
                    doubt.leanings[label] = doubt.leanings.get(label, 0.0) + weight
    return sorted(doubts.values(), key=lambda doubt: -doubt.count)


def grouped(agent: Agent, doubts: Sequence[Doubt]) -> list[Group]:
    """Commonest first. Each group forms round the wording that has the most messages near it."""
    if not doubts:
        return []
    # Not through the cache of vectors, which would outlive a conversation that is erased.
    vectors = np.array([agent.language.encoder.encode(agent.read(doubt.text)) for doubt in doubts])
    near, counts = vectors @ vectors.T >= ALIKE_FROM, np.array([doubt.count for doubt in doubts])
    np.fill_diagonal(near, True)
    pull, free = near @ counts, np.ones(len(doubts), bool)
    groups: list[Group] = []
    while free.any():
        members = np.flatnonzero(near[np.where(free, pull, 0).argmax()] & free)
        free[members] = False
        pull -= near[:, members] @ counts[members]
        groups += [
            [doubts[i] for i in members[at : at + GROUP_WORDINGS]] for at in range(0, len(members), GROUP_WORDINGS)
        ]
    return groups


def candidates(group: Group) -> list[str]:
    """The likeliest destinations."""
    labels = dict.fromkeys(label for doubt in group for label in doubt.leanings)
    return sorted(labels, key=lambda label: -sum(doubt.leanings.get(label, 0.0) for doubt in group))[:CANDIDATES]


def _sure_at_the_time(dialogue: Dialogue) -> Iterator[bool]:
    """An exported reply notes how it went. A detail that was redacted, such as a card number, fails only in replay."""
    for turn, reply in zip(dialogue.turns, [*dialogue.turns[1:], None], strict=False):
        if turn.role == "user":
            note = reply.note if reply and reply.role == "bot" and isinstance(reply.note, dict) else {}
            taken = note.get("action") in ("answer", "ask", "handoff") and note.get("destination") != OUT_OF_SCOPE
            yield (
                taken and isinstance(confidence := note.get("confidence"), int | float) and confidence >= DOUBTFUL_UNDER
            )


def _outcome(agent: Agent, now: ReplayedTurn, previous: ReplayedTurn | None) -> str | None:
    turn = now.turn
    replies = previous and (previous.turn.action == "ask" or (previous.clarified and len(turn.ranking) == 1))
    trails = previous and previous.declined and turn.shift is False and len(keywords(turn.text)) < 2
    vague = trails or (turn.ranking and turn.ranking[0].destination == VAGUE)
    if (
        replies
        or vague
        or not turn.ranking
        or not any(map(str.isalpha, words(turn.text)))
        or PAYLOAD.fullmatch(turn.text)
    ):
        return None  # None of these would make an example.
    if now.declined:
        return None if now.right else "declined"
    if now.clarified:
        return "clarified"
    if now.right is False:
        return "missed"
    leaned = "destination" in turn.inherited or turn.destination in agent.small_talk
    return "doubtful" if turn.confidence < DOUBTFUL_UNDER and not leaned else None


def _leanings(agent: Agent, now: ReplayedTurn, following: ReplayedTurn | None) -> Iterator[tuple[str, float]]:
    weights = [(candidate.destination, candidate.probability) for candidate in now.turn.ranking]
    weights += [(found.id, HINT) for found in filter(None, map(agent.knowledge.find, now.logged.destination))]
    if now.clarified and following and any(b.payload == f"/{following.turn.destination}" for b in now.turn.buttons):
        weights.append((following.turn.destination, HINT))
    return ((label, weight) for label, weight in weights if label in agent.destinations)
