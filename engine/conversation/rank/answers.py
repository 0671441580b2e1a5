"""Weigh one destination's answers against each other: the answer type is the prior, and meaning does the rest."""

from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array, softmax
from threadline.engine.classifiers.answer_index import EXAMPLE, FOLLOW_UP, TEXT, Comparison
from threadline.engine.classifiers.network import Features
from threadline.engine.conversation.agent import Agent
from threadline.engine.types.knowledge import Destination


@dataclass(frozen=True, eq=False)
class Inquiry:
    """The question to answer, which may be put together from two turns."""

    text: str
    vector: Array
    answer_types: Array


def answer_chances(agent: Agent, destination: Destination, inquiry: Inquiry) -> Array:
    """For each answer, its probability if one of them is right."""
    if len(destination.answers) == 1:
        return np.ones(1)
    comparison = agent.model.answers.compare(agent.router.position[destination.id], inquiry.text, inquiry.vector)
    return softmax(agent.weights.answer.scores(answer_features(agent, destination, inquiry, comparison)))


def answer_features(agent: Agent, destination: Destination, inquiry: Inquiry, comparison: Comparison) -> Features:
    """For each answer."""
    index, count = agent.model.answers, len(destination.answers)
    answers, kinds = index.answers[comparison.rows], np.minimum(index.kinds[comparison.rows], TEXT)

    def best(values: Array) -> Array:
        table = np.zeros((TEXT + 1, count), np.float32)
        np.maximum.at(table, (kinds, answers), values)
        return table

    meaning, aspect, wording = best(comparison.meaning), best(comparison.aspect), best(comparison.wording)
    offers = best(index.offers[comparison.rows] @ inquiry.answer_types)[TEXT]
    asked = kinds != TEXT
    questions = np.bincount(answers[asked], minlength=count)
    expected = dict(zip(agent.conversation.answer_type.labels, inquiry.answer_types.tolist(), strict=True))
    typed = np.array(
        [expected.get(answer.type, offered) for answer, offered in zip(destination.answers, offers, strict=True)]
    )
    return {
        "type": typed,
        "type_log": np.log(typed + 0.01),
        "offers": offers,
        "default": np.arange(count) == 0,
        "has_questions": questions > 0,
        "mean_aspect": np.bincount(answers[asked], comparison.aspect[asked], count) / np.maximum(questions, 1),
        "example": meaning[EXAMPLE],
        "follow_up": meaning[FOLLOW_UP],
        "text": meaning[TEXT],
        **{
            f"{name}_aspect": aspect[kind]
            for name, kind in (("example", EXAMPLE), ("follow_up", FOLLOW_UP), ("text", TEXT))
        },
        **{
            f"{name}_wording": wording[kind]
            for name, kind in (("example", EXAMPLE), ("follow_up", FOLLOW_UP), ("text", TEXT))
        },
        **{f"asks_{name.lower()}": expected.get(name, 0.0) for name in ("YESNO", "INSTRUCTION", "CHAT")},
        "names_subject": float(inquiry.vector @ index.subjects[agent.router.position[destination.id]]),
    }
