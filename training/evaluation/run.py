"""`threadline evaluate`: read, train, predict, score."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from threadline.engine.arrays import Array
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.errors import FileError, ThreadlineError
from threadline.training.evaluation import answer_type, learned_weights, protocol, report, shift
from threadline.training.evaluation.folds import Item, Prediction, cross_predict, dialogue_folds, stratified_folds
from threadline.training.evaluation.labelled import Labelled, read_labelled, read_shift_dialogues
from threadline.training.evaluation.scores import score, score_routing
from threadline.training.routing import Routed, train_routing

FOLDS = 5
MOST_LABELS = {"routing": 2000, "answer-type": 200}
MARKS = "In brackets, the gain over binary weights. >> or << is p <= 0.01, > or < is p <= 0.05, ~ is neither."


class Plan(NamedTuple):
    train: Path
    test: Path | None
    folds: int  # used where there is no test file
    thesis: bool


class Outcome(NamedTuple):
    sections: list[str]
    predictions: list[dict[str, Any]]


def evaluate(
    task: str,
    train: Path,
    test: Path | None = None,
    folds: int | None = None,
    method: str = "default",
    predictions: Path | None = None,
) -> str:
    """The report, which ends with its main figures. Without a test file, the training file is cross-validated."""
    if test and folds is not None:
        raise ThreadlineError("Give either --test or --folds, not both.")
    if folds is not None and folds < 2:
        raise ThreadlineError("--folds must be at least 2.")
    if predictions:
        _check_output(predictions, [train, test or train])
    thesis = method == "thesis"
    plan = Plan(train, test, folds or (protocol.FOLDS if thesis and task == "routing" else FOLDS), thesis)
    outcome = {"routing": _routing, "answer-type": _answer_type, "shift": _shift}[task](plan)
    if predictions:
        _write(predictions, outcome.predictions)
    tested = f"tested on {test}" if test else f"{plan.folds}-fold cross-validation"
    heading = f"{task}, {method} method: trained on {train}, {tested} ({len(outcome.predictions):,} rows)"
    return "\n\n".join([heading, *outcome.sections])


def predict_routing(train: Sequence[Labelled], test: Sequence[Labelled]) -> list[Routed]:
    route = train_routing(train)
    return [route(row.text) for row in test]


def _routing(plan: Plan) -> Outcome:
    train, test = _read_rows(plan, "routing")
    if all(row.label == OUT_OF_SCOPE for row in train):
        raise FileError(plan.train, f"has no label but '{OUT_OF_SCOPE}'. Add examples of what should be answered.")
    predict = learned_weights.predict_thesis if plan.thesis else predict_routing
    routed = _predict(train, test, predict, partial(stratified_folds, train, plan.folds))
    truths = [row.label for row in test or train]
    scores = score(truths, [r.predicted for r in routed] if OUT_OF_SCOPE in truths else [r.best for r in routed])
    routing = score_routing(truths, routed)
    sections = [*_unseen(train, test), *report.details(scores), report.calibration(routing)]
    sections.append(report.summary(scores, routing))
    if plan.thesis:
        sections = ["MaxEnt with learned tf-idf weights, in one run:", *sections, *_comparison(train, test, plan.folds)]
    return Outcome(sections, [r._asdict() for r in routed])


def _comparison(train: list[Labelled], test: list[Labelled] | None, folds: int) -> list[str]:
    if test:
        note = "In brackets, the gain over binary weights. For significance tests, give --folds in place of --test."
        return [report.weightings(protocol.compare_once(train, test)), note]
    return [report.weightings(protocol.compare_by_folds(train, folds)), f"Means of {protocol.REPEATS} repeats. {MARKS}"]


def _answer_type(plan: Plan) -> Outcome:
    train, test = _read_rows(plan, "answer-type")
    predict = answer_type.predict_thesis if plan.thesis else answer_type.predict_default
    analyse = partial(answer_type.analyse_questions, thesis=plan.thesis)
    questions = analyse(train), analyse(test) if test else None
    predicted = _predict(*questions, predict, partial(stratified_folds, train, plan.folds))
    sections = _sections([row.label for row in test or train], predicted)
    return Outcome([*_unseen(train, test), *sections], [{"predicted": label} for label in predicted])


def _shift(plan: Plan) -> Outcome:
    seen, unseen = read_shift_dialogues(plan.train), read_shift_dialogues(plan.test) if plan.test else None
    train, test = shift.labelled_turns(seen, plan.thesis), shift.labelled_turns(unseen, plan.thesis) if unseen else None
    predict = shift.predict_thesis if plan.thesis else shift.predict_default
    predicted = _predict(train, test, predict, partial(dialogue_folds, [turn.dialogue for turn in train], plan.folds))
    truths = [turn.example.shift for turn in test or train]
    return Outcome(_sections(shift.names(truths), shift.names(predicted)), [{"predicted": p} for p in predicted])


def _predict(
    train: list[Item],
    test: list[Item] | None,
    predict: Callable[[list[Item], list[Item]], Sequence[Prediction]],
    deal_folds: Callable[[], Array],
) -> Sequence[Prediction]:
    return predict(train, test) if test else cross_predict(train, deal_folds(), predict)


def _sections(truths: Sequence[str], predicted: Sequence[str]) -> list[str]:
    scores = score(truths, predicted)
    return [*report.details(scores), report.summary(scores)]


def _read_rows(plan: Plan, task: str) -> tuple[list[Labelled], list[Labelled] | None]:
    train = read_labelled(plan.train)
    labels = {row.label for row in train}
    if len(labels) > MOST_LABELS[task]:
        problem = f"has {len(labels):,} different labels, and {task} takes {MOST_LABELS[task]:,}."
        raise FileError(plan.train, f"{problem} Check that the label column is the right one.")
    return train, read_labelled(plan.test, labels) if plan.test else None


def _unseen(train: list[Labelled], test: list[Labelled] | None) -> list[str]:
    labels = sorted({row.label for row in test or ()} - {row.label for row in train} - {OUT_OF_SCOPE})
    shown = ", ".join(labels[:10]) + (f" and {len(labels) - 10} more" if len(labels) > 10 else "")
    return [f"Test labels with no training example, whose rows all count as wrong: {shown}"] if labels else []


def _check_output(path: Path, inputs: list[Path]) -> None:
    """Before the training, which can take minutes."""
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise FileError(path, "is being evaluated. Give --predictions another file.")
    if path.is_dir() or not path.parent.is_dir():
        raise FileError(path, "cannot be written. Name a file in a folder that exists.")


def _write(path: Path, rows: list[dict[str, Any]]) -> None:
    try:
        path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}.") from error
