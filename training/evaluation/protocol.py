"""Abghari's comparison of word weightings: repeated cross-validation and Student's t-test."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import ttest_rel
from sklearn.utils.parallel import Parallel, delayed

from threadline.engine.arrays import Array
from threadline.training.evaluation.folds import split, stratified_folds
from threadline.training.evaluation.labelled import Labelled
from threadline.training.evaluation.learned_weights import BINARY, CLASSIFIERS, WEIGHTINGS, tune, weigh
from threadline.training.evaluation.scores import score

log = logging.getLogger("threadline.progress")

FOLDS = 4
REPEATS = 10
MEASURES = ("macro-F1", "macro precision", "macro recall", "accuracy")
PARALLEL_FROM = 200  # rows; for fewer, starting processes takes longer than the work


@dataclass(frozen=True)
class Comparison:
    """For each weighting and classifier, a table of repeats by `MEASURES`."""

    figures: dict[tuple[str, str], Array]

    def mean(self, weighting: str, classifier: str) -> Array:
        return self.figures[weighting, classifier].mean(axis=0)

    def gain(self, weighting: str, classifier: str) -> Array:
        return self.mean(weighting, classifier) - self.mean(BINARY, classifier)

    def marks(self, weighting: str, classifier: str) -> list[str]:
        """For each measure, whether the gain over binary weights is significant."""
        return list(map(significance, self.figures[weighting, classifier].T, self.figures[BINARY, classifier].T))


def significance(ours: Array, baseline: Array) -> str:
    """The thesis's marks: >> or << where p <= 0.01, > or < where p <= 0.05, and else ~. One run gets none."""
    gains = ours - baseline
    if len(gains) == 1:
        return ""
    p = ttest_rel(ours, baseline).pvalue if np.ptp(gains) > 1e-9 else float(abs(gains[0]) < 1e-9)
    return (">" if gains.mean() > 0 else "<") * (int(p <= 0.01) + int(p <= 0.05)) or "~"


def compare_once(train: Sequence[Labelled], test: Sequence[Labelled], fewest_words: int = 1) -> Comparison:
    truths, figures = [row.label for row in test], {}
    for weighting, scheme in WEIGHTINGS.items():
        data = weigh(train, test, scheme, fewest_words)
        for name, classifier in tune(train, scheme, list(CLASSIFIERS), fewest_words).items():
            runs = [score(truths, data.names(scores)) for scores in classifier(data)]
            measures = [(s.macro_f1, s.macro_precision, s.macro_recall, s.accuracy) for s in runs]
            figures[weighting, name] = np.mean(measures, axis=0, keepdims=True)
    return Comparison(figures)


def compare_by_folds(rows: Sequence[Labelled], folds: int = FOLDS, processes: int = -1) -> Comparison:
    """Each repeat deals the folds anew, and its figures are the means over them."""
    dealings = [stratified_folds(rows, folds, seed) for seed in range(REPEATS)]
    jobs = (delayed(compare_once)(*split(rows, dealt == fold)) for dealt in dealings for fold in range(folds))
    runs = []
    for run in Parallel(processes if len(rows) >= PARALLEL_FROM else 1, return_as="generator")(jobs):
        runs.append(run.figures)
        if len(runs) % folds == 0:
            log.info("Repeat %d of %d", len(runs) // folds, REPEATS)
    return Comparison({key: np.reshape([run[key] for run in runs], (REPEATS, folds, -1)).mean(1) for key in runs[0]})
