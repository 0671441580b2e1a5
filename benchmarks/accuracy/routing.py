"""The bot's router on each routing set, and the thesis's comparison of weightings."""

import sys
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.accuracy.data import Data
from threadline.engine.arrays import Array
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.language.analysis import english
from threadline.engine.language.spelling import Speller
from threadline.training.evaluation.labelled import Labelled
from threadline.training.evaluation.protocol import Comparison, compare_by_folds, compare_once
from threadline.training.evaluation.run import predict_routing
from threadline.training.evaluation.scores import RoutingScores, accuracy_by_share_answered, score_routing
from threadline.training.fitting.router import MIXES
from threadline.training.routing import train_routing

FULL_CLINC = "clinc150"
SETS = {  # each with its folder and its training file
    FULL_CLINC: ("clinc150", "train"),
    "library-chat": ("library-chat", "train"),
    "hint3-sofmattress": ("hint3-sofmattress", "train"),
    "hint3-curekart": ("hint3-curekart", "train"),
    "banking77, 10 a class": ("banking77", "train_10"),
    "clinc150, 10 a class": ("clinc150", "train_10"),
    "stackfaq, 1 a class": ("stackfaq", "train"),
}
THESIS_SETS = ("library-chat", "hint3-curekart")
# Which of sentence vector, n-grams and learned weights a variant keeps.
KEPT = {
    "the first mix, with no search": (1, 1, 1),
    "without learned word weights (thesis)": (1, 1, 0),
    "without n-grams": (1, 0, 1),
    "without the sentence vector": (0, 1, 1),
    "the sentence vector alone": (1, 0, 0),
}


class Result(NamedTuple):
    rows: int
    in_scope_rows: int
    scores: RoutingScores
    in_scope_calibration_error: float
    curve: Array
    share_answered: float
    ablation: dict[str, float]


def measure(data: Data, name: str) -> Result:
    train, test = _rows(data, name)
    encoder = english().encoder
    with patch.object(encoder, "encode", cache(encoder.encode)):  # Every variant reads the same messages.
        routed, truths = predict_routing(train, test), [row.label for row in test]
        inside = [i for i, truth in enumerate(truths) if truth != OUT_OF_SCOPE]
        in_scope = score_routing([truths[i] for i in inside], [routed[i] for i in inside])
        ablation = {} if name == FULL_CLINC else _ablation(train, [test[i] for i in inside])
    return Result(
        len(test),
        len(inside),
        score_routing(truths, routed),
        in_scope.calibration_error,
        accuracy_by_share_answered(truths, routed),
        sum(r.predicted != OUT_OF_SCOPE for r in routed) / len(routed),
        {"as the bot runs": in_scope.in_scope_accuracy or 0.0} | ablation,
    )


def _ablation(train: Sequence[Labelled], test: Sequence[Labelled]) -> dict[str, float]:
    figures = {name: _accuracy(train, test, kept) for name, kept in KEPT.items()}
    numbers = {label: str(i) for i, label in enumerate(sorted({row.label for row in (*train, *test)}))}
    numbers[OUT_OF_SCOPE] = OUT_OF_SCOPE
    nameless = ([row._replace(label=numbers[row.label]) for row in rows] for rows in (train, test))
    figures["without the labels' names as titles"] = _accuracy(next(nameless), next(nameless))
    with patch.object(Speller, "mend", lambda _speller, text, _language: text):
        figures["without mending spelling"] = _accuracy(train, test)
    return figures


def _accuracy(train: Sequence[Labelled], test: Sequence[Labelled], kept: Sequence[int] = (1, 1, 1)) -> float:
    shares = [share * keep for share, keep in zip(MIXES[0], kept, strict=True)]
    route = train_routing(train, [[share / sum(shares) for share in shares]])
    return sum(route(row.text).best == row.label for row in test) / len(test)


def measure_weightings(data: Data, name: str) -> Comparison:
    return compare_by_folds(_rows(data, name)[0], processes=1)  # The other jobs have the other cores.


def measure_selection(data: Data, name: str) -> dict[str, Comparison]:
    """What the thesis's choice of words is worth, from the training file to the test file."""
    train, test = _rows(data, name)
    test = [row for row in test if row.label != OUT_OF_SCOPE]
    return {"the top 15%": compare_once(train, test), "all": compare_once(train, test, sys.maxsize)}


def _rows(data: Data, name: str) -> tuple[list[Labelled], list[Labelled]]:
    folder, train = SETS[name]
    return data.rows(f"routing/{folder}/{train}"), data.rows(f"routing/{folder}/test")
