"""Fit the answer-type classifier: Naive Bayes on the nine features, and a linear model beside it."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from threadline.engine.classifiers.answer_type import (
    ANSWER_TYPES,
    AnswerTypeClassifier,
    QuestionFeatures,
    dense_features,
    named_features,
    question_features,
)
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.postings import key, keys_of
from threadline.engine.language.analysis import Analysis
from threadline.engine.language.english.words import words
from threadline.engine.language.wordnet import WordNet
from threadline.training.fitting.linear import fit_linear
from threadline.training.fitting.sparse import incidence, one_hot

M_ESTIMATE = 10
COST = 0.5
NAIVE_BAYES_WEIGHT = 0.05


def describe(labels: Sequence[str]) -> dict[str, list[str]]:
    """The nouns that describe each label. Any but the 14 types describes itself, as "city" or "LOC:city" does."""
    return {label: ANSWER_TYPES.get(label) or words(label.rpartition(":")[2]) for label in sorted(set(labels))}


def fit_naive_bayes(questions: Sequence[QuestionFeatures], labels: Sequence[str]) -> LinearModel:
    """With the m-estimate (count + m/k) / (n + m), where k is the feature's number of values."""
    names = [question.names() for question in questions]
    keys, present = incidence([np.unique(keys_of(row)) for row in names])
    classes, indices = np.unique(labels, return_inverse=True)
    sizes = np.bincount(indices)
    value_counts = {key(name): len(values) for values in map(set, zip(*names, strict=True)) for name in values}
    prior = np.array([[M_ESTIMATE / value_counts[k]] for k in keys.tolist()])
    likelihood = ((present.T @ one_hot(indices, len(classes))).toarray() + prior) / (sizes + M_ESTIMATE)
    weights = np.log(likelihood).astype(np.float32)
    return LinearModel(classes.tolist(), keys, weights, np.zeros((0, len(classes))), np.log(sizes / sizes.sum()))


def fit_answer_type(questions: Sequence[Analysis], labels: Sequence[str], wordnet: WordNet) -> AnswerTypeClassifier:
    descriptions = describe(labels)
    thesis = [question_features(question, wordnet, descriptions) for question in questions]
    names = [chain(*named_features(q, t, wordnet).values()) for q, t in zip(questions, thesis, strict=True)]
    linear = fit_linear(names, np.array([dense_features(question) for question in questions]), labels, COST)
    return AnswerTypeClassifier(descriptions, fit_naive_bayes(thesis, labels), linear, NAIVE_BAYES_WEIGHT)
