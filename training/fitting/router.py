"""Fit the router. Kernel ridge regression has a closed form, and so have its leave-one-out scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve, solve_triangular
from scipy.sparse import csr_array, hstack

from engine.arrays import Array, unit
from engine.classifiers.router import SHARPNESS, Router, calibration_features, label_traits, ngram_keys, ngram_weights
from engine.language.words import keywords
from training.fitting.calibration import HeldOut, fit_calibration
from training.fitting.sparse import incidence, one_hot, postings, unit_rows
from training.fitting.word_weights import fit_word_weights

DIMENSIONS = 160
RIDGE = 0.06
MIXES = ([0.72, 0.25, 0.03], [0.84, 0.15, 0.01], [0.58, 0.38, 0.04])  # The first stands unless another is better.
MIX_SEARCH_ROWS = 3000  # Each mix tried is a fit, so larger sets take the first.
MIX_SEARCH_HELD = 50  # Fewer rows cannot tell the mixes apart.
SHARD_ROWS = 9000  # A fit is cubic in its rows. Larger sets are fitted in shards, whose scores are averaged.
HELD_OUT_ROWS = 900
FEWEST_WORDS = 300


class Example(NamedTuple):
    text: str
    label: str
    typical: bool = True  # of what users will send. Only such examples calibrate; a title is not one.
    borrowed: bool = False  # from the common pack


@dataclass(frozen=True)
class _Rows:
    vectors: Array
    ngrams: csr_array
    weighted: csr_array
    classes: Array

    def similarities(self, mix: Sequence[float], rows: Array, columns: Array) -> Array:
        sparse = hstack([np.float32(mix[1] ** 0.5) * self.ngrams, np.float32(mix[2] ** 0.5) * self.weighted], "csr")
        # Features that many rows share fill the product anyway, and a dense product is far quicker.
        common = np.bincount(sparse.indices, minlength=sparse.shape[1]) > len(self.classes) / 30
        dense, rare = (
            np.hstack([np.float32(mix[0] ** 0.5) * self.vectors, sparse[:, common].toarray()]),
            sparse[:, ~common],
        )
        result: Array = (rare[rows] @ rare[columns].T).toarray()
        result += dense[rows] @ dense[columns].T
        return result


def fit_router(examples: Sequence[Example], vectors: Array, mixes: Sequence[list[float]] = MIXES) -> Router:
    """`vectors` has a row for each example."""
    first_use = {(example.label, example.text.lower()): i for i, example in reversed(list(enumerate(examples)))}
    order = [first_use[pair] for pair in sorted(first_use)]
    examples, vectors = [examples[i] for i in order], vectors[order]
    names, starts, classes = np.unique([e.label for e in examples], return_index=True, return_inverse=True)
    labels = names.tolist()

    centre = vectors.mean(axis=0)
    projection = np.ascontiguousarray(np.linalg.eigh((vectors - centre).T @ (vectors - centre))[1][:, -DIMENSIONS:])
    keys, ngrams = incidence([ngram_keys(example.text) for example in examples])
    uses = np.bincount(ngrams.indices, minlength=len(keys) + 1)
    rarity = (1 + np.log((1 + len(examples)) / (1 + uses))).astype(np.float32)
    ngrams.data = ngram_weights(keys, rarity[:-1])[ngrams.indices]
    word_weights, weighted = fit_word_weights([keywords(e.text) for e in examples], classes, FEWEST_WORDS)
    rows = _Rows(unit((vectors - centre) @ projection), unit_rows(ngrams), unit_rows(weighted), classes)

    borrowed, traits = np.array([e.borrowed for e in examples]), label_traits(labels, np.bincount(classes))
    held = _rows_to_hold_out(np.array([example.typical for example in examples]), borrowed, classes)
    fits = []
    for mix in mixes if len(examples) <= MIX_SEARCH_ROWS and (~borrowed[held]).sum() >= MIX_SEARCH_HELD else mixes[:1]:
        coefficients, scores, nearest = _fit_ridge(rows, mix, held, starts)
        held_out = HeldOut(calibration_features(scores, nearest, traits), classes[held], borrowed[held])
        fits.append((*fit_calibration(held_out), mix, coefficients))
    calibration, _, mix, coefficients = min(fits, key=lambda fit: fit[1])
    return Router(
        labels, starts, centre, projection, rows.vectors, postings(keys, rows.ngrams), rarity, word_weights,
        mix, coefficients, traits, calibration,
    )  # fmt: skip


def _rows_to_hold_out(typical: Array, borrowed: Array, classes: Array) -> Array:
    eligible = np.random.default_rng(0).permutation(
        np.flatnonzero(typical & (np.bincount(classes, typical)[classes] > 1))
    )
    return np.sort(
        [*eligible[~borrowed[eligible]][:HELD_OUT_ROWS], *eligible[borrowed[eligible]][: HELD_OUT_ROWS // 4]]
    ).astype(int)


def _fit_ridge(rows: _Rows, mix: list[float], held: Array, starts: Array) -> tuple[Array, Array, Array]:
    """The coefficients, and each held row's scores and nearest examples when it is left out."""
    count, sizes = len(rows.classes), np.bincount(rows.classes)
    targets = one_hot(rows.classes, len(sizes)).toarray()
    # Large classes are held back more, so that they do not swallow small ones.
    ridge = (RIDGE * np.clip(sizes / np.median(sizes), 0.3, 8))[rows.classes]
    shards = -(-count // SHARD_ROWS)
    coefficients = np.zeros_like(targets)
    similarities = rows.similarities(mix, held, np.arange(count))
    scores = np.zeros((len(held), len(sizes)), np.float32)
    for shard in range(shards):
        members = np.arange(shard, count, shards)
        kernel = _kernel(rows.similarities(mix, members, members))
        # A row with no selected word falls short of similarity 1 with itself, which only adds to its ridge.
        kernel[np.diag_indices_from(kernel)] = 1 + ridge[members]
        factor = cho_factor(kernel.T, lower=True, overwrite_a=True, check_finite=False)
        coefficients[members] = cho_solve(factor, targets[members], check_finite=False)
        inside = held % shards == shard
        picks = one_hot(held[inside] // shards, len(members)).toarray().T
        inverse_diagonal = (solve_triangular(factor[0], picks, lower=True, check_finite=False) ** 2).sum(axis=0)
        scores[inside] += targets[held[inside]] - coefficients[held[inside]] / inverse_diagonal[:, None]
        scores[~inside] += _kernel(similarities[~inside][:, members]) @ coefficients[members]
    similarities[np.arange(len(held)), held] = 0
    nearest = np.maximum.reduceat(similarities, starts, axis=1)
    return np.ascontiguousarray(coefficients.T / shards), scores / shards, nearest


def _kernel(similarities: Array) -> Array:
    """Overwrites its argument, which can be most of the memory in use."""
    similarities -= 1
    similarities *= SHARPNESS
    return np.exp(similarities, out=similarities)
