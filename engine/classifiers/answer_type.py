"""The expected answer type: the BoB thesis's nine features, and more evidence beside them."""

from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, softmax
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.encoder import WH_WORDS
from threadline.engine.language.english.words import WORD, stem
from threadline.engine.language.wordnet import SENSES_COMPARED, WordNet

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

COPULAS = {"am", "is", "are", "was", "were", "'s"}
AUXILIARIES = COPULAS | {"do", "does", "did", "have", "has", "had"}
# In "what kind of tree", the answer is a tree.
CLASSIFYING_NOUNS = {"name", "type", "kind", "sort", "genre", "group", "part", "example", "one", "species", "breed",
                     "brand", "form", "variety", "list"}  # fmt: skip
COMMANDS = {"name", "list", "give", "tell"}
BARE_QUESTION = 5  # words at most, as in "what is a hold"
NONE = "none"
SENTENCE_SCALE, ASKING_SCALE = 1.7, 2.4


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
    position = _head_noun(question, start)
    noun = NONE if position is None else question.tokens[position]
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


def _head_noun(question: Analysis, start: int) -> int | None:
    """Where the first noun chunk ends, looking past "kind of" and, after a verb, past a possessor."""
    tokens, tags = (*question.tokens, ""), (*question.tags, "")
    nouns = [tag.startswith("NN") and token[0].isalpha() for token, tag in zip(tokens, tags, strict=True)]
    ends = [i for i in range(start, len(question.tokens)) if nouns[i] and not nouns[i + 1] and tokens[i + 1] != "-"]
    for i in ends:
        classifies = tokens[i + 1] == "of" and not CLASSIFYING_NOUNS.isdisjoint((tokens[i], tokens[i][:-1]))
        possesses = tags[i + 1] == "POS" and tags[start].startswith("VB")
        if not classifies and not possesses:
            return i
    return ends[0] if ends else next((i for i, noun in enumerate(nouns) if noun), None)


def _head_word(question: Analysis, wh_word: str, start: int, noun: str) -> str:
    """Huang's rules: no head word for when, where and why, and a placeholder for a few fixed forms."""
    rest = _without_punctuation(question.tokens[start:])
    if wh_word in ("when", "where", "why") or not rest:
        return NONE
    if wh_word == "how":
        return rest[0]
    copula = rest[0] in COPULAS
    if wh_word == "what":
        if copula and len([token for token in rest[1:] if token not in ("a", "an", "the")]) <= 2:
            return "<definition>"
        if rest[-1] in ("mean", "do", "for", "of"):
            return f"<{rest[-2] if rest[-1] in ('for', 'of') and rest[1:] else ''} {rest[-1]}>"
        if rest[0] in ("cause", "causes", "caused"):
            return "<cause>"
    if wh_word == "who" and copula and all(tag in ("NNP", ".") for tag in question.tags[start + 1 :]):
        return "<description>"
    return noun


def _without_punctuation(tokens: tuple[str, ...]) -> list[str]:
    return [token for token in tokens if token[0].isalnum() or token == "'s"]


def _nearest_type(noun: str, wordnet: WordNet, descriptions: dict[str, list[str]]) -> str:
    if noun == NONE:
        return NONE
    return wordnet.nearest(noun, tuple((label, tuple(nouns)) for label, nouns in descriptions.items())) or NONE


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


def named_features(question: Analysis, thesis: QuestionFeatures, wordnet: WordNet) -> dict[str, list[str]]:
    """What the linear model reads beside the vectors, by kind."""
    wh_word, start = _wh_word(question)
    position, spoken = _head_noun(question, start), _without_punctuation(question.tokens)
    padded = ("^", *("$" if token in ("?", ".") else token for token in question.tokens), "$")
    before, noun, after = (NONE,) * 3 if position is None else padded[position : position + 3]
    form = _form(question, wh_word, start)
    bare = after == "$" and len(spoken) <= BARE_QUESTION and "POS" not in question.tags
    # The noun names the answer's class in "what city is it" and "what is the city of ...", not in "what is a city".
    role = "asked for" if form == "noun" or (form == "be" and not bare) else form
    senses = wordnet.senses(f"{before}_{noun}", "n") or wordnet.senses(noun, "n") if noun != NONE else ()
    verb = next(iter(question.verbs), NONE)
    shapes = sorted({_shape(word) for word in WORD.findall(question.text)[1:]})
    return {
        "thesis": thesis.names(),
        "wording": [*wording_features(question), *(f"stem {stem(token)}" for token in spoken)],
        "form": [
            f"{wh_word} {thesis.head_word}",
            f"{wh_word} {thesis.first_verb}",
            f"{wh_word} {thesis.first_tag} {thesis.second_tag}",
            f"role {role}",
            f"head {stem(noun)}",
            f"head {role} {stem(noun)}",
            f"before {role} {before}",
            f"after {form} {after}",
            f"after {noun} {after}",
            f"verb {form} {stem(verb)}",
            f"end {wh_word} {spoken[-1:]}",
            f"end {spoken[-2:]}",
            *(f"shape {shape}" for shape in shapes),
            f"shapes {role} {shapes} {min(len(spoken), BARE_QUESTION + 1)}",
            f"known {role} {bool(senses)} {question.tags[position] if position is not None else NONE}",
        ],
        "hypernyms": [
            *(f"{role} {above}" for sense in senses[:SENSES_COMPARED] for above in wordnet.ancestors(sense)),
            *(f"{form} {above}" for sense in wordnet.senses(verb, "v")[:1] for above in wordnet.ancestors(sense)),
        ],
    }


def _form(question: Analysis, wh_word: str, start: int) -> str:
    """What follows "what", "which" or a command such as "name". Any other question has its wh-word."""
    commands = wh_word == NONE and not COMMANDS.isdisjoint(question.tokens[:1])
    if start >= len(question.tokens) or not (commands or wh_word in ("what", "which")):
        return wh_word
    token, tag = question.tokens[start], question.tags[start]
    if token in COPULAS:
        return "be"
    if token in ("do", "does", "did") or tag == "MD":
        return "do"
    return "verb" if tag in ("VBZ", "VBD", "VBP") and not commands else "noun"


def _shape(word: str) -> str:
    if word[0].isdigit():
        return "0"
    return "AA" if word[1:].isupper() else "Aa" if word[0].isupper() else "a"


def dense_features(question: Analysis) -> Array:
    return np.concatenate([SENTENCE_SCALE * question.vector, ASKING_SCALE * question.asking])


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
        names = chain.from_iterable(named_features(question, thesis, wordnet).values())
        scores = self.linear.scores(names, dense_features(question))
        return TypeGuess(softmax(scores + self.naive_bayes_weight * bayes), thesis, self.labels[bayes.argmax()])
