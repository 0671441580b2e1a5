"""The two answer-type classifiers on Li and Roth's questions, and what each part of them is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from benchmarks.accuracy.data import Data
from threadline.engine.classifiers.answer_type import (
    QuestionFeatures,
    dense_features,
    named_features,
    question_features,
)
from threadline.engine.language.analysis import english
from threadline.training.evaluation.answer_type import Question, analyse_questions, predict_default, predict_thesis
from threadline.training.evaluation.scores import Scores, score
from threadline.training.fitting.answer_type import COST, describe
from threadline.training.fitting.linear import fit_linear

SETS = ("trec-coarse", "trec-fine")
NAMED = {
    "the nine features (thesis)": "thesis",
    "word and tag n-grams": "wording",
    "the question's form": "form",
    "hypernyms": "hypernyms",
}
VECTORS = {"the sentence vector": "vector", "the asking vector": "asking"}


class Result(NamedTuple):
    rows: int
    default: Scores
    thesis: Scores
    ablation: dict[str, float]
    thesis_ablation: dict[str, float]


def measure(data: Data, name: str) -> Result:
    train, test = (analyse_questions(data.rows(f"answer-type/{name}/{part}")) for part in ("train", "test"))
    truths = [question.label for question in test]
    default, thesis = (score(truths, predict(train, test)) for predict in (predict_default, predict_thesis))
    ablation = {variant: score(truths, predicted).accuracy for variant, predicted in _linear_variants(train, test)}
    thesis_ablation = {
        f"without {field.replace('_', ' ')}": score(truths, predict_thesis(train, test, [field])).accuracy
        for field in QuestionFeatures._fields
    }
    return Result(
        len(test),
        default,
        thesis,
        {"as the bot runs": default.accuracy} | ablation,
        {"all nine": thesis.accuracy} | thesis_ablation,
    )


def _linear_variants(train: Sequence[Question], test: Sequence[Question]) -> Iterator[tuple[str, list[str]]]:
    """The predictions of the linear model alone, whole and with one kind of evidence removed."""
    wordnet, labels = english().wordnet, [question.label for question in train]
    analyses, descriptions = [question.analysis for question in (*train, *test)], describe(labels)
    kinds = [named_features(a, question_features(a, wordnet, descriptions), wordnet) for a in analyses]
    removals = {f"and without {title}": removed for title, removed in (NAMED | VECTORS).items()}
    for variant, removed in ({"without Naive Bayes (thesis)": ""} | removals).items():
        names = [list(chain(*(found for kind, found in row.items() if kind != removed))) for row in kinds]
        dense = np.array([
            dense_features(replace(a, vector=a.vector * (removed != "vector"), asking=a.asking * (removed != "asking")))
            for a in analyses
        ])  # fmt: skip
        model = fit_linear(names[: len(train)], dense[: len(train)], labels, COST)
        yield variant, [model.labels[model.scores(names[i], dense[i]).argmax()] for i in range(len(train), len(names))]
