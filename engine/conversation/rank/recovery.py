"""After a reply that did not help: the next candidates, and never that reply again."""

from collections.abc import Collection
from dataclasses import replace

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.rank.clarified import resumed
from threadline.engine.conversation.rank.open import rank_all
from threadline.engine.conversation.results import Candidate, Ranked
from threadline.engine.conversation.understand import Evidence, Part, understand
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.state import Clarification

REWORDED_FROM = 0.55  # cosine of a message with the question that got the same reply
LEANING_REWORDED_FROM = 0.7  # for one that reads like a follow-up
RETURNS_FROM = 0.45  # and with one whose reply the user called wrong
TOPICS_CHECKED = 3


def after_rejection(agent: Agent, move: moves.Move, evidence: Evidence) -> Ranked | None:
    """For "that's wrong": the last question again, with the candidates that were not given. None if there is none."""
    if not evidence.history:
        return None
    last, *earlier = evidence.history.topics
    candidates: tuple[Candidate, ...] = ()
    if last.answered and last.text and not last.refused:  # A second complaint leads to a person.
        before = replace(evidence.state, topics=tuple(earlier))
        again = understand(Analyser(agent), Part(Message(last.text), evidence.part.now), before)
        spent = {(t.destination, t.answer_id) for t in (last, *earlier[:TOPICS_CHECKED]) if t is last or t.refused}
        candidates = _without(spent, rank_all(agent, move, again).candidates)
    question = Clarification((), last.text, last.answer_type, False, last.at, last.text)
    subjects = last.beliefs or {OUT_OF_SCOPE: 1.0}
    return Ranked(move, resumed(agent, question, evidence), candidates, subjects, "recovery", question)


def after_rewording(agent: Agent, ranked: Ranked) -> Ranked | None:
    """Where the best reply is one that this question has had already, the ranking without it."""
    spent, best = _spent(agent, ranked.evidence), next(iter(ranked.candidates), None)
    if not best or (best.destination, best.answer) not in spent:
        return None
    return replace(ranked, candidates=_without(spent, ranked.candidates), basis="recovery")


def _without(spent: Collection[tuple[str, str | None]], candidates: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
    """The others, with the probability that each has once the spent ones are known to be wrong."""
    others = [c for c in candidates if (c.destination, c.answer) not in spent]
    lost = sum(c.probability for c in candidates if c not in others)
    rest = max(1 - lost, sum(other.probability for other in others), 1e-9)
    return tuple(replace(other, probability=other.probability / rest, text="") for other in others)


def _spent(agent: Agent, evidence: Evidence) -> set[tuple[str, str | None]]:
    """A handler's reply may differ each time, and the very same words are a request to hear it again."""
    spent: set[tuple[str, str | None]] = set()
    reworded_from = REWORDED_FROM if evidence.leans < 0 else LEANING_REWORDED_FROM
    recent = zip(evidence.history.topics[:TOPICS_CHECKED], evidence.history.exchanges, strict=False)
    for age, (topic, exchange) in enumerate(recent):
        if not topic.answered or not agent.has(topic.destination, topic.answer_id):
            continue
        likeness = float(exchange.vector @ evidence.message.vector)
        answer = agent.destinations[topic.destination].answers[topic.answer]
        alike = not (age or answer.interactive) and likeness >= reworded_from
        reworded = alike and _may_be_reworded(topic.text, evidence.message.text, answer.text)
        if reworded or (topic.refused and likeness >= RETURNS_FROM):
            spent.add((topic.destination, topic.answer_id))
    return spent


def _may_be_reworded(before: str, now: str, answer: str) -> bool:
    """Not where one thing that the answer speaks of has taken another's place: Saturday, and then Sunday."""
    said = set(keywords(answer))
    asked, asks = (said.intersection(keywords(text)) for text in (before, now))
    return words(before) != words(now) and not (asked - asks and asks - asked)
