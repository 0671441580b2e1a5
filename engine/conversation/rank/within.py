"""Choose a reply where its destination is settled, and let the router choose a handler."""

from dataclasses import replace

import numpy as np

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.rank.answers import answer_chances
from threadline.engine.conversation.rank.inquiry import inquiry_for
from threadline.engine.conversation.rank.shortlist import match_replies
from threadline.engine.conversation.rank.wording import title_of, worded
from threadline.engine.conversation.results import Candidate, Ranked
from threadline.engine.conversation.understand import Evidence

HANDLER_FROM, OVERRULED_FROM = 0.55, 0.6
PLAINLY_FROM = 0.95  # the router's probability with no context


def best_within(agent: Agent, question: Evidence, label: str, answer_id: str | None, probability: float) -> Candidate:
    """The answer named, or else the destination's best. Answers that run one handler pool their chances."""
    destination = agent.destinations[label]
    position = destination.position(answer_id)
    if position is None:
        chances = answer_chances(agent, destination, inquiry_for(agent, question, label))
        acts = np.array([answer.handler or answer.id for answer in destination.answers])
        pooled = np.array([chances[acts == act].sum() for act in acts])
        position = int(np.lexsort((chances, pooled))[-1])
        probability *= 1.0 if label in agent.small_talk else min(float(pooled[position]), 1.0)
    answer, number = destination.answers[position], agent.number(label, position)
    text = answer.text
    if destination.source and number is not None:
        text = worded(agent, match_replies(agent, question, np.array([number])), number).text
    return Candidate(label, answer.id, probability, text, title_of(destination, answer))


def by_handler(agent: Agent, ranked: Ranked, label: str) -> Ranked | None:
    """The router's choice of a handler, unless the ranking is sure of another reply or that there is none.

    A handler replies from data, which the ranking cannot see: it knows no title, date or amount, and no item in focus.
    """
    evidence = ranked.evidence
    if ranked.best_probability >= OVERRULED_FROM:
        return None
    candidate = best_within(agent, evidence, label, None, evidence.verdict.confidence)
    if not agent.answer(label, candidate.answer).interactive:
        return None
    likely = candidate.probability >= HANDLER_FROM and ranked.none_probability < OVERRULED_FROM
    if not likely and not _rests_on_data(agent, evidence, label):
        return None
    others = tuple(other for other in ranked.candidates if other.answer != candidate.answer)
    return replace(ranked, candidates=(candidate, *others), subjects=evidence.ranking, basis="subject")


def _rests_on_data(agent: Agent, evidence: Evidence, label: str) -> bool:
    """Whether only the handler can tell: the talk is about its items or its question, or it is most of its subject."""
    handlers, answers = evidence.state.handlers, agent.destinations[label].answers
    under_way = (handlers.focus and evidence.leans > 0) or any(task.destination == label for task in handlers.tasks)
    mostly_handled = 2 * sum(answer.interactive for answer in answers) > len(answers)
    return bool(under_way) or (mostly_handled and evidence.alone(agent, label) >= PLAINLY_FROM)
