"""Divide labelled data into folds, and predict each row from the other folds."""

import logging
from collections.abc import Callable, Sequence
from itertools import compress
from typing import TypeVar

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.errors import ThreadlineError
from threadline.training.evaluation.labelled import Labelled

log = logging.getLogger("threadline.progress")
Item = TypeVar("Item")
Prediction = TypeVar("Prediction")


def stratified_folds(rows: Sequence[Labelled], count: int, seed: int = 0) -> Array:
    """Each row's fold. A label's texts are dealt round the folds, and copies of a text stay together."""
    labels = {row.text.casefold(): row.label for row in rows}
    texts = list(labels)
    _check_enough(len(texts), "different texts", count)
    dealt = sorted((texts[i] for i in np.random.default_rng(seed).permutation(len(texts))), key=labels.__getitem__)
    folds = {text: place % count for place, text in enumerate(dealt)}
    return np.array([folds[row.text.casefold()] for row in rows])


def dialogue_folds(dialogues: Sequence[int], count: int) -> Array:
    """Each turn's fold, from its dialogue's number. Where dialogues are fewer than folds, they are cut into runs."""
    _check_enough(len(dialogues), "labelled turns", count)
    distinct, numbers = np.unique(dialogues, return_inverse=True)
    return numbers % count if len(distinct) >= count else np.arange(len(numbers)) * count // len(numbers)


def split(items: Sequence[Item], held: Array) -> tuple[list[Item], list[Item]]:
    return list(compress(items, ~held)), list(compress(items, held))


def cross_predict(
    items: Sequence[Item], folds: Array, predict: Callable[[list[Item], list[Item]], Sequence[Prediction]]
) -> list[Prediction]:
    """A prediction for each item, in their order."""
    predictions: dict[int, Prediction] = {}
    for fold in range(folds.max() + 1):
        log.info("Fold %d of %d", fold + 1, folds.max() + 1)
        predictions |= zip(np.flatnonzero(folds == fold).tolist(), predict(*split(items, folds == fold)), strict=True)
    return [predictions[i] for i in range(len(items))]


def _check_enough(found: int, what: str, count: int) -> None:
    if found < count:
        raise ThreadlineError(
            f"{count} folds need at least {count} {what}, and the training file has {found}. "
            "Give fewer --folds, or a --test file."
        )
