"""Solve a positive definite system by Cholesky's method, in bands of rows.

SciPy's factorisation holds the interpreter's lock, and NumPy's works in double precision. This one is made of matrix
products, so several run side by side, and it never asks for the half of the matrix that symmetry gives.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array

BAND = 128  # rows


@dataclass(frozen=True)
class Solution:
    values: Array  # a column for each column of targets
    inverse_diagonal: Array  # the last entries on the diagonal of the matrix's inverse


def solve(band: Callable[[slice], Array], targets: Array, last: int) -> Solution:
    """`band` gives some rows of the matrix from their diagonal on. `last` is how much of `inverse_diagonal` to give."""
    size = len(targets)
    bands = [slice(first, min(first + BAND, size)) for first in range(0, size, BAND)]
    # The upper factor, and beside it the targets, which are substituted forwards on the way.
    factor = np.empty((size, size + targets.shape[1]), np.float32)
    inverses = []
    for rows in bands:
        rest = np.hstack([band(rows), targets[rows]])
        rest -= factor[: rows.start, rows].T @ factor[: rows.start, rows.start :]
        corner = rest[:, : rows.stop - rows.start].astype(float)
        inverses.append(np.linalg.inv(np.linalg.cholesky(corner)).astype(np.float32))
        np.matmul(inverses[-1], rest, out=factor[rows, rows.start :])

    def substitute_backwards(values: Array) -> Array:
        """`values` are those of the last rows, from the start of a band."""
        skipped = size - len(values)
        for rows, inverse in reversed(list(zip(bands, inverses, strict=True))[skipped // BAND :]):
            first, end = rows.start - skipped, rows.stop - skipped
            values[first:end] = inverse.T @ (values[first:end] - factor[rows, rows.stop : size] @ values[end:])
        return values

    tail = size - (size - last) // BAND * BAND if last else 0
    diagonal = (substitute_backwards(np.eye(tail, dtype=np.float32)) ** 2).sum(axis=1) if last else np.zeros(0)
    return Solution(substitute_backwards(factor[:, size:].copy()), diagonal[tail - last :])
