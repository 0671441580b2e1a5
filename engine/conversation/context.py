"""Weigh what a message says by itself against the conversation so far."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from threadline.engine.arrays import Array, logit, sigmoid, softmax
from threadline.engine.classifiers.answer_type import TypeGuess, wording_features
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.network import Features
from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE, Routing
from threadline.engine.classifiers.shift import ShiftGuess
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.history import History
from threadline.engine.language.analysis import Analysis

BEST_ALONE = 6  # candidates by the message alone
BEST_KIN = 7  # near the topic in subject: in an FAQ, a follow-up's answer is another entry
ENTRY_ROWS = 70  # A destination with more to say than this answers its own follow-ups.
HOPELESS = 0.001
KIND_WEIGHT = 0.2
UNLIKELY = 1e-5
SHIFT_FEATURES = ("like_last_question", "like_last_reply", "new_words", "new_nouns", "pointing_word")


@dataclass(frozen=True, eq=False)
class ContextEvidence:
    """What the three classifiers make of a message that has a topic before it."""

    agent: Agent
    message: Analysis
    history: History
    shift: ShiftGuess
    answer_type: TypeGuess
    routing: Routing

    @cached_property
    def candidates(self) -> list[str]:
        labels, position = self.agent.router.labels, self.agent.router.position
        kin = self._like_subject + KIND_WEIGHT * self._offers + self.routing.nearest
        alone, starts = self.routing.probabilities, self.agent.model.answers.starts
        best = [i for i in _top(alone, BEST_ALONE) if alone[i] >= HOPELESS]
        best += [i for i in _top(kin, BEST_KIN) if starts[i][-1] - starts[i][0] <= ENTRY_ROWS]
        recent = [label for topic in self.history.topics for label in (topic.destination, *topic.beliefs)]
        wanted = dict.fromkeys([*(labels[i] for i in best), *recent, OUT_OF_SCOPE])
        return [label for label in wanted if label in position and label != VAGUE]

    @cached_property
    def ranking(self) -> dict[str, float]:
        scores = self.agent.weights.destination.scores(self.destination_features)
        return dict(zip(self.candidates, softmax(scores).tolist(), strict=True))

    def shift_probability(self) -> float:
        """The shift classifier's verdict, with the router's evidence added."""
        return sigmoid(float(self.agent.weights.shift.scores(self.shift_features())[0]))

    def answer_types(self) -> Array:
        """The answer-type classifier's probabilities, leaning to the last type where the wording leaves it out."""
        return softmax(self.agent.weights.answer_type.scores(self.answer_type_features()))

    @property
    def repeats(self) -> bool:
        """Whether the wording is of the kind that asks the last question again."""
        return self._overall["repeats"] > 0

    @cached_property
    def destination_features(self) -> Features:
        """For each candidate."""
        agent, routing, index, history = self.agent, self.routing, self.agent.model.answers, self.history
        at = np.array([agent.router.position[label] for label in self.candidates])
        follow_up, answer = np.array([index.closest(i, self.message.vector) for i in at.tolist()]).T
        directions = index.directions[at]
        covered, weight = self._coverage
        places = [agent.destinations.get(label) for label in self.candidates]
        current = agent.destinations.get(history.topics[0].destination)
        related = [bool(d and current and (d.pack, d.document) == (current.pack, current.document)) for d in places]
        return {
            "alone": np.log(routing.probabilities[at] + UNLIKELY),
            "alone_probability": routing.probabilities[at],
            "score": routing.scores[at],
            "nearest": routing.nearest[at],
            "nearest_behind": routing.nearest[at] - routing.nearest[at].max(),
            "current": np.array([history.belief(label) for label in self.candidates]),
            "earlier": np.array([history.earlier_beliefs.get(label, 0.0) for label in self.candidates]),
            "related": np.array(related),
            "kinship": directions @ index.directions[self._current],
            "like_conversation": directions @ history.course,
            "like_subject": self._like_subject[at],
            "outside": np.array([d is None for d in places]),
            "small_talk": np.array([label in agent.small_talk for label in self.candidates]),
            "follow_up": follow_up,
            "has_follow_ups": follow_up > 0,
            "answer": answer,
            "covered": covered[at] / max(weight, 0.1),
            "uncovered": np.log1p(np.maximum(weight - covered[at], 0)),
            "offers": self._offers[at],
            "covered_behind": (covered[at] - covered[at].max()) / max(weight, 0.1),
            **self._overall,
        }

    def shift_features(self) -> Features:
        ranking, current = self.ranking, self.history.topics[0].destination
        others = [label for label in ranking if label != current]
        rival = max(others, key=ranking.__getitem__, default=current)
        features, row = self.destination_features, self.candidates.index(rival)
        return {
            "stays": logit(ranking[current]),
            "stays_probability": ranking[current],
            **{
                f"rival_{name}": float(np.asarray(features[name])[row])
                for name in ("earlier", "related", "kinship", "outside")
            },
            **self._overall,
        }

    def answer_type_features(self) -> Features:
        """For each answer type."""
        alone = self.answer_type.probabilities
        labels = np.array(self.agent.conversation.answer_type.labels)
        return {
            "alone": np.log(alone + UNLIKELY),
            "last": labels == self.history.topics[0].answer_type,
            "chat": labels == "CHAT",
            "yesno": labels == "YESNO",
            "instruction": labels == "INSTRUCTION",
            "sure": float(alone.max()),
            "stays_probability": self.ranking[self.history.topics[0].destination],
            **{name: self._overall[name] for name in ("repeats", "leans", "shift", "length", "small_talk_alone")},
        }

    @cached_property
    def _current(self) -> int:
        return self.agent.router.position[self.history.topics[0].destination]

    @cached_property
    def _like_subject(self) -> Array:
        return self.agent.model.answers.directions @ self.history.subject

    @cached_property
    def _offers(self) -> Array:
        return self.agent.model.answers.offered @ self.answer_type.probabilities

    @cached_property
    def _coverage(self) -> tuple[Array, float]:
        return self.agent.model.answers.coverage(self.message.keywords)

    @cached_property
    def _overall(self) -> dict[str, float]:
        """The features that are the same for every candidate."""
        agent, alone, history = self.agent, self.routing.probabilities, self.history
        position = agent.router.position
        subjects = [position[c] for c in self.candidates if c in agent.destinations and c not in agent.small_talk]
        covered, weight = self._coverage
        current = agent.destinations.get(history.topics[0].destination)
        return {
            "shift": logit(self.shift.probability),
            "leans": wording_odds(agent.conversation.leans, self.message),
            "repeats": wording_odds(agent.conversation.repeats, self.message),
            "vague_alone": logit(float(alone[position[VAGUE]])) if VAGUE in position else logit(0),
            "outside_alone": logit(float(alone[position[OUT_OF_SCOPE]])) if OUT_OF_SCOPE in position else logit(0),
            "small_talk_alone": float(sum(alone[position[label]] for label in agent.small_talk)),
            "best_alone": float(alone[subjects].max(initial=0)),
            "best_nearest": float(self.routing.nearest[subjects].max(initial=0)),
            "current_alone": float(np.log(alone[self._current] + UNLIKELY)),
            "current_nearest": float(self.routing.nearest[self._current]),
            "current_covered": float(covered[self._current] / max(weight, 0.1)),
            "current_outside": history.belief(OUT_OF_SCOPE),
            "current_sure": history.belief(history.topics[0].destination),
            "current_offers": float(self._offers[self._current]),
            "current_answers": float(np.log(len(current.answers))) if current else 0.0,
            "quoting": bool(current and current.source),
            "run": min(history.run, 3),
            "keyword_weight": float(np.log1p(weight)),
            "length": float(np.log1p(len(self.message.tokens))),
            **{name: min(self.shift.features[name], 4) for name in SHIFT_FEATURES},
        }


def wording_odds(model: LinearModel, message: Analysis) -> float:
    """The log-odds that a yes-or-no classifier gives a message."""
    against, in_favour = model.scores(wording_features(message), message.vector).tolist()
    return logit(sigmoid(in_favour - against))


def _top(values: Array, count: int) -> list[int]:
    return list(values.argsort()[: -count - 1 : -1].tolist())
