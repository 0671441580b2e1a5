"""Fit the router: describe the examples in three ways, regress, and calibrate."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.router import Router, calibration_features, label_traits, ngram_keys, ngram_weights
from threadline.engine.language.english.words import keywords
from threadline.training.fitting.calibration import HeldOut, fit_calibration
from threadline.training.fitting.ridge import Rows, begin_ridge
from threadline.training.fitting.sparse import incidence, postings, unit_rows
from threadline.training.fitting.word_weights import fit_word_weights

VECTOR_BUDGET = 1_400_000  # Every turn reads all the examples' vectors, so many examples get fewer dimensions,
FEWEST_DIMENSIONS = 160  # though never fewer than these.
MIXES = ([0.78, 0.2, 0.02], [0.87, 0.12, 0.01], [0.64, 0.32, 0.04])  # The first stands unless another is better.
MIX_SEARCH_ROWS = 3000  # Each mix tried is a fit, so larger sets take the first.
MIX_SEARCH_HELD = 50  # Fewer rows cannot tell the mixes apart.
HELD_OUT_ROWS = 900
FEWEST_WORDS = 300


class Example(NamedTuple):
    text: str
    label: str
    typical: bool = True  # of what users will send. Only such examples calibrate; a title is not one.
    borrowed: bool = False  # from the common pack


def begin_router(
    examples: Sequence[Example], vectors: Array, threads: Executor, mixes: Sequence[list[float]] = MIXES
) -> Callable[[], Router]:
    """Start the fit on the threads, and return what finishes it. `vectors` has a row for each example."""
    first_use = {(example.label, example.text.lower()): i for i, example in reversed(list(enumerate(examples)))}
    order = [first_use[pair] for pair in sorted(first_use)]
    examples, vectors = [examples[i] for i in order], vectors[order]
    names, starts, classes = np.unique([e.label for e in examples], return_index=True, return_inverse=True)
    labels = names.tolist()

    projecting = threads.submit(_project, vectors)
    keys, ngrams = incidence([ngram_keys(example.text) for example in examples])
    uses = np.bincount(ngrams.indices, minlength=len(keys) + 1)
    rarity = (1 + np.log((1 + len(examples)) / (1 + uses))).astype(np.float32)
    ngrams.data = ngram_weights(keys, rarity[:-1])[ngrams.indices]
    word_weights, weighted = fit_word_weights([keywords(e.text) for e in examples], classes, FEWEST_WORDS)
    centre, projection, projected = projecting.result()
    rows = Rows(projected, unit_rows(ngrams), unit_rows(weighted), classes)

    borrowed, traits = np.array([e.borrowed for e in examples]), label_traits(labels, np.bincount(classes))
    held = _rows_to_hold_out(np.array([example.typical for example in examples]), borrowed, classes)
    searches = len(examples) <= MIX_SEARCH_ROWS and (~borrowed[held]).sum() >= MIX_SEARCH_HELD
    ridges = [(mix, begin_ridge(rows, mix, held, threads)) for mix in (mixes if searches else mixes[:1])]
    by_column = np.asfortranarray(rows.vectors)  # A product with one vector is twice as quick in this order.
    by_ngram, outside = postings(keys, rows.ngrams), traits[0, classes[held]] > 0

    def finish() -> Router:
        fits = []
        for mix, finish_ridge in ridges:
            ridge, scores, nearest = finish_ridge()
            held_out = HeldOut(calibration_features(scores, nearest, traits), classes[held], borrowed[held], outside)
            fits.append((*fit_calibration(held_out), mix, ridge))
        calibration, _, mix, ridge = min(fits, key=lambda fit: fit[1])
        return Router(
            labels, starts, centre, projection, by_column, by_ngram, rarity, word_weights,
            mix, ridge, traits, calibration,
        )  # fmt: skip

    return finish


def _project(vectors: Array) -> tuple[Array, Array, Array]:
    """The vectors' centre, the directions in which they vary most, and the vectors along those."""
    centre, dimensions = vectors.mean(axis=0), max(VECTOR_BUDGET // len(vectors), FEWEST_DIMENSIONS)
    centred = vectors - centre
    projection = np.ascontiguousarray(np.linalg.eigh(centred.T @ (vectors - centre))[1][:, -dimensions:])
    return centre, projection, unit(centred @ projection)


def _rows_to_hold_out(typical: Array, borrowed: Array, classes: Array) -> Array:
    eligible = np.random.default_rng(0).permutation(
        np.flatnonzero(typical & (np.bincount(classes, typical)[classes] > 1))
    )
    return np.sort(
        [*eligible[~borrowed[eligible]][:HELD_OUT_ROWS], *eligible[borrowed[eligible]][: HELD_OUT_ROWS // 4]]
    ).astype(int)
