"""The two topic-shift classifiers on each shift set, and what each part of them is worth."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from benchmarks.accuracy.data import Data
from threadline.engine.classifiers.shift import (
    course_features,
    reference_features,
    thesis_features,
    vector_features,
    word_features,
)
from threadline.engine.language.analysis import english
from threadline.training.evaluation.scores import score
from threadline.training.evaluation.shift import Turn, labelled_turns, names, predict_default, predict_thesis
from threadline.training.fitting.shift import ShiftExample

SETS = ("topiocqa", "multidoc2dial", "trec")
ABLATION_TURNS = 4000  # of a training file, since a fit is cubic in them
GROUPS = {
    "likeness of sentence vectors": vector_features,
    "words said before": word_features,
    "co-reference": reference_features,
    "lengths and questions of the bot's": course_features,
}
THESIS_GROUPS = {
    "the four flags": ["pronoun", "proper_noun", "noun", "verb"],
    "path": ["path_noun", "path_verb"],
    "Wu-Palmer": ["wup_noun", "wup_verb"],
    "Lin": ["lin_noun", "lin_verb"],
    "the nouns' similarities": ["path_noun", "wup_noun", "lin_noun"],
    "the verbs' similarities": ["path_verb", "wup_verb", "lin_verb"],
}

Change = Callable[[ShiftExample], ShiftExample]
Predict = Callable[[Sequence[Turn], Sequence[Turn]], list[bool]]


class Result(NamedTuple):
    rows: int
    default: float
    thesis: float
    ablation: dict[str, float]
    thesis_ablation: dict[str, float]


def measure(data: Data, name: str) -> Result:
    dialogues = [data.dialogues(f"shift/{name}/{part}") for part in ("train", "test")]
    train, test = map(labelled_turns, dialogues)
    some, example = train[:ABLATION_TURNS], next(example for _, example in train if example.history)
    ten = thesis_features(example.turn, example.history, english().wordnet).keys()
    others = example.features.keys() - ten

    ablation = {"whole": _macro_f1(some, test), "without the ten features (thesis)": _macro_f1(some, test, _drop(ten))}
    for title, group in GROUPS.items():
        ablation[f"without {title}"] = _macro_f1(some, test, _drop(group(example.turn, example.history)))
    ablation["without the asking vector"] = _macro_f1(some, test, _without_asking)
    ablation["without precedents"] = _macro_f1(some, test, predict=partial(predict_default, kernel_weights=(0, 0)))
    unanswered = [[d.model_copy(update={"turns": d.user_turns}) for d in part] for part in dialogues]
    mute_train, mute_test = map(labelled_turns, unanswered)
    ablation["without the bot's replies"] = _macro_f1(mute_train[:ABLATION_TURNS], mute_test)

    thesis = partial(_macro_f1, train, test, predict=predict_thesis)
    thesis_ablation = {"all ten": thesis(_drop(others))}
    thesis_ablation |= {f"without {t}": thesis(_drop({*others, *group})) for t, group in THESIS_GROUPS.items()}
    thesis_ablation["without decay"] = thesis(_without_decay)
    default = ablation["whole"] if len(some) == len(train) else _macro_f1(train, test)
    return Result(len(test), default, thesis_ablation["all ten"], ablation, thesis_ablation)


def _macro_f1(
    train: Sequence[Turn], test: Sequence[Turn], change: Change | None = None, predict: Predict = predict_default
) -> float:
    if change:
        train, test = ([turn._replace(example=change(turn.example)) for turn in turns] for turns in (train, test))
    return score(names([example.shift for _, example in test]), names(predict(train, test))).macro_f1


def _drop(features: Collection[str]) -> Change:
    return lambda e: e._replace(features={name: value for name, value in e.features.items() if name not in features})


def _without_asking(example: ShiftExample) -> ShiftExample:
    return example._replace(turn=replace(example.turn, asking=0 * example.turn.asking))


def _without_decay(example: ShiftExample) -> ShiftExample:
    return example._replace(features=thesis_features(example.turn, example.history, english().wordnet, decay=1))
