"""Abghari's learned feature weights: a support vector regression for each word predicts its weight."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.postings import Postings, keys_of, look_up

GAMMA = 0.2  # of the RBF kernel, over queries as sets of words


@dataclass(frozen=True)
class WordWeights:
    """A word's regression is fitted on the examples that contain it, so its support vectors are its postings."""

    examples: Postings  # each example's learned weights, scaled to unit length
    coefficients: Array  # dual coefficients, aligned with the postings
    intercepts: Array
    sizes: Array  # how many selected words each example has

    def weigh(self, keywords: Sequence[str]) -> tuple[dict[str, float], Array]:
        """The weight of each selected word in this query, and the words' columns."""
        found, columns = look_up(self.examples.keys, keys_of(keywords))
        entries, owners = self.examples.entries(columns)
        rows = self.examples.rows[entries]
        distances = len(columns) + self.sizes[rows] - 2 * np.bincount(rows)[rows]
        pull = np.bincount(owners, self.coefficients[entries] * np.exp(-GAMMA * distances), len(columns))
        weights = np.maximum(pull + self.intercepts[columns], 0)
        selected = [word for word, kept in zip(keywords, found, strict=True) if kept]
        return dict(zip(selected, weights.tolist(), strict=True)), columns

    def compare(self, keywords: Sequence[str]) -> tuple[dict[str, float], Array]:
        """The query's weights, and its cosine with every example under them."""
        weights, columns = self.weigh(keywords)
        values = np.fromiter(weights.values(), np.float32)
        return weights, self.examples.dot(columns, values / max(float(np.linalg.norm(values)), 1e-9), len(self.sizes))
