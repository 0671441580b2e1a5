import csv
import json
import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from threadline.engine.errors import ThreadlineError
from threadline.training.evaluation import protocol
from threadline.training.evaluation.run import evaluate

ROUTING = {
    "printing": ["can I print here", "the printer is jammed", "print my essay", "colour printing price"],
    "parking": ["where do I park", "is parking free", "park my car overnight", "parking permit"],
    "wifi": ["wifi password"],
}
TYPES = {
    "PERSON": ["who runs the shop", "who wrote this", "who signed the form", "who built the hall"],
    "DATE": ["when do you open", "when do I pay", "when does term end", "when does it start"],
    "REASON": ["why is it shut"],
}
SUBJECTS = ["printer", "car park", "password", "dictionary", "lecture", "cafe", "locker", "telescope"]
METHODS = ["default", "thesis"]


def rows(path, texts):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *((t, label) for label, own in texts.items() for t in own)])
    return path


def dialogues(path, subjects, flip=False):
    turns = []
    for subject in subjects:
        turns += [
            {"role": "user", "text": f"Where is the {subject}?", "shift": not flip},
            {"role": "bot", "text": f"The {subject} is upstairs."},
            {"role": "user", "text": "Is it free?", "shift": flip},
            {"role": "user", "text": "Who looks after it?"},
        ]
    path.write_text(json.dumps({"turns": turns}))
    return path


def run(folder, task, train, test=None, **options):
    report = evaluate(task, train, test, predictions=folder / "out.jsonl", **options)
    return report, [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]


def figure(report, name):
    return re.search(rf"^\| {re.escape(name)} +\| (.*?) +\|$", report, re.MULTILINE)[1]


def test_routing_with_messages_out_of_scope(tmp_path):
    test = {"parking": ["where can I leave my car"], "wifi": ["what is the wifi password"], "oos": ["boil an egg"]}
    report, found = run(tmp_path, "routing", rows(tmp_path / "a.csv", ROUTING), rows(tmp_path / "b.csv", test))
    assert [row["predicted"] for row in found] == ["parking", "wifi", "oos"]
    assert found[2]["best"] in ROUTING
    assert 0 <= found[2]["confidence"] < found[1]["confidence"] <= 1
    assert figure(report, "in-scope accuracy") == figure(report, "out-of-scope recall") == "100.0%"


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("task", "train", "text", "right", "wrong"),
    [
        ("routing", ROUTING, "park a van", "parking", "printing"),
        ("answer-type", TYPES, "who paid the bill", "PERSON", "DATE"),
    ],
)
def test_a_test_file_with_one_label_which_changes_the_score_alone(tmp_path, method, task, train, text, right, wrong):
    train = rows(tmp_path / "a.csv", train)
    (good, found), (bad, same) = (
        run(tmp_path, task, train, rows(tmp_path / "b.csv", {label: [text]}), method=method) for label in (right, wrong)
    )
    assert found == same
    assert (figure(good, "accuracy"), figure(bad, "accuracy")) == ("100.0%", "0.0%")
    assert re.search(rf"Commonest confusions.*\| {wrong} +\| {right} +\| 1 ", bad, re.DOTALL)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("task", ["routing", "answer-type"])
def test_one_training_row_and_a_test_label_that_training_lacks(tmp_path, task, method):
    train, test = (
        rows(tmp_path / "a.csv", {"wifi": ["wifi password"]}),
        rows(tmp_path / "b.csv", {"x": ["wifi password"]}),
    )
    report, found = run(tmp_path, task, train, test, method=method)
    assert found[0]["predicted"] == "wifi"
    assert "no training example, whose rows all count as wrong: x" in report


@pytest.mark.parametrize("method", METHODS)
def test_cross_validation_predicts_every_row_from_the_others(tmp_path, method):
    report, found = run(tmp_path, "answer-type", rows(tmp_path / "a.csv", TYPES), folds=3, method=method)
    labels = [label for label, texts in TYPES.items() for _ in texts]
    right = [row["predicted"] == label for row, label in zip(found, labels, strict=True)]
    assert sum(right) >= 6
    assert not right[-1]  # The only example of its class is never in its own training.
    assert figure(report, "accuracy") == f"{sum(right) / 9:.1%}"


def test_the_thesis_compares_twelve_routers_with_significance(tmp_path, monkeypatch):
    monkeypatch.setattr(protocol, "REPEATS", 2)
    report, found = run(tmp_path, "routing", rows(tmp_path / "a.csv", ROUTING), method="thesis")
    assert "4-fold" in report
    assert len(found) == 9
    for classifier in ("Naive Bayes", "k-NN", "MaxEnt", "SVM"):
        assert re.search(rf"{classifier} +\| binary +\| \d+\.\d +\|", report)
        assert len(re.findall(rf"{classifier} +\| learned \S+ +\| \d+\.\d \([+-]\d+\.\d [<>~]+\)", report)) == 2


@pytest.mark.parametrize("method", METHODS)
def test_shift_predicts_each_labelled_turn_without_reading_labels(tmp_path, method):
    train = dialogues(tmp_path / "a.jsonl", SUBJECTS)
    (good, found), (bad, same) = (
        run(tmp_path, "shift", train, dialogues(tmp_path / "b.jsonl", ["garden", "piano"], flip), method=method)
        for flip in (False, True)
    )
    assert found == same == [{"predicted": True}, {"predicted": False}] * 2
    assert (figure(good, "macro-F1"), figure(bad, "macro-F1")) == ("1.000", "0.000")


@pytest.mark.parametrize("method", METHODS)
def test_shift_cross_validates_one_long_dialogue_and_learns_from_one_turn(tmp_path, method):
    long, short = dialogues(tmp_path / "a.jsonl", SUBJECTS), dialogues(tmp_path / "b.jsonl", ["garden"])
    assert figure(evaluate("shift", long, folds=4, method=method), "accuracy") == "100.0%"
    assert figure(evaluate("shift", short, short, method=method), "accuracy") == "100.0%"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"test": "a.csv", "folds": 3}, "either --test or --folds"),
        ({"folds": 1}, "at least 2"),
        ({"folds": 10}, "10 folds need at least 10 different texts, and the training file has 9"),
        ({"test": "missing.csv"}, "missing.csv: cannot be read"),
        ({"predictions": "a.csv"}, "a.csv: is being evaluated"),
        ({"predictions": "missing/out.jsonl"}, "out.jsonl: cannot be written"),
    ],
)
def test_bad_options_are_refused(tmp_path, options, message):
    train = rows(tmp_path / "a.csv", ROUTING)
    with pytest.raises(ThreadlineError, match=message):
        evaluate("routing", train, **{k: tmp_path / v if isinstance(v, str) else v for k, v in options.items()})


@pytest.mark.parametrize(
    ("task", "texts", "message"),
    [
        ("routing", {"oos": ["boil an egg"]}, "has no label but 'oos'"),
        ("answer-type", {str(i): ["who"] for i in range(201)}, "has 201 different labels"),
    ],
)
def test_unusable_labels_are_refused(tmp_path, task, texts, message):
    with pytest.raises(ThreadlineError, match=message):
        evaluate(task, rows(tmp_path / "a.csv", texts))


def test_the_example_in_the_manual(tmp_path):
    manual = (ROOT / "docs/evaluate.md").read_text(encoding="utf-8")
    table, command = (re.search(rf"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("csv", "sh"))
    (tmp_path / "questions.csv").write_text(table)
    arguments = [sys.executable, ROOT / "cli.py", *command.split()[1:]]
    finished = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert figure(finished.stdout, "in-scope accuracy") == "100.0%"
    assert "Fold 3 of 3" in finished.stderr
    assert len((tmp_path / "out.jsonl").read_text().splitlines()) == 8
