"""Kernel ridge regression. It has a closed form, and so have its leave-one-out scores.

A fit is cubic in its rows. So a large set is cut into shards of related labels, each fitted on its own rows, on the
other labels' rows that are most like them, and on a sample of the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve, solve_triangular
from scipy.sparse import csr_array, hstack

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.router import Ridge, kernel
from threadline.training.fitting.sparse import one_hot

RIDGE = 0.06
WHOLE_ROWS = 4000  # fitted in one shard
SHARD_ROWS = 3000
OWN_ROWS = 1800  # of a shard, at most
SAMPLED_SHARE = 0.2  # of its other rows


@dataclass(frozen=True)
class Rows:
    vectors: Array
    ngrams: csr_array
    weighted: csr_array
    classes: Array


class Fit(NamedTuple):
    ridge: Ridge
    scores: Array  # of each held row when it is left out
    nearest: Array


class _Similarity:
    def __init__(self, rows: Rows, mix: Sequence[float]) -> None:
        vector, ngram, weighted = np.sqrt(np.array(mix, np.float32))
        sparse = hstack([ngram * rows.ngrams, weighted * rows.weighted], "csr")
        # Features that many rows share fill the product anyway, and a dense product is far quicker.
        common = np.bincount(sparse.indices, minlength=sparse.shape[1]) > len(rows.classes) / 50
        self._dense, self._rare = np.hstack([vector * rows.vectors, sparse[:, common].toarray()]), sparse[:, ~common]

    def between(self, rows: Array, columns: Array) -> Array:
        result: Array = (self._rare[rows] @ self._rare[columns].T).toarray()
        result += self._dense[rows] @ self._dense[columns].T
        return result


def fit_ridge(rows: Rows, mix: Sequence[float], held: Array) -> Fit:
    """Rows are sorted by class."""
    sizes, similarity = np.bincount(rows.classes), _Similarity(rows, mix)
    # Large classes are held back more, so that they do not swallow small ones.
    ridge = (RIDGE * np.clip(sizes / np.median(sizes), 0.3, 8))[rows.classes]
    to_held = similarity.between(held, np.arange(len(rows.classes)))
    scores, blocks, shards = np.zeros((len(held), len(sizes)), np.float32), [], _shards(rows)
    for labels, members in shards:
        matrix = kernel(similarity.between(members, members))
        # A row with no selected word falls short of similarity 1 with itself, which only adds to its ridge.
        matrix[np.diag_indices_from(matrix)] = 1 + ridge[members]
        factor = cho_factor(matrix.T, lower=True, overwrite_a=True, check_finite=False)
        targets = (rows.classes[members, None] == labels).astype(np.float32)
        blocks.append(cho_solve(factor, targets, check_finite=False))
        inside = np.isin(held, members)
        at = members.searchsorted(held[inside])
        picks = one_hot(at, len(members)).toarray().T
        inverse_diagonal = (solve_triangular(factor[0], picks, lower=True, check_finite=False) ** 2).sum(axis=0)
        scores[np.ix_(inside, labels)] = targets[at] - blocks[-1][at] / inverse_diagonal[:, None]
        scores[np.ix_(~inside, labels)] = kernel(to_held[np.ix_(~inside, members)]) @ blocks[-1]
    to_held[np.arange(len(held)), held] = 0
    fitted = Ridge(
        members=np.array([members for _, members in shards]),
        coefficients=np.ascontiguousarray(np.hstack(blocks).T),
        starts=np.cumsum([0, *(len(labels) for labels, _ in shards)]).tolist(),
        order=np.concatenate([labels for labels, _ in shards]).argsort(),
    )
    return Fit(fitted, scores, np.maximum.reduceat(to_held, np.cumsum(sizes) - sizes, axis=1))


def _shards(rows: Rows) -> list[tuple[Array, Array]]:
    """Each shard's labels and sorted rows. All have the same number of rows."""
    count, sizes = len(rows.classes), np.bincount(rows.classes)
    if count <= WHOLE_ROWS:
        return [(np.arange(len(sizes)), np.arange(count))]
    centres, chance = unit(one_hot(rows.classes, len(sizes)).T @ rows.vectors), np.random.default_rng(0)
    shards = []
    for labels in _related(np.arange(len(sizes)), centres, sizes, -(-count // OWN_ROWS)):
        is_own = np.isin(rows.classes, labels)
        own, others = chance.permutation(np.flatnonzero(is_own))[: SHARD_ROWS * 4 // 5], np.flatnonzero(~is_own)
        others = others[(-(rows.vectors[others] @ centres[labels].T).max(axis=1)).argsort(kind="stable")]
        closest = round((SHARD_ROWS - len(own)) * (1 - SAMPLED_SHARE))
        spare = np.setdiff1d(np.flatnonzero(is_own), own)  # for a label that is most of the set
        members = np.concatenate([own, others[:closest], chance.permutation(others[closest:]), spare])[:SHARD_ROWS]
        shards.append((labels, np.sort(members)))
    return shards


def _related(labels: Array, centres: Array, sizes: Array, parts: int) -> list[Array]:
    """Cut the labels into parts of about equal rows, each time across the direction in which they differ most."""
    if parts == 1 or len(labels) == 1:
        return [labels]
    spread = centres[labels] - centres[labels].mean(axis=0)
    labels = labels[(spread @ np.linalg.eigh(spread.T @ spread)[1][:, -1]).argsort()]
    cut = np.abs(sizes[labels].cumsum()[:-1] - sizes[labels].sum() * (parts // 2) / parts).argmin() + 1
    return _related(labels[:cut], centres, sizes, parts // 2) + _related(
        labels[cut:], centres, sizes, parts - parts // 2
    )
