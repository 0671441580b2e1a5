"""Run the three classifiers on a message, in context where there is any."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array
from engine.classifiers.answer_type import TypeGuess
from engine.classifiers.router import OUT_OF_SCOPE, Routing, WordMatch
from engine.classifiers.shift import ShiftGuess, shift_features
from engine.conversation.agent import Agent
from engine.conversation.context import Evidence
from engine.conversation.decide import EMERGENCY_FROM
from engine.conversation.history import History
from engine.language.analysis import Analysis
from engine.language.english.words import words
from engine.types.knowledge import EMERGENCY
from engine.types.state import State

RANKED = 10
FOLLOWER_SIMILARITY = 0.35  # to an example of a destination that follows the last one, from which it is taken
FOLLOWER_LEAD = 0.1  # that it has over the other destinations
FAMILIAR = 0.85  # similarity to an example, from which a message is legible whatever its words
KNOWN_SHARE = 0.5  # of its words, for a message to be more than gibberish


@dataclass(frozen=True, eq=False)
class Understanding:
    message: Analysis
    history: History
    ranking: dict[str, float]  # best first
    answer_types: Array
    answer_type: str
    shift_probability: float | None
    shift: ShiftGuess | None
    type_alone: TypeGuess
    routing: Routing
    legible: bool
    evidence: Evidence | None  # where there is a topic

    @property
    def best(self) -> str:
        return next(iter(self.ranking))


def classify_shift(agent: Agent, message: Analysis, history: History) -> ShiftGuess | None:
    if not history:
        return None
    features = shift_features(message, history.exchanges, agent.language.wordnet)
    return agent.conversation.shift.classify(message, features, history.exchanges)


def classify_answer_type(agent: Agent, message: Analysis) -> TypeGuess:
    return agent.conversation.answer_type.classify(message, agent.language.wordnet)


def route(
    agent: Agent,
    state: State,
    message: Analysis,
    history: History,
    shift: ShiftGuess | None,
    alone: TypeGuess,
    match: WordMatch | None = None,
) -> Understanding:
    routing = agent.router.route(message.text, message.vector, match)
    evidence = Evidence(agent, message, history, shift, alone, routing) if shift else None
    if evidence:
        ranking, types, shift_probability = evidence.ranking, evidence.answer_types(), evidence.shift_probability()
    else:
        best = np.argsort(-routing.probabilities)[:RANKED]
        ranking = {
            agent.router.labels[i]: float(routing.probabilities[i])
            for i in (*best, agent.router.position[OUT_OF_SCOPE])
        }
        types, shift_probability = alone.probabilities, None
    if (danger := float(routing.probabilities[agent.router.position[EMERGENCY]])) >= EMERGENCY_FROM:
        ranking = {label: (1 - danger) * p for label, p in ranking.items()} | {
            EMERGENCY: danger
        }  # No topic outweighs it.
    legible = _is_legible(agent, message.text, routing)
    ranking = _with_followers(agent, state, routing, ranking) if agent.followers else ranking
    ranking = dict(sorted(ranking.items(), key=lambda item: -item[1])) if legible else {OUT_OF_SCOPE: 1.0}
    answer_type = agent.conversation.answer_type.labels[types.argmax()] if legible else "CHAT"
    return Understanding(
        message, history, ranking, types, answer_type, shift_probability, shift, alone, routing, legible, evidence
    )


def _is_legible(agent: Agent, text: str, routing: Routing) -> bool:
    found = words(text)
    known = sum(agent.model.routing.speller.knows(word, agent.language) for word in found)
    return bool(found) and (known >= KNOWN_SHARE * len(found) or float(routing.nearest.max()) >= FAMILIAR)


def _with_followers(agent: Agent, state: State, routing: Routing, ranking: dict[str, float]) -> dict[str, float]:
    """Hold to an author's `follows`: such a destination is first in line after its parent, and else out of reach."""
    expected = agent.followers.get(state.last_destination or "", [])
    open_now = {
        label: float(routing.nearest[agent.router.position[label]]) for label in expected if label in agent.destinations
    }
    closest = max(open_now, key=open_now.__getitem__, default=None)
    rivals = [
        agent.router.position[d.id]
        for d in agent.destinations.values()
        if d.id not in agent.small_talk and not d.follows
    ]
    if closest and open_now[closest] >= max(FOLLOWER_SIMILARITY, routing.nearest[rivals].max() - FOLLOWER_LEAD):
        return {closest: min(open_now[closest] + 0.4, 1.0)}
    closed = [c for c in ranking if c in agent.destinations and agent.destinations[c].follows and c not in open_now]
    kept = {label: probability for label, probability in ranking.items() if label not in closed}
    total = max(sum(kept.values()), 0.2)  # What is left of a message for a closed destination is mostly noise.
    return {label: probability / total for label, probability in kept.items()} or {OUT_OF_SCOPE: 1.0}
