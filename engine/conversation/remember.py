"""The state that a turn leaves behind."""

import re
from dataclasses import replace
from itertools import islice

from engine.classifiers.router import VAGUE
from engine.classifiers.shift import KEYWORDS_KEPT, pronouns_of
from engine.conversation.agent import Agent
from engine.conversation.decide import Decision
from engine.conversation.understand import Understanding
from engine.language.english.words import keywords, words
from engine.language.redaction import redact
from engine.types.state import TOPICS_KEPT, Clarification, State, Topic, pack_vector
from engine.types.tasks import HandlerState
from engine.types.turn import Reply

BELIEFS_KEPT = 3
BELIEF_FROM = 0.05
LONGEST_WORD = 30
HARMLESS = re.compile(r"[^\d@]*")
EXCHANGES_KEPT = 20
LONGEST_LINE = 400
LONGEST_REPEAT = 3000


def remember(
    agent: Agent, state: State, understood: Understanding, decision: Decision, answer: int, now: float, typed: str = ""
) -> State:
    answered, before = decision.action == "answer", state.clarification
    state = replace(
        state,
        topics=understood.history.topics,
        clarification=None,
        misses=0 if answered or decision.action == "handoff" else state.misses + 1,
        last_destination=decision.destination if answered else None,
    )
    if decision.action == "clarify":
        text = redact(understood.message.text)
        typed = before.typed if before and before.text == text else redact(typed)  # It may be asked about again.
        asked = Clarification(decision.choices, text, understood.answer_type, decision.vague, now, typed)
        state = replace(state, clarification=asked)
    if decision.destination in agent.small_talk or decision.vague or not understood.legible:
        return state
    return replace(state, topics=(_topic(understood, decision, answer, now), *state.topics[: TOPICS_KEPT - 1]))


def carry_on(state: State, destination: str, now: float) -> State:
    """After a message that only served a request already made, whose topic is then the current one."""
    topics = sorted(state.topics, key=lambda topic: topic.destination != destination)
    if state.topics and state.topics[0].destination == destination:
        topics = list(state.topics)
    fresh = (replace(topic, at=now) if topic.destination == destination else topic for topic in topics)
    return replace(state, topics=tuple(fresh), clarification=None, misses=0, last_destination=destination)


def transcribe(desk: HandlerState, text: str, reply: Reply, now: float) -> HandlerState:
    """For a ticket. The last reply is kept at length, to be repeated."""
    earlier = [
        *desk.transcript[1 - EXCHANGES_KEPT : -1],
        *((a, _cut(b, LONGEST_LINE)) for a, b in desk.transcript[-1:]),
    ]
    latest = (_cut(text if HARMLESS.fullmatch(text) else redact(text), LONGEST_LINE), _cut(reply.kept, LONGEST_REPEAT))
    return replace(desk, transcript=(*earlier, latest), at=now)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."


def _topic(understood: Understanding, decision: Decision, answer: int, now: float) -> Topic:
    likely = islice(((c, p) for c, p in understood.ranking.items() if p >= BELIEF_FROM and c != VAGUE), BELIEFS_KEPT)
    message, kept = understood.message, redact(understood.message.text)
    harmless = {word for word in words(kept) if len(word) <= LONGEST_WORD and word.isalpha()}
    return Topic(
        decision.destination,
        beliefs={label: round(probability, 3) for label, probability in likely},
        answer=answer,
        answer_type=understood.answer_type,
        at=now,
        vector=pack_vector(message.vector),
        pronouns=pronouns_of(message),
        nouns=tuple(noun for noun in message.nouns if noun in harmless),
        verbs=tuple(verb for verb in message.verbs if verb in harmless),
        keywords=tuple(word for word in keywords(kept) if word.isalpha() and len(word) <= LONGEST_WORD)[:KEYWORDS_KEPT],
    )
