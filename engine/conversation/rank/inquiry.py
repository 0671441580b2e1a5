"""Work out the question to answer, from the message and what it inherits."""

from dataclasses import replace

from threadline.engine.arrays import unit
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.rank.answers import Inquiry
from threadline.engine.conversation.understand import Evidence

LAST_QUESTION_SHARE = 0.6


def inherits_answer_type(agent: Agent, evidence: Evidence) -> bool:
    """As "and scanning?" does: it has the last question's type, and asks nothing in its own words."""
    if not evidence.history or evidence.answer_type != evidence.history.topics[0].answer_type:
        return False
    alone = agent.conversation.answer_type.labels[evidence.type_alone.probabilities.argmax()]
    return alone != evidence.answer_type or bool(evidence.context and evidence.context.repeats)


def inquiry_for(agent: Agent, evidence: Evidence, destination: str) -> Inquiry:
    message, history = evidence.message, evidence.history
    inquiry = Inquiry(message.text, message.vector, evidence.answer_types)
    if not history:
        return inquiry
    last, subjects = history.topics[0], agent.model.answers.subjects
    if last.destination == destination or not inherits_answer_type(agent, evidence):
        return inquiry
    asked = history.exchanges[0].vector - subjects[agent.router.position[last.destination]]
    return replace(inquiry, vector=unit(message.vector + LAST_QUESTION_SHARE * asked))
