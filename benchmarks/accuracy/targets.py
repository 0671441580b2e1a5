"""Each measured figure beside its target."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from benchmarks.accuracy import answer_types, packs, routing, shifts
from threadline.training.evaluation.report import percent, table
from threadline.training.replay.figures import WORDS, Figure

MET, MISSED = "met", "**missed**"
IN_SCOPE = {
    "library-chat": (0.75, "Rasa's default pipeline 62.1%"),
    "hint3-sofmattress": (0.79, "best published 73.6%"),
    "hint3-curekart": (0.87, "best published 84.1%"),
    "banking77, 10 a class": (0.865, "best published 89.8%, with a large generator"),
    "clinc150, 10 a class": (0.91, "best published 94.8%, likewise"),
    "stackfaq, 1 a class": (0.94, ""),
}
ANSWER_TYPE = {"trec-coarse": 0.955, "trec-fine": 0.9}
SHIFT = {"trec": 0.93, "topiocqa": 0.78, "multidoc2dial": 0.78}
CALIBRATION_ERROR = 0.05
REPLAY = {
    "routed right": 0.85,
    "routed right, needs context": 0.8,
    "shift macro-F1": 0.85,
    "answer-type accuracy": 0.88,
}
REPLAY_AT_MOST = {"wrong destinations": 0.08, "share clarified": 0.12}
REAL_MESSAGES = 0.78


class Target(NamedTuple):
    data: str
    figure: str
    rows: int
    value: float
    target: float
    others: str = ""
    at_most: bool = False

    @property
    def met(self) -> bool:
        return round(self.value, 9) <= self.target if self.at_most else round(self.value, 9) >= self.target

    def cells(self) -> tuple[object, ...]:
        target = ("at most " if self.at_most else "") + self._shown(self.target)
        verdict = MET if self.met else MISSED
        return self.data, self.figure, f"{self.rows:,}", self._shown(self.value), target, verdict, self.others

    def _shown(self, value: float) -> str:
        if self.figure == WORDS:
            return f"{value:g}"
        return f"{value:.3f}" if self.figure.endswith(("F1", "error")) else percent(value)


def target_table(targets: Iterable[Target]) -> str:
    """Each figure with its verdict."""
    group = list(targets)
    header = ("set", "figure", "rows", "measured", "target", "verdict", "for comparison")
    width = len(header) - (not any(target.others for target in group))
    return table(header[:width], (target.cells()[:width] for target in group))


def of_routing(results: Mapping[str, routing.Result]) -> Iterator[Target]:
    for name, (target, others) in IN_SCOPE.items():
        result = results[name]
        yield Target(
            name, "in-scope accuracy", result.in_scope_rows, result.scores.in_scope_accuracy or 0, target, others
        )
    name, result = routing.FULL_CLINC, results[routing.FULL_CLINC]
    inside, outside = result.in_scope_rows, result.rows - result.in_scope_rows
    right, recall = result.scores.in_scope_answered_right or 0, result.scores.out_of_scope_recall or 0
    yield Target(
        name, "in-scope accuracy, with declines", inside, right, 0.95, "BERT 96.9%, Dialogflow 91.7%, Rasa 91.5%"
    )
    yield Target(name, "out-of-scope recall", outside, recall, 0.8, "BERT 40.3%, Dialogflow 14.0%, Rasa 45.3%")
    for name in (routing.FULL_CLINC, "library-chat"):
        rows, error = results[name].rows, results[name].scores.calibration_error
        yield Target(name, "calibration error", rows, error, CALIBRATION_ERROR, at_most=True)


def of_classifiers(types: Mapping[str, answer_types.Result], topics: Mapping[str, shifts.Result]) -> Iterator[Target]:
    for name, target in ANSWER_TYPE.items():
        yield Target(name, "answer-type accuracy", types[name].rows, types[name].default.accuracy, target)
    for name, target in SHIFT.items():
        yield Target(name, "shift macro-F1", topics[name].rows, topics[name].default, target)


def of_theses(types: Mapping[str, answer_types.Result], topics: Mapping[str, shifts.Result]) -> Iterator[Target]:
    coarse, trec = types["trec-coarse"], topics["trec"]
    yield Target("trec-coarse", "Naive Bayes, accuracy", coarse.rows, coarse.thesis.accuracy, 0.82, "the thesis 83.0%")
    published = "the thesis 0.78 on TREC 2001, 0.64 on real users"
    yield Target("trec", "ten features, macro-F1", trec.rows, trec.thesis, 0.78, published)


def of_packs(logs: Mapping[str, Mapping[str, Figure]]) -> Iterator[Target]:
    for name, target in (REPLAY | REPLAY_AT_MOST).items():
        value, turns = logs[packs.TOGETHER][name]
        yield Target("library, telecom and mixed", name, turns, value, target, at_most=name in REPLAY_AT_MOST)
    for log in ("library-patrons", "telecom-complaints"):
        value, turns = logs[log]["routed right"]
        yield Target(log, "routed right", turns, value, REAL_MESSAGES)
