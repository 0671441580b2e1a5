"""Rank a message that follows a clarifying question, and may supply the subject of the question before."""

from dataclasses import replace

import numpy as np

from engine.classifiers.router import VAGUE
from engine.conversation.agent import Agent
from engine.conversation.interpret.choices import only_names
from engine.conversation.understand import Evidence
from engine.conversation.verdict import Verdict
from engine.types.state import Clarification

OFFERED_ODDS = 8.0  # by which a choice just offered is likelier than it would be otherwise


def favour_choices(agent: Agent, asked: Clarification, evidence: Evidence) -> dict[str, float]:
    """The ranking of destinations for a message that may name one of the choices in other words."""
    if not evidence.legible:
        return evidence.ranking
    labels = [label for label in dict.fromkeys((*evidence.ranking, *asked.choices)) if label != VAGUE]
    favoured = () if asked.vague else asked.choices  # After a vague question the choices were only guesses.
    odds = {label: evidence.alone(agent, label) * (OFFERED_ODDS if label in favoured else 1) for label in labels}
    total = max(sum(odds.values()), 1.0)
    if max(odds.values()) < total / 2:
        return evidence.ranking
    return {label: odds[label] / total for label in sorted(odds, key=lambda label: -odds[label])}


def completes(agent: Agent, asked: Clarification, evidence: Evidence, verdict: Verdict) -> bool:
    """Whether the message only supplies the subject of the question asked about, which is then the one to answer."""
    return verdict.action == "answer" and only_names(agent, asked, evidence, verdict.destination)


def resumed(agent: Agent, asked: Clarification, evidence: Evidence) -> Evidence:
    """The question that was asked about, in place of the message that picked its subject."""
    types = np.array([label == asked.answer_type for label in agent.conversation.answer_type.labels], np.float32)
    message = agent.language.analyse(asked.text)
    return replace(evidence, message=message, answer_type=asked.answer_type, answer_types=types, legible=True)
