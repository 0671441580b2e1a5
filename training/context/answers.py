"""Choices among a destination's answers, made by leaving out one of their questions at a time."""

import random
from collections.abc import Iterator

import numpy as np

from engine.classifiers.answer_index import EXAMPLE, FOLLOW_UP, TEXT, Comparison
from engine.conversation.agent import Agent
from engine.conversation.answers import Inquiry, answer_features
from engine.conversation.knowledge import Destination
from engine.conversation.understanding import classify_answer_type
from training.fitting.network import Choice

SHARE_ASKED = 0.6
SHARE_WITHOUT_QUESTIONS = 0.3  # Many authors write typed answers alone.
GENERAL_WEIGHT = 0.5  # A destination's own examples mostly, but not always, want its default answer.


def answer_choices(agent: Agent) -> Iterator[Choice]:
    rng = random.Random(0)
    for destination in agent.destinations.values():
        questions = [(i, text) for i, a in enumerate(destination.answers) for text in (*a.examples, *a.follow_ups)]
        general = [(0, destination.title), *((0, text) for text in destination.examples[:4])]
        for position, text in (*general, *questions):
            if rng.random() < SHARE_ASKED:
                choice = _choice(agent, destination, position, text, rng.random() < SHARE_WITHOUT_QUESTIONS)
                yield choice._replace(weight=GENERAL_WEIGHT if (position, text) in general else 1.0)


def _choice(agent: Agent, destination: Destination, position: int, text: str, bare: bool) -> Choice:
    index, message = agent.model.answers, agent.language.analyse(text)
    inquiry = Inquiry(text, message.vector, classify_answer_type(agent, message).probabilities)
    whole = index.compare(agent.router.position[destination.id], text, message.vector)
    kinds = index.kinds[whole.rows]
    kept = (kinds >= TEXT) | (np.isin(kinds, (EXAMPLE, FOLLOW_UP)) & (whole.meaning < 0.999) & (not bare))
    rows = np.arange(whole.rows.start, whole.rows.stop)[kept]
    rest = Comparison(rows, whole.meaning[kept], whole.aspect[kept], whole.wording[kept])  # type: ignore[arg-type]
    features = dict(answer_features(agent, destination, inquiry, rest))
    return Choice(features, np.arange(len(destination.answers)) == position)
