"""Rank a message that follows a clarifying question, and may supply the subject of the question before."""

from dataclasses import replace

import numpy as np

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.interpret.choices import only_names
from threadline.engine.conversation.understand import Evidence
from threadline.engine.language.analyses import begin_analysis
from threadline.engine.types.state import Clarification


def completes(agent: Agent, asked: Clarification, evidence: Evidence) -> bool:
    """Whether the message only supplies the subject of a question that named none, which is then the one to answer."""
    verdict = evidence.verdict
    return asked.vague and verdict.action == "answer" and only_names(agent, asked, evidence, verdict.destination)


def resumed(agent: Agent, asked: Clarification, evidence: Evidence) -> Evidence:
    """The question that was asked about, in place of the message that picked its subject."""
    types = np.array([label == asked.answer_type for label in agent.conversation.answer_type.labels], np.float32)
    message = begin_analysis(agent.language, asked.text)()
    return replace(evidence, message=message, answer_type=asked.answer_type, answer_types=types, legible=True)
