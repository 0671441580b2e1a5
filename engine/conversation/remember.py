"""The state that a turn starts from, and the state that it leaves behind."""

import re
from dataclasses import replace
from itertools import islice

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.classifiers.shift import KEYWORDS_KEPT, pronouns_of
from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.dispatch import HAND_OFF
from threadline.engine.conversation.results import Decline, Give, Offer, Outcome, Steer
from threadline.engine.conversation.understand import Evidence
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.english.words import keywords, words
from threadline.engine.language.redaction import redact
from threadline.engine.types.kinds import HIDDEN
from threadline.engine.types.state import FADE_SECONDS, TOPICS_KEPT, Choice, Clarification, State, Topic, pack_vector
from threadline.engine.types.tasks import HandlerState, Task

BELIEFS_KEPT = 3
BELIEF_FROM = 0.05
LONGEST_WORD = 30
LONGEST_QUESTION = 160
HARMLESS = re.compile(r"[^\d@]*")
EXCHANGES_KEPT = 20
LONGEST_LINE = 400
LONGEST_REPEAT = 3000


def recall(agent: Agent, state: State, now: float) -> State:
    """The state as it stands now: without what has faded, and in step with packs that may have been edited."""
    topics = tuple(_located(agent, topic) for topic in state.topics)
    asked = state.clarification
    if asked and (now - asked.at >= FADE_SECONDS or not all(_stands(agent, choice) for choice in asked.offered)):
        asked = None
    return replace(state, topics=topics, clarification=asked, handlers=_recall_handlers(agent, state.handlers, now))


def remember(agent: Agent, state: State, outcome: Outcome) -> State:
    """The state after one part of a message."""
    decision, state = outcome.decision, state.with_handlers(outcome.handlers)
    if isinstance(decision, Steer):
        return _after_steering(state, decision.move, outcome)
    evidence, answered = outcome.evidence, isinstance(decision, Give)
    state = replace(
        state,
        topics=evidence.history.topics,
        clarification=_clarification(decision) if isinstance(decision, Offer) else None,
        misses=0 if answered or outcome.action == "handoff" else state.misses + 1,
        last_destination=outcome.destination if answered else None,
    )
    if decision.ranked.basis == "recovery":
        last, *earlier = state.topics
        returns = not decision.ranked.resumes and any(topic.refused for topic in earlier)  # to an earlier question
        return replace(state, topics=(replace(last, refused=last.refused or not returns), *earlier))
    vague = isinstance(decision, Offer) and decision.vague
    unread = evidence.foreign or not evidence.legible
    if outcome.destination in agent.small_talk or vague or (unread and not answered):
        return state
    return replace(state, topics=(_topic(agent, decision), *state.topics[: TOPICS_KEPT - 1]))


def _topic(agent: Agent, decision: Give | Offer | Decline) -> Topic:
    """A question that got no answer leaves its subject as the topic, or "out of scope" if it had none."""
    ranked = decision.ranked
    if isinstance(decision, Decline) or (isinstance(decision, Offer) and not decision.shown):
        topic = new_topic(agent, ranked.evidence, ranked.subject, None, ranked.subjects)
        return replace(topic, sure=round(ranked.best_probability, 3))
    given = decision.candidate if isinstance(decision, Give) else decision.choices[0]
    topic = new_topic(agent, ranked.evidence, given.destination, given.answer, ranked.subjects)
    return replace(topic, sure=round(given.probability, 3))


def transcribe(state: State, message: Message, outcome: Outcome) -> State:
    """The state with the whole exchange added, for a ticket. The last reply is kept at length, to be repeated."""
    text, handlers = message.text, outcome.handlers
    earlier = [
        *handlers.transcript[1 - EXCHANGES_KEPT : -1],
        *((said, _cut(reply, LONGEST_LINE)) for said, reply in handlers.transcript[-1:]),
    ]
    said = text if HARMLESS.fullmatch(text) else redact(text)
    latest = (_cut(said, LONGEST_LINE), _cut(outcome.reply.kept, LONGEST_REPEAT))
    if message.number or message.pin or (handlers.awaited and handlers.awaited.kind in HIDDEN):
        handlers = replace(handlers, secret_at=outcome.evidence.part.now)
    return state.with_handlers(replace(handlers, transcript=(*earlier, latest), at=outcome.evidence.part.now))


def _recall_handlers(agent: Agent, handlers: HandlerState, now: float) -> HandlerState:
    if handlers.at and now - handlers.at > FADE_SECONDS:  # Another person may be at the keyboard by now.
        return handlers.signed_out()
    if handlers.focus and now - handlers.focus.at > FADE_SECONDS:
        handlers = replace(handlers, focus=None)
    if not handlers.tasks and not handlers.finished:
        return handlers
    tasks = tuple(filter(None, (_still_possible(agent, task) for task in handlers.tasks)))
    return replace(handlers, tasks=tasks, finished=handlers.finished and _still_possible(agent, handlers.finished))


def _located(agent: Agent, topic: Topic) -> Topic:
    """With its answer's present position. One that was reworded most likely stands where it stood."""
    destination = agent.destinations.get(topic.destination)
    position = destination.position(topic.answer_id) if destination else None
    return topic if position is None or position == topic.answer else replace(topic, answer=position)


def _still_possible(agent: Agent, task: Task) -> Task | None:
    """With its answer's present position, unless an edit has removed what it was started by."""
    destination = agent.destinations.get(task.destination)
    if task.pack not in agent.handlers.packs:
        return None
    if not destination:
        return task if (task.destination, task.handler) == (OUT_OF_SCOPE, HAND_OFF) else None
    position = destination.position(task.answer_id) if task.answer_id else task.answer
    if position is None or not 0 <= position < len(destination.answers):
        return None
    answer, name = destination.answers[position], task.handler.partition("/")[2]
    fits = name == answer.handler if answer.handler else name.startswith(f"{destination.id} ")
    return replace(task, answer=position, answer_id=answer.id) if fits else None


def _stands(agent: Agent, choice: Choice) -> bool:
    destination = agent.destinations.get(choice.destination)
    return destination is not None and (not choice.answer or destination.position(choice.answer) is not None)


def _after_steering(state: State, move: moves.Steering, outcome: Outcome) -> State:
    """A message that only served a request already made leaves that request's topic the current one."""
    if isinstance(move, moves.SignOut):
        return State(handlers=state.handlers)
    if (
        isinstance(move, moves.Repeat)
        and not move.resumes
        and (state.clarification or not outcome.evidence.state.handlers.tasks)
    ):
        return state
    destination, now = outcome.destination, outcome.evidence.part.now
    topics = list(state.topics)
    if topics and topics[0].destination != destination:
        topics.sort(key=lambda topic: topic.destination != destination)
    fresh = (replace(topic, at=now) if topic.destination == destination else topic for topic in topics)
    return replace(state, topics=tuple(fresh), clarification=None, misses=0, last_destination=destination)


def _clarification(offer: Offer) -> Clarification:
    evidence, earlier = offer.ranked.evidence, offer.ranked.resumes
    replies = tuple(Choice(choice.destination, choice.answer, choice.title) for choice in offer.listed)
    return Clarification(
        tuple(choice.destination for choice in offer.choices),
        redact(evidence.message.text),
        evidence.answer_type,
        offer.vague,
        evidence.part.now,
        typed=earlier.typed if earlier else redact(evidence.part.text),
        replies=replies,
        listed=bool(replies),
    )


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."


def new_topic(agent: Agent, evidence: Evidence, label: str, answer: str | None, subjects: dict[str, float]) -> Topic:
    """What is kept of a question that went to this destination. `answer` is the id of the one given."""
    position = agent.destinations[label].position(answer) if answer else None
    likely = islice(((c, p) for c, p in subjects.items() if p >= BELIEF_FROM and c != VAGUE), BELIEFS_KEPT)
    message, kept = evidence.message, redact(evidence.message.text)
    harmless = {word for word in words(kept) if len(word) <= LONGEST_WORD and word.isalpha()}
    return Topic(
        label,
        beliefs={subject: round(probability, 3) for subject, probability in likely},
        answer=position or 0,
        answer_id=answer or "",
        answered=bool(answer),
        text=kept[-LONGEST_QUESTION:],
        leans=bool(evidence.history) and evidence.leans > 0,
        answer_type=evidence.answer_type,
        at=evidence.part.now,
        vector=pack_vector(message.vector),
        pronouns=pronouns_of(message),
        nouns=tuple(noun for noun in message.nouns if noun in harmless),
        verbs=tuple(verb for verb in message.verbs if verb in harmless),
        keywords=tuple(word for word in keywords(kept) if word.isalpha() and len(word) <= LONGEST_WORD)[:KEYWORDS_KEPT],
    )
