"""Topic shift: the BoB thesis's ten features, and more evidence beside them.

A regression reads the features, the wording and the turn's precedents. A random forest reads the features and the
regression's verdict. The probability is the mean of the two.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, softmax, unit
from threadline.engine.classifiers.answer_type import wording_features
from threadline.engine.classifiers.forest import Forest
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.precedents import Precedents
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.english.words import STOP_WORDS, keywords, stem, words
from threadline.engine.language.wordnet import Similarity, WordNet

DECAY = 0.6  # A question counts this much less for each question asked since.
WORDNET_DECAY = 0.8  # the same, in the six context similarities
WINDOW = 3  # earlier questions compared
KEYWORDS_KEPT = 40
POINTING_WORDS = {"that", "this", "those", "these", "one", "ones"}
# Pronouns that can stand for the same thing share a name.
PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "it": "it", "its": "it",
            "they": "they", "them": "they", "their": "they"}  # fmt: skip
VECTOR_SCALE = 1.4  # of the asking and reply vectors, beside the sentence vector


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
    reply_names: float = 0.0
    pronouns: tuple[str, ...] = ()

    @classmethod
    def of(cls, question: Analysis, reply: str, reply_vector: Array) -> "Exchange":
        asked, replied = question.keywords[:KEYWORDS_KEPT], keywords(reply)[:KEYWORDS_KEPT]
        return cls(
            question.nouns, question.verbs, asked, question.vector, replied, reply_vector, "?" in reply,
            share_of_names(reply), pronouns_of(question),
        )  # fmt: skip


def share_of_names(reply: str) -> float:
    capitals = [word[0].isupper() for word in reply.split()]
    return sum(capitals) / max(len(capitals), 1)


def pronouns_of(text: Analysis) -> tuple[str, ...]:
    return tuple(sorted({PRONOUNS[token] for token in text.tokens if token in PRONOUNS}))


def thesis_features(
    turn: Analysis, history: Sequence[Exchange], wordnet: WordNet, decay: float = WORDNET_DECAY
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


def vector_features(turn: Analysis, history: Sequence[Exchange]) -> dict[str, float]:
    last, before = history[0], history[min(1, len(history) - 1)]
    questions, replies = np.array([e.vector for e in history]), np.array([e.reply_vector for e in history])
    fading = DECAY ** np.arange(len(history), dtype=np.float32)
    like_questions, like_replies = (questions @ turn.vector).tolist(), (replies @ turn.vector).tolist()
    return {
        "like_last_question": like_questions[0],
        "like_recent_questions": float((fading * like_questions).max()),
        "like_older_questions": max(like_questions[1:], default=0.0),
        "like_last_reply": like_replies[0],
        "like_reply_not_question": like_replies[0] - like_questions[0],
        "like_older_replies": max(like_replies[1:], default=0.0),
        "like_conversation": float(turn.vector @ unit(fading @ (questions + replies))),
        "last_questions_alike": float(last.vector @ before.vector),
        "last_reply_fits": float(last.vector @ last.reply_vector),
    }


def word_features(turn: Analysis, history: Sequence[Exchange]) -> dict[str, float]:
    """Which of the turn's words were said before, and by whom."""
    last, ours, asked = history[0], set(turn.keywords), _asked(history)
    seen, size = asked.union(last.reply_keywords), max(len(ours), 1)
    names = [stem(name) for name in turn.tagged("NNP")]
    repeated = len(ours.intersection(last.keywords))
    return {
        "words_of_last_question": repeated / size,
        "last_question_repeated": repeated / max(len(last.keywords), 1),
        "words_of_recent_questions": len(ours & asked) / size,
        "words_of_last_reply": len(ours & seen - asked),
        "new_words": len(ours - seen),
        "share_never_said": len(ours.difference(*(e.keywords + e.reply_keywords for e in history))) / size,
        "new_nouns": sum(stem(noun) not in seen for noun in turn.nouns),
        "new_names": sum(name not in seen for name in names),
        "old_names": sum(name in asked for name in names),
    }


def reference_features(turn: Analysis, history: Sequence[Exchange]) -> dict[str, float]:
    """Signs of co-reference. "He" after "he" is the same man; "he" after "it" is someone from the reply."""
    pronouns, earlier = pronouns_of(turn), history[0].pronouns
    same = sum(pronoun in earlier for pronoun in pronouns)
    return {
        "pointing_word": float(bool(pronouns) or not POINTING_WORDS.isdisjoint(turn.tokens)),
        "same_pronouns": same,
        "other_pronouns": len(pronouns) - same,
        "pronouns_before": len(earlier),
        "definite_articles": turn.tokens.count("the"),
        "reply_names": history[0].reply_names,
    }


def course_features(turn: Analysis, history: Sequence[Exchange]) -> dict[str, float]:
    return {
        "length": len(words(turn.text)),
        "reply_length": len(history[0].reply_keywords),
        "reply_asks": float(history[0].reply_asks),
        "earlier_reply_asks": float(any(exchange.reply_asks for exchange in history[1:2])),
        "turns_so_far": min(len(history), WINDOW + 1),
    }


def _asked(history: Sequence[Exchange]) -> set[str]:
    return {word for exchange in history[:WINDOW] for word in exchange.keywords}


def shift_features(turn: Analysis, history: Sequence[Exchange], wordnet: WordNet) -> dict[str, float]:
    features = thesis_features(turn, history, wordnet)
    for further in (vector_features, word_features, reference_features, course_features):
        features |= further(turn, history)
    return features


class ShiftInputs(NamedTuple):
    """What the regression reads."""

    names: list[str]
    vectors: Array
    measured: Array
    context: Array  # the last question and its reply, as one vector


def shift_inputs(turn: Analysis, features: dict[str, float], history: Sequence[Exchange]) -> ShiftInputs:
    asked, replied = _asked(history), history[0].reply_keywords if history else ()
    # The turn's outline: "what about the <replied NN>" means the same whatever the noun is.
    outline = ["^"]
    for token, tag in zip(turn.tokens, turn.tags, strict=True):
        if token in STOP_WORDS:
            outline.append(token)
        elif token[0].isalnum():
            source = "asked" if stem(token) in asked else "replied" if stem(token) in replied else "new"
            outline.append(f"<{source} {tag[:3]}>")
    names = [
        *wording_features(turn),
        *(f"outline {item}" for item in outline),
        *(f"outline {a} {b}" for a, b in pairwise([*outline, "$"])),
        *(f"reply {word}" for word in replied),
        *(f"reply {a} {b}" for a, b in pairwise(("^", *replied, "$"))),
    ]
    question, reply = (history[0].vector, history[0].reply_vector) if history else [np.zeros_like(turn.vector)] * 2
    vectors = np.concatenate([turn.vector, VECTOR_SCALE * turn.asking, VECTOR_SCALE * reply])
    return ShiftInputs(names, vectors, np.arcsinh(np.fromiter(features.values(), np.float32)), unit(question + reply))


class ShiftGuess(NamedTuple):
    probability: float
    features: dict[str, float]


@dataclass(frozen=True)
class ShiftClassifier:
    wording: LinearModel
    precedents: Precedents
    forest: Forest
    threshold: float

    def classify(self, turn: Analysis, features: dict[str, float], history: Sequence[Exchange] = ()) -> ShiftGuess:
        """`features` are `shift_features`, followed by whatever else the classifier was trained with."""
        names, vectors, measured, context = shift_inputs(turn, features, history)
        logits = self.wording.scores(names, np.concatenate([vectors, measured]))
        logits[1] += self.precedents.score(turn.vector, context, measured)
        features = features | {"wording": float(softmax(logits)[1])}
        forest = self.forest.probability(np.fromiter(features.values(), np.float32))
        return ShiftGuess((forest + features["wording"]) / 2, features)
