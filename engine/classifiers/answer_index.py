"""Compare a text with the answers of a destination: with the questions that they answer, and with what they say."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.postings import Postings, keys_of, look_up
from threadline.engine.language.english.words import stem, words

KINDS = EXAMPLE, FOLLOW_UP, TEXT, PASSAGE = range(4)  # what a row holds
CENTRING = 0.8  # how much of a destination's subject is taken out, to leave what is asked about it


def stem_keys(destination: int, text: str) -> Array:
    """Each destination has its own keys, since a word that tells its answers apart may be common elsewhere."""
    return keys_of(dict.fromkeys(f"{destination} {stem(word)}" for word in words(text)))


def offer_features(text: str) -> list[str]:
    """What tells the kind of answer that a text gives: "$0.10", "28 days", "on the ground floor"."""
    tokens = re.findall(r"\w+|[$£€%@]", re.sub(r"\d+(?:[.,:]\d+)*", "0", text.lower()))
    return [*tokens, *map(" ".join, pairwise(["^", *tokens]))]


class Comparison(NamedTuple):
    """A text against the rows of one destination."""

    rows: slice
    meaning: Array
    aspect: Array  # meaning, with the destination's subject taken out of both sides
    wording: Array


@dataclass(frozen=True)
class AnswerIndex:
    """Rows are sorted by destination, in the router's order, then by kind and then by answer."""

    starts: list[list[int]]  # for each destination, where each kind begins and the last one ends
    kinds: Array
    answers: Array  # the row's answer, by its position in the destination
    vectors: Array
    subjects: Array  # each destination's mean vector
    on_subject: Array  # each row's dot product with its destination's subject
    stems: Postings  # of the rows, numbered within their destination
    rarity: Array  # of each stem, among its destination's rows
    vocabularies: Postings  # for each keyword, the destinations that use it
    offers: Array  # for each row, how likely it is to give each answer type

    @cached_property
    def directions(self) -> Array:
        """The subjects, at unit length."""
        return unit(self.subjects)

    @cached_property
    def offered(self) -> Array:
        """For each destination, how likely it is to give each answer type."""
        return np.array([self.offers[self.rows_of(i)].max(axis=0, initial=0) for i in range(len(self.subjects))])

    def rows_of(self, destination: int) -> slice:
        return slice(self.starts[destination][0], self.starts[destination][-1])

    def compare(self, destination: int, text: str, vector: Array) -> Comparison:
        rows, subject = self.rows_of(destination), CENTRING * self.subjects[destination]
        meaning, count = self.vectors[rows] @ vector, rows.stop - rows.start
        # The cosines of row - subject with vector - subject, from dot products alone.
        theirs, ours, bulk = CENTRING * self.on_subject[rows], float(vector @ subject), float(subject @ subject)
        lengths = np.sqrt((1 - 2 * theirs + bulk) * (float(vector @ vector) - 2 * ours + bulk))
        keys = stem_keys(destination, text)
        found, columns = look_up(self.stems.keys, keys)
        weights = np.full(len(keys), np.log(2 + count))
        weights[found] = self.rarity[columns]
        wording = self.stems.dot(columns, unit(weights)[found], count)[:count]
        return Comparison(rows, meaning, (meaning - theirs - ours + bulk) / lengths, wording)

    def closest(self, destination: int, vector: Array) -> tuple[float, float]:
        """The cosine of the closest follow-up, and of the closest answer or passage; 0 where there is none."""
        _, follow_ups, texts, _, end = self.starts[destination]
        cosines = (self.vectors[follow_ups:end] @ vector).tolist()
        return max(cosines[: texts - follow_ups], default=0.0), max(cosines[texts - follow_ups :], default=0.0)

    def coverage(self, keywords: tuple[str, ...]) -> tuple[Array, float]:
        """For each destination, the weight of the keywords that it uses; and the weight of them all."""
        found, columns = look_up(self.vocabularies.keys, keys_of(keywords))
        count, starts = len(self.subjects), self.vocabularies.starts
        weights = 1 - np.log(starts[columns + 1] - starts[columns]) / np.log(count + 1)
        return self.vocabularies.dot(columns, weights, count), float(weights.sum() + (~found).sum())

    def text_vectors(self, destination: int) -> Array:
        """A row for each answer."""
        return self.vectors[self.starts[destination][TEXT] : self.starts[destination][TEXT + 1]]
