"""Kernel ridge regression. It has a closed form, and so have its leave-one-out scores.

A fit is cubic in its rows. So a large set is cut into shards of related labels, each fitted on its own rows, on the
other labels' rows that are most like them, and on a sample of the rest.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.router import Ridge, kernel
from threadline.training.fitting.cholesky import solve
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

    def to_all(self, rows: Array) -> Array:
        result: Array = (self._rare[rows] @ self._rare.T).toarray()
        result += self._dense[rows] @ self._dense.T
        return result

    def among(self, rows: Array) -> Callable[[slice], Array]:
        """What gives the similarities of a band of these rows, to themselves and to the rows after them."""
        dense, rare = self._dense[rows], self._rare[rows]
        shared = rare @ rare.T

        def band(some: slice) -> Array:
            result: Array = dense[some] @ dense[some.start :].T
            result += shared[some].toarray()[:, some.start :]
            return result

        return band


class _Shard(NamedTuple):
    coefficients: Array  # members by labels
    left_out: Array  # the scores of the members that are held


def begin_ridge(rows: Rows, mix: Sequence[float], held: Array, threads: Executor) -> Callable[[], Fit]:
    """Start the fit on the threads, and return what waits for it. Rows are sorted by class, and `held` is sorted."""
    sizes, similarity, shards = np.bincount(rows.classes), _Similarity(rows, mix), _shards(rows)
    # Large classes are held back more, so that they do not swallow small ones.
    ridge = (RIDGE * np.clip(sizes / np.median(sizes), 0.3, 8))[rows.classes]
    comparing = threads.submit(similarity.to_all, held)
    fitting = [
        threads.submit(_fit_shard, similarity, members, rows.classes[members, None] == labels, ridge, held)
        for labels, members in shards
    ]

    def finish() -> Fit:
        scores, to_held = np.zeros((len(held), len(sizes)), np.float32), comparing.result()
        for (labels, members), shard in zip(shards, fitting, strict=True):
            inside = np.isin(held, members)
            near = kernel(to_held[~inside].take(members, axis=1))
            scores[np.ix_(inside, labels)] = shard.result().left_out
            scores[np.ix_(~inside, labels)] = near @ shard.result().coefficients
        to_held[np.arange(len(held)), held] = 0
        fitted = Ridge(
            members=np.array([members for _, members in shards]),
            coefficients=np.ascontiguousarray(np.hstack([shard.result().coefficients for shard in fitting]).T),
            starts=np.cumsum([0, *(len(labels) for labels, _ in shards)]).tolist(),
            order=np.concatenate([labels for labels, _ in shards]).argsort(),
        )
        return Fit(fitted, scores, np.maximum.reduceat(to_held, np.cumsum(sizes) - sizes, axis=1))

    return finish


def _fit_shard(similarity: _Similarity, members: Array, targets: Array, ridge: Array, held: Array) -> _Shard:
    # A left-out score needs the inverse's diagonal, which costs least for the last rows.
    is_held = np.isin(members, held)
    order = is_held.argsort(kind="stable")
    similarities, diagonal = similarity.among(members[order]), 1 + ridge[members[order]]

    def band(some: slice) -> Array:
        values = kernel(similarities(some))
        # A row with no selected word falls short of similarity 1 with itself, which only adds to its ridge.
        np.fill_diagonal(values, diagonal[some])
        return values

    solution = solve(band, targets[order].astype(np.float32), int(is_held.sum()))
    coefficients = solution.values[order.argsort()]
    return _Shard(coefficients, targets[is_held] - coefficients[is_held] / solution.inverse_diagonal[:, None])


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
