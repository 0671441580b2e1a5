"""Weigh the listed answers and "none of these": a first look, and a reading where in doubt."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, logit, sigmoid, softmax
from threadline.engine.classifiers.network import Features
from threadline.engine.conversation.agent import ReplyWeights
from threadline.engine.conversation.rank.shortlist import Shortlist


class Thrift(NamedTuple):
    settled_from: float  # for the best answer, or for "none", after which nothing is read
    share: float  # of the best answer's chance, that another needs to be read


# On held-out lessons, reading more than this gains nothing. The reader adds twelve points of right answers where an
# answer has one question, and two where it has several.
WITH_ONE_QUESTION, WITH_SEVERAL = Thrift(0.85, 0.15), Thrift(0.75, 0.25)
SEVERAL_FROM = 1.2  # the listed answers' mean of log(1 + questions)
MOST_READ, MOST_READ_IN_A_MESSAGE = 4, 8
READ_FROM = 0.02
KEPT = (
    "examples",
    "passages",
    "siblings",
    "interactive",
    "example",
    "routed_within",
    "nearest",
    "just_given",
    "leans",
    "has_topic",
    "length",
)
CONFIDING = ("examples", "just_given", "interactive", "leans", "has_topic")


def chances_of(scores: Array) -> Array:
    """The probability of each answer. What is left of 1 belongs to "none", whose score is 0."""
    return softmax(np.concatenate([scores, np.zeros(1)]))[:-1]


def worth_reading(first: Features, chances: Array) -> list[int]:
    """The rows that the reader is to judge, best first."""
    thrift = WITH_SEVERAL if np.mean(first["examples"]) > SEVERAL_FROM else WITH_ONE_QUESTION
    if max(chances.max(), 1 - chances.sum()) >= thrift.settled_from:
        return []
    order = (-chances).argsort()[:MOST_READ].tolist()
    return [row for row in order if chances[row] >= max(READ_FROM, thrift.share * chances.max())]


def reading_features(first: Features, scores: Array, readings: dict[int, float]) -> Features:
    """`scores` are those of the first look, and `readings` the reader's log-odds by row."""
    read, values = np.zeros(len(scores)), np.zeros(len(scores))
    read[list(readings)], values[list(readings)] = 1, list(readings.values())
    best, chances = max(readings.values()), chances_of(scores)
    return {
        "first": scores,
        "first_log": np.log(chances + 1e-4),
        "first_none": logit(1 - float(chances.sum())),
        "read": read,
        "reading": values,
        "reading_behind": read * (values - best),
        "best_reading": best,
        **{name: first[name] for name in KEPT},
    }


@dataclass(frozen=True, eq=False)
class Weighing:
    shortlist: Shortlist
    weights: ReplyWeights
    reads: bool = True

    @cached_property
    def first_look(self) -> Array:
        return self.weights.first_look.scores(self.shortlist.features)

    @cached_property
    def readings(self) -> dict[int, float]:
        shortlist = self.shortlist
        rows = worth_reading(shortlist.features, chances_of(self.first_look)) if self.reads else []
        rows = rows[: max(MOST_READ_IN_A_MESSAGE // shortlist.evidence.part.among, 1)]
        judged = shortlist.agent.read_replies(shortlist.match.query.asked, list(map(shortlist.offered, rows)))
        return dict(zip(rows, judged, strict=True))

    @cached_property
    def chances(self) -> Array:
        if not self.readings:
            return chances_of(self.first_look)
        features = reading_features(self.shortlist.features, self.first_look, self.readings)
        return chances_of(self.weights.second_look.scores(features))

    def again(self, weights: ReplyWeights) -> "Weighing":
        """Under other weights for the later steps, with nothing read twice."""
        again = Weighing(self.shortlist, weights)
        vars(again).update(first_look=self.first_look, readings=self.readings)
        return again

    def confidence_features(self, rows: list[int], share_quoted: float) -> Features:
        """For a reply made of these rows' answers. Answers that say the same share their chance, and so look unsure."""
        entries = self.shortlist.agent.model.replies.entries[self.shortlist.numbers]
        first, others = self.shortlist.features, self.chances.copy()
        others[rows] = 0
        alike = np.maximum(entries @ entries[rows[0]], 0)
        return {
            "chance": np.array([logit(float(self.chances[rows].sum()))]),
            "none": logit(1 - float(self.chances.sum())),
            "rival": float(others.max()),
            "alike": float(others @ alike**4),
            "read": rows[0] in self.readings,
            "reading": self.readings.get(rows[0], 0.0),
            "joined": len(rows) > 1,
            "quoted": share_quoted,
            **{name: float(np.broadcast_to(first[name], len(others))[rows[0]]) for name in CONFIDING},
        }

    def confidence(self, rows: list[int], share_quoted: float) -> float:
        """The calibrated probability that this reply answers the message."""
        network = self.weights.confidence
        return sigmoid(float(network.scores(self.confidence_features(rows, share_quoted))[0]))
