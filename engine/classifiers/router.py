"""Route one text by itself.

A text is compared with every example in three ways: by sentence vector, by n-grams and by learned
word weights. Kernel ridge regression turns the mixed similarity into a score for each destination,
and a calibration turns the scores into probabilities.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, softmax, unit
from threadline.engine.classifiers.postings import Postings, key, look_up
from threadline.engine.classifiers.word_weights import WordWeights
from threadline.engine.language.english.words import keywords, stem, words

OUT_OF_SCOPE = "oos"
VAGUE = "vague"  # names no subject: "how much?"
SHARPNESS = 2.0  # of the kernel
LETTERS = 4  # in a character n-gram
LETTER_WEIGHT = 0.5  # A word has several character n-grams, which together should count as it does.


@lru_cache(16384)
def _word_keys(word: str) -> tuple[int, ...]:
    padded = f" {word} "
    letters = (key(padded[i : i + LETTERS]) | 1 for i in range(len(padded) - LETTERS + 1))
    return (key(stem(word)) & ~1, *letters)


def ngram_keys(text: str) -> Array:
    """Hashes of the stems, pairs of stems and character n-grams. Those of the last kind are odd."""
    found = words(text)
    keys = {key(f"{stem(a)} {stem(b)}") & ~1 for a, b in pairwise(found)}.union(*map(_word_keys, found))
    return np.sort(np.fromiter(keys, np.uint32))


def ngram_weights(keys: Array, rarity: Array) -> Array:
    return np.where(keys & 1, LETTER_WEIGHT * rarity, rarity).astype(np.float32)


def label_traits(labels: list[str], sizes: Array) -> Array:
    """Whether each label is the out-of-scope one, and its bulk: a label with many examples scores high too easily."""
    return np.array([[label == OUT_OF_SCOPE for label in labels], np.log(sizes / np.median(sizes)) / 3], np.float32)


def calibration_features(scores: Array, nearest: Array, traits: Array) -> Array:
    """For each label, the terms whose weighted sum is its logit. Takes one text or a batch."""
    outside, bulk = traits
    best_score = np.where(outside, -1, scores).max(axis=-1, keepdims=True)
    best_cosine = np.where(outside, -1, nearest).max(axis=-1, keepdims=True)
    root = np.sqrt(np.maximum(scores, 0) + 0.01)
    terms = (
        scores,
        nearest,
        root,
        bulk,
        bulk * root,
        bulk * nearest,
        outside,
        outside * best_score,
        outside * best_cosine,
    )
    features = np.empty((*scores.shape, len(terms)), np.float32)
    for i, term in enumerate(terms):
        features[..., i] = term
    return features


def kernel(similarities: Array) -> Array:
    """Overwrites its argument, which in training can be most of the memory in use."""
    similarities -= 1
    similarities *= SHARPNESS
    return np.exp(similarities, out=similarities)


@dataclass(frozen=True)
class Ridge:
    """The regression, in shards: each scores some of the labels from some of the examples."""

    members: Array  # shards by their examples
    coefficients: Array  # labels, shard after shard, by their shard's examples
    starts: list[int]  # of each shard's labels, and the end
    order: Array  # that puts the labels back in the router's order

    def scores(self, similarities: Array) -> Array:
        shards = zip(pairwise(self.starts), kernel(similarities[self.members]), strict=True)
        return np.concatenate([self.coefficients[first:end] @ near for (first, end), near in shards])[self.order]


class Routing(NamedTuple):
    """Arrays are in the order of the router's labels."""

    probabilities: Array
    scores: Array
    nearest: Array  # similarity of the destination's closest example
    word_weights: dict[str, float]


class WordMatch(NamedTuple):
    """The comparisons with each example that need no sentence vector."""

    by_ngrams: Array
    word_weights: dict[str, float]
    by_weights: Array


@dataclass(frozen=True)
class Router:
    labels: list[str]
    starts: Array  # Examples are sorted by label; this is where each label's begin.
    centre: Array
    projection: Array
    vectors: Array  # of the examples, projected
    ngrams: Postings
    rarity: Array  # of each n-gram, then that of an unseen one
    word_weights: WordWeights
    mix: list[float]  # shares of sentence vector, n-grams and learned weights
    ridge: Ridge
    traits: Array
    calibration: Array

    @cached_property
    def position(self) -> dict[str, int]:
        return {label: i for i, label in enumerate(self.labels)}

    def match_words(self, text: str) -> WordMatch:
        return WordMatch(self._compare_ngrams(text), *self.word_weights.compare(keywords(text)))

    def route(self, text: str, vector: Array, match: WordMatch | None = None) -> Routing:
        by_ngrams, weights, by_weights = match or self.match_words(text)
        similarities = self.mix[0] * self._compare_vector(vector) + self.mix[1] * by_ngrams + self.mix[2] * by_weights
        nearest = np.maximum.reduceat(similarities, self.starts)
        scores = self.ridge.scores(similarities)
        logits = calibration_features(scores, nearest, self.traits) @ self.calibration
        return Routing(softmax(logits), scores, nearest, weights)

    def _compare_vector(self, vector: Array) -> Array:
        return self.vectors @ unit((vector - self.centre) @ self.projection)

    def _compare_ngrams(self, text: str) -> Array:
        keys = ngram_keys(text)
        found, columns = look_up(self.ngrams.keys, keys)
        rarity = np.full(len(keys), self.rarity[-1])
        rarity[found] = self.rarity[columns]
        return self.ngrams.dot(columns, unit(ngram_weights(keys, rarity))[found], len(self.vectors))
