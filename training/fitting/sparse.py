"""Rows of hashed features as SciPy matrices, and those matrices as postings."""

from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np
from scipy.sparse import csr_array

from threadline.engine.arrays import Array
from threadline.engine.classifiers.postings import Postings, keys_of


def incidence(rows: Sequence[Array]) -> tuple[Array, csr_array]:
    """The sorted keys of all rows, and a 0/1 matrix with a column for each. No row repeats a key."""
    keys, columns = np.unique(np.concatenate(rows), return_inverse=True)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    entries = (np.ones(len(columns), np.float32), columns.astype(np.int32), starts)
    return keys, csr_array(entries, shape=(len(rows), len(keys)))


def named_incidence(rows: Sequence[Collection[str]]) -> tuple[Array, csr_array]:
    """As `incidence`, for rows of names, which may repeat."""
    return keyed_incidence(keys_of(chain.from_iterable(rows)), list(map(len, rows)))


def keyed_incidence(keys: Array, lengths: Sequence[int]) -> tuple[Array, csr_array]:
    """As `incidence`, for rows of these lengths that lie end to end, and may repeat a key."""
    distinct, columns = np.unique(keys, return_inverse=True)
    entries = (np.ones(len(columns), np.float32), columns.astype(np.int32), np.cumsum([0, *lengths], dtype=np.int32))
    matrix = csr_array(entries, shape=(len(lengths), len(distinct)))
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return distinct, matrix


def one_hot(classes: Array, count: int) -> csr_array:
    rows = np.arange(len(classes))
    return csr_array((np.ones(len(rows), np.float32), (rows, classes)), shape=(len(rows), count))


def unit_rows(matrix: csr_array) -> csr_array:
    """Keeps every entry, also the zeros, so that arrays aligned with the entries stay aligned."""
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    lengths = np.sqrt(np.bincount(rows, matrix.data**2, matrix.shape[0]))
    values = (matrix.data / np.maximum(lengths[rows], 1e-9)).astype(np.float32)
    return csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def postings(keys: Array, matrix: csr_array) -> Postings:
    columns = matrix.tocsc()
    return Postings(keys, columns.indptr, columns.indices, columns.data)
