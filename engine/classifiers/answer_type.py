"""The expected answer type: the BoB thesis's nine features, and more evidence beside them."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, softmax
from engine.classifiers.linear import LinearModel
from engine.language.analysis import Analysis
from engine.language.wordnet import SENSES_COMPARED, WordNet

# Each type with the nouns that describe it, for the WordNet feature.
ANSWER_TYPES = {
    "YESNO": ["confirmation"],
    "INSTRUCTION": ["instruction", "procedure", "help"],
    "CHAT": ["chat", "greeting"],
    "PERSON": ["person"],
    "REASON": ["reason", "cause"],
    "DEFINITION": ["definition", "meaning"],
    "LOCATION": ["location", "place"],
    "ENTITY": ["artifact", "thing"],
    "DATE": ["date", "day", "time"],
    "MONEY": ["price", "money", "fee"],
    "DISTANCE": ["distance", "length"],
    "PERIOD": ["duration", "period"],
    "NUMERIC": ["number", "count"],
    "QUALITY": ["quality"],
}

WH_WORDS = {"what", "which", "when", "where", "who", "why", "how", "whom"}
AUXILIARIES = {"am", "is", "are", "was", "were", "do", "does", "did", "have", "has", "had"}
CLASSIFYING_NOUNS = {"name", "names", "type", "types", "kind", "kinds", "sort", "genre", "group", "part"}
NONE = "none"


class QuestionFeatures(NamedTuple):
    wh_word: str
    first_word: str
    second_word: str
    first_tag: str
    second_tag: str
    first_noun: str
    first_verb: str
    head_word: str
    nearest_type: str

    def names(self) -> list[str]:
        return [f"{field}={value}" for field, value in zip(self._fields, self, strict=True)]


def question_features(question: Analysis, wordnet: WordNet, descriptions: dict[str, list[str]]) -> QuestionFeatures:
    wh_word, start = _wh_word(question)
    following = (*question.tokens[start : start + 2], NONE, NONE)
    tags = (*question.tags[start : start + 2], NONE, NONE)
    noun = _head_noun(question, start)
    head = _head_word(question, wh_word, start, noun)
    return QuestionFeatures(
        wh_word,
        following[0],
        following[1],
        tags[0],
        tags[1],
        first_noun=next(iter(question.nouns), NONE),
        first_verb=next(iter(question.verbs or question.tagged("VB")), NONE),
        head_word=head,
        nearest_type=_nearest_type(noun if head == noun else NONE, wordnet, descriptions),
    )


def _wh_word(question: Analysis) -> tuple[str, int]:
    """The wh-word, and the position after it."""
    if question.tokens and (question.tokens[0] in AUXILIARIES or question.tags[0] == "MD"):
        return "yesno", 1
    return next(((token, i + 1) for i, token in enumerate(question.tokens) if token in WH_WORDS), (NONE, 0))


def _head_noun(question: Analysis, start: int) -> str:
    """The last noun of the first noun chunk, looking past "kind of" and, after a verb, past a possessor."""
    tokens, tags = question.tokens, (*question.tags, "")
    for i in range(start, len(tokens)):
        if not tags[i].startswith("NN") or tags[i + 1].startswith("NN") or tags[i + 1] == "HYPH":
            continue
        classifies = tokens[i] in CLASSIFYING_NOUNS and tokens[i + 1 : i + 2] == ("of",)
        possesses = tags[i + 1] == "POS" and tags[start].startswith("VB")
        if not classifies and not possesses:
            return tokens[i]
    return next(iter(question.nouns), NONE)


def _head_word(question: Analysis, wh_word: str, start: int, noun: str) -> str:
    """Huang's rules: no head word for when, where and why, and a placeholder for a few fixed forms."""
    rest = [token for token in question.tokens[start:] if token[0].isalnum() or token == "'s"]
    if wh_word in ("when", "where", "why") or not rest:
        return NONE
    if wh_word == "how":
        return rest[0]
    copula = rest[0] in ("is", "are", "was", "'s")
    if wh_word == "what":
        if copula and len([token for token in rest[1:] if token not in ("a", "an", "the")]) <= 2:  # noqa: PLR2004
            return "<definition>"
        if rest[-1] in ("mean", "do", "for", "of"):
            return f"<{rest[-2] if rest[-1] in ('for', 'of') and rest[1:] else ''} {rest[-1]}>"
        if rest[0] in ("cause", "causes", "caused"):
            return "<cause>"
    if wh_word == "who" and copula and all(tag in ("NNP", ".") for tag in question.tags[start + 1 :]):
        return "<description>"
    return noun


def _nearest_type(noun: str, wordnet: WordNet, descriptions: dict[str, list[str]]) -> str:
    return NONE if noun == NONE else wordnet.nearest(noun, tuple((k, tuple(v)) for k, v in descriptions.items())) or NONE


def wording_features(text: Analysis) -> list[str]:
    """Word and tag n-grams, with the opening and the end marked."""
    tokens = ["^", *(token for token in text.tokens if token != "?"), "$"]
    return [
        *tokens,
        *map(" ".join, pairwise(tokens)),
        " ".join(tokens[:3]),
        "tags " + " ".join(text.tags[:3]),
        *(f"tags {a} {b}" for a, b in pairwise(("^", *text.tags[:5]))),
        f"length {len(text.tokens).bit_length()}",
    ]


def further_features(question: Analysis, thesis: QuestionFeatures, wordnet: WordNet) -> list[str]:
    senses = wordnet.senses(thesis.head_word, "n")[:SENSES_COMPARED]
    return [
        *wording_features(question),
        f"{thesis.wh_word} {thesis.head_word}",
        f"{thesis.wh_word} {thesis.first_verb}",
        f"{thesis.wh_word} {thesis.first_tag} {thesis.second_tag}",
        *(f"{thesis.wh_word} hypernym {hypernym}" for sense in senses for hypernym in wordnet.ancestors(sense)),
    ]


class TypeGuess(NamedTuple):
    probabilities: Array  # in the order of the classifier's labels
    features: QuestionFeatures
    naive_bayes: str  # what the thesis's classifier alone says


@dataclass(frozen=True)
class AnswerTypeClassifier:
    descriptions: dict[str, list[str]]
    naive_bayes: LinearModel
    linear: LinearModel
    naive_bayes_weight: float

    @property
    def labels(self) -> list[str]:
        return self.linear.labels

    def classify(self, question: Analysis, wordnet: WordNet) -> TypeGuess:
        thesis = question_features(question, wordnet, self.descriptions)
        bayes = self.naive_bayes.scores(thesis.names(), np.zeros(0))
        scores = self.linear.scores([*thesis.names(), *further_features(question, thesis, wordnet)], question.vector)
        return TypeGuess(softmax(scores + self.naive_bayes_weight * bayes), thesis, self.labels[bayes.argmax()])
