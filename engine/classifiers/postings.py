"""Sparse features without SciPy: names hashed to keys, and an inverted index over them."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array


def key(name: str) -> int:
    return zlib.crc32(name.encode())


def keys_of(names: Iterable[str]) -> Array:
    return np.fromiter(map(zlib.crc32, map(str.encode, names)), np.uint32)


def look_up(known: Array, keys: Array) -> tuple[Array, Array]:
    """Which of `keys` are among the sorted `known` keys, and at which positions."""
    if not len(known):
        return np.zeros(len(keys), bool), np.zeros(0, np.intp)
    positions = np.minimum(known.searchsorted(keys), len(known) - 1)
    found = known[positions] == keys
    return found, positions[found]


@dataclass(frozen=True)
class Postings:
    """Column j of a sparse matrix has `values` at `rows`, both sliced starts[j]:starts[j + 1]."""

    keys: Array
    starts: Array
    rows: Array
    values: Array

    def entries(self, columns: Array) -> tuple[Array, Array]:
        """The positions of all entries of these columns, and for each the index into `columns`."""
        first = self.starts[columns]
        lengths = self.starts[columns + 1] - first
        owners = np.repeat(np.arange(len(columns)), lengths)
        return np.arange(len(owners)) + (first - lengths.cumsum() + lengths)[owners], owners

    def dot(self, columns: Array, weights: Array, size: int) -> Array:
        """Every row's dot product with a sparse vector."""
        entries, owners = self.entries(columns)
        return np.bincount(self.rows[entries], self.values[entries] * weights[owners], size).astype(np.float32)
