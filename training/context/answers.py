"""Choices among a destination's answers, made by leaving out one of their questions at a time."""

import random
from collections.abc import Iterator

import numpy as np

from threadline.engine.arrays import unit
from threadline.engine.classifiers.answer_index import EXAMPLE, FOLLOW_UP, TEXT, Comparison
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.rank.answers import Inquiry, answer_features
from threadline.engine.conversation.rank.inquiry import LAST_QUESTION_SHARE
from threadline.engine.conversation.understand import classify_answer_type
from threadline.engine.types.knowledge import Destination
from threadline.knowledge.pack import COMMON
from threadline.training.fitting.network import Choice

SHARE_ASKED = 0.6
SHARE_WITHOUT_QUESTIONS = 0.3  # Many authors write typed answers alone.
REPEATED = 1200
GENERAL_WEIGHT = 0.5  # A destination's own examples mostly, but not always, want its default answer.


def answer_choices(agent: Agent) -> Iterator[Choice]:
    rng = random.Random(0)
    yield from _repeated_questions(agent, rng)
    for destination in agent.destinations.values():
        questions = [(i, text) for i, a in enumerate(destination.answers) for text in (*a.examples, *a.follow_ups)]
        general = [(0, destination.title), *((0, text) for text in destination.examples[:4])]
        for position, text in (*general, *questions):
            if rng.random() < SHARE_ASKED:
                choice = _choice(agent, destination, position, text, rng.random() < SHARE_WITHOUT_QUESTIONS)
                yield choice._replace(weight=GENERAL_WEIGHT if (position, text) in general else 1.0)


def _repeated_questions(agent: Agent, rng: random.Random) -> Iterator[Choice]:
    """As in "and scanning?": the subject is named, and the question is one that was asked of another."""
    index, position, labels = agent.model.answers, agent.router.position, agent.conversation.answer_type.labels
    own = [destination for destination in agent.destinations.values() if destination.pack != COMMON]
    asked = [(d, a.type, text) for d in own for a in d.answers for text in (*a.examples[:1], *a.follow_ups[:1])]
    for earlier, kind, question in rng.sample(asked, REPEATED):
        destination = rng.choice(own)
        right = np.array([answer.type == kind for answer in destination.answers])
        if right.any() and kind != "YESNO":
            text, sure = (
                f"{rng.choice(['and', 'what about'])} {rng.choice(destination.examples[:3])}?",
                rng.uniform(0.4, 1),
            )
            aspect = agent.language.encoder.encode(question) - index.subjects[position[earlier.id]]
            vector = unit(agent.language.encoder.encode(text) + LAST_QUESTION_SHARE * aspect)
            types = np.array([sure if label == kind else (1 - sure) / (len(labels) - 1) for label in labels])
            comparison = index.compare(position[destination.id], text, vector)
            yield Choice(answer_features(agent, destination, Inquiry(text, vector, types), comparison), right)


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
