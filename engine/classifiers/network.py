"""A small neural network over named features: one hidden layer beside a linear term."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.arrays import Array

Features = Mapping[str, Array | float]  # A number stands for every row.


def as_rows(features: Features, names: list[str]) -> Array:
    values = [features[name] for name in names]
    rows = np.empty((np.size(values[0]), len(names)), np.float32)
    rows[:] = [0 if isinstance(value, np.ndarray) else value for value in values]
    for column, value in enumerate(values):
        if isinstance(value, np.ndarray):
            rows[:, column] = value
    return rows


@dataclass(frozen=True)
class Network:
    names: list[str]  # The first feature has a value for each row.
    hidden_weights: Array
    hidden_bias: Array
    output_weights: Array
    linear_weights: Array
    bias: float

    def scores(self, features: Features) -> Array:
        rows = as_rows(features, self.names)
        hidden = np.maximum(rows @ self.hidden_weights + self.hidden_bias, 0)
        return hidden @ self.output_weights + rows @ self.linear_weights + self.bias
