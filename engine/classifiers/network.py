"""A small neural network over named features: one hidden layer beside a linear term."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from threadline.engine.arrays import Array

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


def read_networks(path: Path) -> dict[str, Network]:
    def network(fields: dict[str, Any]) -> Network:
        arrays: dict[str, Any] = {k: np.array(v, np.float32) for k, v in fields.items() if k not in ("names", "bias")}
        return Network(names=fields["names"], bias=fields["bias"], **arrays)

    return {name: network(fields) for name, fields in json.loads(path.read_bytes()).items()}


def write_networks(networks: Mapping[str, Network], path: Path) -> None:
    plain = {
        name: {k: v if k == "names" else np.round(np.float64(v), 4).tolist() for k, v in vars(network).items()}
        for name, network in networks.items()
    }
    path.write_text(json.dumps(plain, separators=(",", ":")) + "\n")
