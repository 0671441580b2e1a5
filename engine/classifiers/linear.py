"""A linear classifier over named features and a dense vector. Naive Bayes takes this form too."""

from collections.abc import Iterable
from dataclasses import dataclass

from threadline.engine.arrays import Array, softmax
from threadline.engine.classifiers.postings import keys_of, look_up


@dataclass(frozen=True)
class LinearModel:
    labels: list[str]
    keys: Array  # sorted hashes of the feature names
    named_weights: Array  # a row for each key
    dense_weights: Array
    bias: Array

    def scores(self, names: Iterable[str], dense: Array) -> Array:
        _, rows = look_up(self.keys, keys_of(set(names)))
        rows.sort()  # A set's order differs between processes, and a float sum with it.
        return self.named_weights[rows].sum(axis=0) + dense @ self.dense_weights + self.bias

    def probabilities(self, names: Iterable[str], dense: Array) -> Array:
        return softmax(self.scores(names, dense))
