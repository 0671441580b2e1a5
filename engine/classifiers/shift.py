"""Topic shift: the BoB thesis's ten features, and more evidence beside them, in a random forest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array
from engine.classifiers.answer_type import wording_features
from engine.classifiers.forest import Forest
from engine.classifiers.linear import LinearModel
from engine.language.analysis import Analysis
from engine.language.wordnet import Similarity, WordNet
from engine.language.words import keywords, stem, words

DECAY = 0.6  # A question counts this much less for each question asked since.
WINDOW = 3  # earlier questions compared
KEYWORDS_KEPT = 40
POINTING_WORDS = {"it", "its", "they", "them", "their", "he", "him", "his", "she", "her", "that", "this", "those",
                  "these", "one", "ones"}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Exchange:
    """What the classifier needs of an earlier question and the reply to it."""

    nouns: tuple[str, ...]
    verbs: tuple[str, ...]
    keywords: tuple[str, ...]
    vector: Array
    reply_keywords: tuple[str, ...]
    reply_vector: Array
    reply_asks: bool

    @classmethod
    def of(cls, question: Analysis, reply: str, reply_vector: Array) -> "Exchange":
        asked, replied = question.keywords[:KEYWORDS_KEPT], keywords(reply)[:KEYWORDS_KEPT]
        return cls(question.nouns, question.verbs, asked, question.vector, replied, reply_vector, "?" in reply)


def thesis_features(
    turn: Analysis, history: Sequence[Exchange], wordnet: WordNet, decay: float = DECAY
) -> dict[str, float]:
    """Four flags and six context similarities. `history` has the latest exchange first."""
    features = {
        name: float(bool(turn.tagged(tag)))
        for name, tag in (("pronoun", "PRP"), ("proper_noun", "NNP"), ("noun", "NN"), ("verb", "VB"))
    }
    for name, pos, ours in (("noun", "n", turn.nouns), ("verb", "v", turn.verbs)):
        earlier = [exchange.nouns if pos == "n" else exchange.verbs for exchange in history[:WINDOW]]
        similarities = [_sentence_similarity(ours, theirs, pos, wordnet) for theirs in earlier]
        for i, measure in enumerate(Similarity._fields):
            features[f"{measure}_{name}"] = max((decay**age * s[i] for age, s in enumerate(similarities)), default=0.0)
    return features


def _sentence_similarity(ours: Sequence[str], theirs: Sequence[str], pos: str, wordnet: WordNet) -> list[float]:
    """For each measure, the mean over our words of the best match among theirs."""
    if not ours or not theirs:
        return [0.0] * len(Similarity._fields)
    best = [map(max, zip(*(wordnet.similarity(a, b, pos) for b in theirs), strict=True)) for a in ours]
    return [sum(values) / len(ours) for values in zip(*best, strict=True)]


def further_features(turn: Analysis, history: Sequence[Exchange]) -> dict[str, float]:
    last, before = history[0], history[min(1, len(history) - 1)]
    asked = {word for exchange in history[:WINDOW] for word in exchange.keywords}
    seen = asked.union(last.reply_keywords)
    cosines = [float(turn.vector @ exchange.vector) for exchange in history]
    reply_cosine = float(turn.vector @ last.reply_vector)
    size = max(len(turn.keywords), 1)
    return {
        "like_last_question": cosines[0],
        "like_recent_questions": max(DECAY**age * cosine for age, cosine in enumerate(cosines)),
        "like_older_questions": max(cosines[1:], default=0.0),
        "like_last_reply": reply_cosine,
        "like_reply_not_question": reply_cosine - cosines[0],
        "like_earlier_reply": float(turn.vector @ before.reply_vector),
        "last_questions_alike": float(last.vector @ before.vector),
        "words_of_last_question": sum(word in last.keywords for word in turn.keywords) / size,
        "words_of_recent_questions": sum(word in asked for word in turn.keywords) / size,
        "words_of_last_reply": sum(word in last.reply_keywords and word not in asked for word in turn.keywords),
        "new_words": sum(word not in seen for word in turn.keywords),
        "new_nouns": sum(stem(noun) not in seen for noun in turn.nouns),
        "new_names": sum(stem(name) not in seen for name in turn.tagged("NNP")),
        "pointing_word": float(not POINTING_WORDS.isdisjoint(turn.tokens)),
        "length": len(words(turn.text)),
        "reply_length": len(last.reply_keywords),
        "reply_asks": float(last.reply_asks),
        "turns_so_far": min(len(history), WINDOW + 1),
    }


def shift_features(turn: Analysis, history: Sequence[Exchange], wordnet: WordNet) -> dict[str, float]:
    return thesis_features(turn, history, wordnet) | further_features(turn, history)


def shift_wording(turn: Analysis, features: dict[str, float]) -> tuple[list[str], Array]:
    """The inputs of the linear model, whose verdict is one more feature of the forest."""
    measured = np.fromiter(features.values(), np.float32)
    return wording_features(turn), np.concatenate([turn.vector, np.arcsinh(measured)])


class ShiftGuess(NamedTuple):
    probability: float
    features: dict[str, float]


@dataclass(frozen=True)
class ShiftClassifier:
    wording: LinearModel
    forest: Forest
    threshold: float

    def classify(self, turn: Analysis, features: dict[str, float]) -> ShiftGuess:
        """`features` are `shift_features`, followed by whatever else the classifier was trained with."""
        features = features | {"wording": float(self.wording.probabilities(*shift_wording(turn, features))[-1])}
        return ShiftGuess(self.forest.probability(np.fromiter(features.values(), np.float32)), features)
