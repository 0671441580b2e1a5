"""Run the three classifiers on a message, in context where there is any."""

from dataclasses import dataclass, replace

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.answer_type import TypeGuess
from threadline.engine.classifiers.router import OUT_OF_SCOPE, Routing
from threadline.engine.classifiers.shift import ShiftGuess, shift_features
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.context import ContextEvidence, wording_odds
from threadline.engine.conversation.history import History
from threadline.engine.conversation.payloads import read_payload
from threadline.engine.conversation.verdict import EMERGENCY_FROM, Verdict, judge
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.english.questions import is_foreign
from threadline.engine.language.english.secrets import MASK, Message
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.state import State

RANKED = 10
FOLLOWER_SIMILARITY = 0.35  # to an example of a destination that follows the last one, from which it is taken
FOLLOWER_LEAD = 0.1  # that it has over the other destinations
FAMILIAR = 0.85  # similarity to an example, from which a message is legible whatever its words
KNOWN_SHARE = 0.5  # of its words, for a message to be more than gibberish


@dataclass(frozen=True)
class Part:
    """One request or answer. Most messages are a single part."""

    message: Message
    now: float  # seconds since the epoch
    first: bool = True
    main_subject: str = ""  # of the whole message, where it has several parts
    left_over: int = 0  # requests after this one, which are too many to take
    among: int = 1  # parts that share the reader's time. Those of a long message count double.

    @property
    def text(self) -> str:
        return self.message.text

    def saying(self, text: str) -> "Part":
        return replace(self, message=replace(self.message, text=text))


@dataclass(frozen=True, eq=False)
class Evidence:
    """All that is known of one part before anything is chosen."""

    part: Part
    state: State  # before it
    message: Analysis
    history: History
    ranking: dict[str, float]  # of destinations, in context, best first
    verdict: Verdict  # on that ranking
    answer_types: Array
    answer_type: str
    shift_probability: float | None
    shift: ShiftGuess | None
    type_alone: TypeGuess
    routing: Routing  # with no context
    legible: bool
    foreign: bool  # It is in another language.
    leans: float  # log-odds that its wording needs the context
    context: ContextEvidence | None  # where there is a topic

    @property
    def best(self) -> str:
        return next(iter(self.ranking))

    def alone(self, agent: Agent, label: str) -> float:
        """A destination's probability with no context."""
        return float(self.routing.probabilities[agent.router.position[label]])


def understand(analyser: Analyser, part: Part, state: State) -> Evidence:
    """Analyse a part, classify its topic shift and answer type, and route it in context."""
    known = (found for found in analyser.understood if found.state is state and found.part == part)
    if not (evidence := next(known, None)):
        evidence = _understand(analyser, part, state)
        analyser.understood.append(evidence)
    return evidence


def _understand(analyser: Analyser, part: Part, state: State) -> Evidence:
    agent, watch = analyser.agent, analyser.watch
    payload = read_payload(agent, part.text)
    text = agent.title(payload.destination) if payload else agent.read(part.text.replace(MASK, "").strip())
    analysed = analyser.analyse(text)
    message, routing = analysed.message, analysed.routing

    history = History.recall(agent, state, part.now)
    shift = _classify_shift(agent, message, history)
    watch.lap("shift")
    alone = classify_answer_type(agent, message)
    watch.lap("answer_type")

    context = ContextEvidence(agent, message, history, shift, alone, routing) if shift else None
    legible = bool(payload) or _is_legible(agent, message.text, routing)
    ranking = _ranking(agent, state, routing, context) if legible else {OUT_OF_SCOPE: 1.0}
    types = context.answer_types() if context else alone.probabilities
    evidence = Evidence(
        part,
        state,
        message,
        history,
        ranking,
        judge(ranking, agent.small_talk),
        types,
        answer_type=agent.conversation.answer_type.labels[types.argmax()] if legible else "CHAT",
        shift_probability=context.shift_probability() if context else None,
        shift=shift,
        type_alone=alone,
        routing=routing,
        legible=legible,
        foreign=not payload and _is_foreign(agent, message.text, routing),
        leans=wording_odds(agent.conversation.leans, message),
        context=context,
    )
    watch.lap("route")
    return evidence


def classify_answer_type(agent: Agent, message: Analysis) -> TypeGuess:
    """The kind of answer that a message asks for by itself."""
    return agent.conversation.answer_type.classify(message, agent.language.wordnet)


def _classify_shift(agent: Agent, message: Analysis, history: History) -> ShiftGuess | None:
    if not history:
        return None
    features = shift_features(message, history.exchanges, agent.language.wordnet)
    return agent.conversation.shift.classify(message, features, history.exchanges)


def _ranking(agent: Agent, state: State, routing: Routing, context: ContextEvidence | None) -> dict[str, float]:
    labels, position = agent.router.labels, agent.router.position
    if context:
        ranking = context.ranking
    else:
        best = np.argsort(-routing.probabilities)[:RANKED]
        ranking = {labels[i]: float(routing.probabilities[i]) for i in (*best, position[OUT_OF_SCOPE])}
    danger = float(routing.probabilities[position[EMERGENCY]])
    if danger >= EMERGENCY_FROM:  # No topic outweighs it.
        ranking = {label: (1 - danger) * p for label, p in ranking.items()} | {EMERGENCY: danger}
    if agent.followers:
        ranking = _with_followers(agent, state, routing, ranking)
    return dict(sorted(ranking.items(), key=lambda item: -item[1]))


def _is_legible(agent: Agent, text: str, routing: Routing) -> bool:
    found = words(text)
    known = sum(agent.model.routing.speller.knows(word, agent.language) for word in found)
    return bool(found) and (known >= KNOWN_SHARE * len(found) or float(routing.nearest.max()) >= FAMILIAR)


def _is_foreign(agent: Agent, text: str, routing: Routing) -> bool:
    """A pack's own words are never foreign, whatever their language."""
    speller = agent.model.routing.speller
    return float(routing.nearest.max()) < FAMILIAR and is_foreign(text, lambda w: speller.knows(w, agent.language))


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
