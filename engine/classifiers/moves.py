"""Tell what kind of move a message makes: a detail, a correction, a question, a request, a refusal and so on."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.english.vocabulary import CALENDAR_WORDS

LONGEST = 6  # tokens, from which all lengths are alike


@dataclass(frozen=True)
class MoveGuess:
    probabilities: dict[str, float]  # by the names of the files in training/lessons/moves

    @property
    def best(self) -> str:
        return max(self.probabilities, key=self.probabilities.__getitem__)

    def of(self, *moves: str) -> float:
        """The probability that it is any of these."""
        return sum(self.probabilities.get(move, 0.0) for move in moves)


@dataclass(frozen=True, eq=False)
class MoveClassifier:
    model: LinearModel

    def classify(self, message: Analysis, pending: bool) -> MoveGuess:
        """`pending` where the bot has asked something and waits for the answer."""
        probabilities = self.model.probabilities(move_features(message, pending), move_vector(message))
        return MoveGuess(dict(zip(self.model.labels, probabilities.tolist(), strict=True)))


def move_vector(message: Analysis) -> Array:
    """What the message is about, and how it asks."""
    return np.concatenate([message.vector, message.asking])


def move_features(message: Analysis, pending: bool) -> list[str]:
    """Words, tags and how each clause opens, with figures and days made alike."""
    tokens = [_general(token, tag) for token, tag in zip(message.tokens, message.tags, strict=True)]
    starts = [0, *(i + 1 for i, tag in enumerate(message.tags[:-1]) if tag in (",", ".", ":", "CC"))]
    openings = [f"opens {' '.join(tokens[i : i + n])}" for i in starts for n in (1, 2, 3)]
    shapes = [f"shape {' '.join(message.tags[i : i + n])}" for i in starts for n in (2, 3)]
    outline = [f"length {min(len(tokens), LONGEST)}", *(f"first {' '.join(tokens[:n])}" for n in (1, 2))]
    return [
        *tokens,
        *map(" ".join, pairwise(["^", *tokens, "$"])),
        *(f"{token} then {tag}" for token, tag in zip(tokens, message.tags[1:], strict=False)),
        *openings,
        *shapes,
        *outline,
        *(f"pending {pending} {feature}" for feature in ("", *outline)),
    ]


def _general(token: str, tag: str) -> str:
    if token in CALENDAR_WORDS:
        return "DAY"
    return "NUMBER" if tag == "CD" and token != "one" else token
