"""The recent topics of a session, as the classifiers read them."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.shift import DECAY, KEYWORDS_KEPT, WINDOW, Exchange, share_of_names
from threadline.engine.conversation.agent import Agent
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.english.words import keywords
from threadline.engine.types.state import State, Topic, unpack_vector
from threadline.engine.types.turn import RecentTopic

_reply_keywords = lru_cache(1024)(keywords)
_share_of_names = lru_cache(1024)(share_of_names)


@dataclass(frozen=True, eq=False)
class History:
    """Latest first. False where there is no topic."""

    topics: tuple[Topic, ...]
    weights: tuple[float, ...]
    exchanges: tuple[Exchange, ...]
    course: Array  # what the conversation as a whole has been about

    @classmethod
    def recall(cls, agent: Agent, state: State, now: float) -> "History":
        # An edit to the packs may have removed a topic's destination.
        topics = [t for t in state.topics if t.freshness(now) > 0 and t.destination in agent.router.position]
        weights = (DECAY**age * topic.freshness(now) for age, topic in enumerate(topics))
        exchanges = tuple(_exchange(agent, topic) for topic in topics[: WINDOW + 2])
        course = agent.model.answers.directions[[agent.router.position[topic.destination] for topic in topics]]
        return cls(tuple(topics), tuple(weights), exchanges, unit(course.sum(axis=0)))

    def __bool__(self) -> bool:
        return bool(self.topics)

    @cached_property
    def run(self) -> int:
        """How many questions in a row have gone to the current destination."""
        others = (i for i, topic in enumerate(self.topics) if topic.destination != self.topics[0].destination)
        return next(others, len(self.topics))

    @cached_property
    def subject(self) -> Array:
        """What the current run of questions is about. Its first question, which named the subject, counts double."""
        asked = [exchange.vector for exchange in self.exchanges[: self.run]]
        return unit(sum(asked, start=asked[-1]))

    @cached_property
    def thread(self) -> dict[str, Topic]:
        """What a message may lean on, by its text: the last question that stood on its own, and the last of all."""
        openers = [topic for topic in self.topics if not topic.leans] or self.topics[-1:]
        return {topic.text: topic for topic in (*openers[:1], *self.topics[:1]) if topic.text}

    def joined(self, message: Analysis) -> Array:
        """A vector for the thread and the message together. It ranks replies as well as encoding them as one text."""
        if not self.thread:
            return message.vector
        earlier = (_weight(keywords(text)) * unpack_vector(topic.vector) for text, topic in self.thread.items())
        return unit(sum(earlier, start=_weight(message.keywords) * message.vector))

    def belief(self, destination: str) -> float:
        """How far this is the current topic."""
        return self.topics[0].beliefs.get(destination, 0.0) * self.weights[0]

    @cached_property
    def earlier_beliefs(self) -> dict[str, float]:
        """How far each destination was a topic before the last question."""
        pairs = zip(self.topics[1:], self.weights[1:], strict=True)
        return dict(
            sorted((label, belief * weight) for topic, weight in pairs for label, belief in topic.beliefs.items())
        )

    def recent(self, agent: Agent) -> tuple[RecentTopic, ...]:
        weights: dict[str, float] = {}
        for topic, weight in zip(self.topics, self.weights, strict=True):
            weights.setdefault(topic.destination, weight)
        return tuple(RecentTopic(label, agent.title(label), round(weight, 3)) for label, weight in weights.items())


def _weight(said: tuple[str, ...]) -> float:
    return math.sqrt(max(len(said), 1))


def _exchange(agent: Agent, topic: Topic) -> Exchange:
    asked = unpack_vector(topic.vector)
    said = agent.model.answers.text_vectors(agent.router.position[topic.destination])
    reply = agent.destinations[topic.destination].answers[topic.answer].text if topic.answer < len(said) else ""
    return Exchange(
        topic.nouns,
        topic.verbs,
        topic.keywords,
        asked,
        reply_keywords=_reply_keywords(reply)[:KEYWORDS_KEPT],
        reply_vector=said[topic.answer] if reply else asked,
        reply_asks="?" in reply,
        reply_names=_share_of_names(reply),
        pronouns=topic.pronouns,
    )
