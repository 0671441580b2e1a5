"""Work out the question to answer, from the message and what it inherits."""

from dataclasses import replace

import numpy as np

from engine.arrays import unit
from engine.conversation.agent import Agent
from engine.conversation.rank.answers import Inquiry
from engine.conversation.understand import Understanding
from engine.types.state import Clarification

LAST_QUESTION_SHARE = 0.6


def resumed(agent: Agent, asked: Clarification, understood: Understanding) -> Understanding:
    """The question that was asked about, in place of the message that picked its subject."""
    types = np.array([label == asked.answer_type for label in agent.conversation.answer_type.labels], np.float32)
    message = agent.language.analyse(asked.text)
    return replace(understood, message=message, answer_type=asked.answer_type, answer_types=types, legible=True)


def inherits_answer_type(agent: Agent, understood: Understanding) -> bool:
    """As "and scanning?" does: it has the last question's type, and asks nothing in its own words."""
    if not understood.history or understood.answer_type != understood.history.topics[0].answer_type:
        return False
    alone = agent.conversation.answer_type.labels[understood.type_alone.probabilities.argmax()]
    return alone != understood.answer_type or bool(understood.evidence and understood.evidence.repeats)


def inquiry_for(agent: Agent, understood: Understanding, destination: str) -> Inquiry:
    message, history = understood.message, understood.history
    inquiry = Inquiry(message.text, message.vector, understood.answer_types)
    if not history:
        return inquiry
    last, subjects = history.topics[0], agent.model.answers.subjects
    if last.destination == destination:
        return replace(inquiry, follows=None if inherits_answer_type(agent, understood) else last.answer)
    if not inherits_answer_type(agent, understood):
        return inquiry
    asked = history.exchanges[0].vector - subjects[agent.router.position[last.destination]]
    return replace(inquiry, vector=unit(message.vector + LAST_QUESTION_SHARE * asked))
