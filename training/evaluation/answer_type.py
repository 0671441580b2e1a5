"""Predict answer types: as the bot does, and with the BoB thesis's Naive Bayes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from threadline.engine.classifiers.answer_type import question_features
from threadline.engine.language.analysis import Analysis, english
from threadline.training.evaluation.labelled import Labelled
from threadline.training.fitting.answer_type import describe, fit_answer_type, fit_naive_bayes
from threadline.training.vectors import analyse_all

# The nouns in the thesis's Table 4, which describes Li and Roth's classes. A class that is missing here,
# such as LOC:city, is described by the last part of its name.
LI_AND_ROTH = {
    "ABBR": "abbreviation", "ABBR:abb": "abbreviation", "ABBR:exp": "expression",
    "DESC": "description concept", "DESC:def": "definition", "DESC:desc": "description",
    "ENTY": "entity", "ENTY:body": "organ", "ENTY:cremat": "invention book", "ENTY:dismed": "disease medicine",
    "ENTY:instru": "musical_instrument", "ENTY:lang": "language", "ENTY:other": "entity",
    "ENTY:substance": "element substance", "ENTY:symbol": "symbol sign", "ENTY:techmeth": "technique method",
    "ENTY:termeq": "term", "ENTY:veh": "vehicle",
    "HUM": "human_being", "HUM:desc": "description", "HUM:gr": "group organization", "HUM:ind": "individual",
    "LOC": "location", "LOC:mount": "mountain", "LOC:other": "location",
    "NUM": "value", "NUM:code": "postcode code", "NUM:count": "number", "NUM:dist": "linear_measure",
    "NUM:money": "price", "NUM:ord": "rank", "NUM:other": "number", "NUM:perc": "fraction", "NUM:period": "time",
    "NUM:temp": "temperature", "NUM:volsize": "size area volume",
}  # fmt: skip


class Question(NamedTuple):
    analysis: Analysis
    label: str


def analyse_questions(rows: Sequence[Labelled], thesis: bool = False) -> list[Question]:
    """The thesis's features need no sentence vectors."""
    texts, language = [row.text for row in rows], english()
    analyses = [language.analyse(text, np.zeros((2, 0))) for text in texts] if thesis else analyse_all(texts, language)
    return list(map(Question, analyses, (row.label for row in rows)))


def predict_default(train: Sequence[Question], test: Sequence[Question]) -> list[str]:
    wordnet = english().wordnet
    classifier = fit_answer_type([q.analysis for q in train], [q.label for q in train], wordnet)
    return [classifier.labels[classifier.classify(q.analysis, wordnet).probabilities.argmax()] for q in test]


def predict_thesis(train: Sequence[Question], test: Sequence[Question], without: Sequence[str] = ()) -> list[str]:
    """`without` names features to blank, for an ablation."""
    labels = [q.label for q in train]
    descriptions = {label: LI_AND_ROTH.get(label, "").split() or nouns for label, nouns in describe(labels).items()}
    seen, unseen = (
        [
            question_features(q.analysis, english().wordnet, descriptions)._replace(**dict.fromkeys(without, ""))
            for q in questions
        ]
        for questions in (train, test)
    )
    model = fit_naive_bayes(seen, labels)
    return [model.labels[model.scores(features.names(), np.zeros(0)).argmax()] for features in unseen]
