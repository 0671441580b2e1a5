"""Fill the page's template with the measured figures."""

import os
import platform
from collections.abc import Callable, Iterable, Mapping
from itertools import chain, product
from pathlib import Path
from typing import NamedTuple

from benchmarks.accuracy import answer_types, packs, routing, shifts, targets
from training.evaluation.learned_weights import BINARY, BNS, CLASSIFIERS, TF_IDF
from training.evaluation.protocol import MEASURES, Comparison
from training.evaluation.report import gain, percent, table
from training.evaluation.scores import Scores
from training.replay.figures import Figure, formatted

TEMPLATE = Path(__file__).with_name("template.md")
# Abghari's Table 4.3, in the order of MEASURES
PUBLISHED_GAINS = {
    "Naive Bayes": (7.66, 2.41, 9.34, 4.05),
    "k-NN": (4.79, 3.16, 4.98, 8.48),
    "MaxEnt": (3.09, 0.12, 4.48, 0.34),
    "SVM": (-0.08, -1.32, 1.78, -0.32),
}
PUBLISHED_F = {"trec-coarse": 0.819, "trec-fine": 0.615}


class Results(NamedTuple):
    """Each part by the name of its set."""

    routers: dict[str, routing.Result]
    topics: dict[str, shifts.Result]
    weightings: dict[str, Comparison]
    types: dict[str, answer_types.Result]
    replays: dict[str, dict[str, dict[str, Figure]]]
    selections: dict[str, dict[str, Comparison]]


def all_targets(results: Results) -> dict[str, list[targets.Target]]:
    (logs,) = results.replays.values()
    return {
        "routing_targets": list(targets.of_routing(results.routers)),
        "classifier_targets": list(targets.of_classifiers(results.types, results.topics)),
        "pack_targets": list(targets.of_packs(logs)),
        "thesis_targets": list(targets.of_theses(results.types, results.topics)),
    }


def page(results: Results, plot: str, sample: int | None) -> str:
    routers, topics, weightings, types, replays, selections = results
    aims, (logs,), (selection,) = all_targets(results), replays.values(), selections.values()
    met = [target.met for target in chain(*aims.values())]
    return TEMPLATE.read_text(encoding="utf-8").format(
        **{name: _targets(group) for name, group in aims.items()},
        warning=f"**A trial on {sample} rows of each file: these figures mean nothing.**\n\n" if sample else "",
        met=sum(met),
        targets=len(met),
        machine=f"{platform.system()} {platform.machine()} with {os.cpu_count()} cores",
        plot=plot,
        declining=_declining(routers),
        replays=_replays(logs),
        weightings=_weightings(weightings),
        bi_normal=_bi_normal(weightings),
        selection=_selection(selection),
        f_scores=table(
            ("set", "F-score", "the thesis"),
            ((name, f"{_f_score(r.thesis):.3f}", PUBLISHED_F[name]) for name, r in types.items()),
        ),
        router_ablation=_ablation({n: r.ablation for n, r in routers.items() if n != routing.FULL_CLINC}, percent),
        type_ablation=_ablation({name: r.ablation for name, r in types.items()}, percent),
        bayes_ablation=_ablation({name: r.thesis_ablation for name, r in types.items()}, percent),
        shift_ablation=_ablation({name: r.ablation for name, r in topics.items()}, "{:.3f}".format),
        forest_ablation=_ablation({name: r.thesis_ablation for name, r in topics.items()}, "{:.3f}".format),
    )


def _targets(group: list[targets.Target]) -> str:
    header = ("set", "figure", "rows", "measured", "target", "verdict", "for comparison")
    width = len(header) - (not any(target.others for target in group))
    return table(header[:width], (target.cells()[:width] for target in group))


def _declining(routers: Mapping[str, routing.Result]) -> str:
    def share(value: float | None) -> str:
        return "" if value is None else percent(value)

    header = ("set", "not declined", "in-scope accuracy, with declines", "out-of-scope recall", "calibration error")
    rows = (
        (
            name,
            *map(share, (r.share_answered, r.scores.in_scope_answered_right, r.scores.out_of_scope_recall)),
            f"{r.scores.calibration_error:.3f}",
            f"{r.in_scope_calibration_error:.3f}",
        )
        for name, r in routers.items()
    )
    return table((*header, "the same, in scope only"), rows)


def _replays(logs: Mapping[str, Mapping[str, Figure]]) -> str:
    names = list(logs[packs.TOGETHER])
    rows = (
        (log, *(formatted(name, logs[log][name].value) if name in logs[log] else "" for name in names))
        for log in (*packs.DIALOGUES, packs.TOGETHER, packs.NO_CONTEXT, *sorted(packs.LOGS.keys() - packs.DIALOGUES))
    )
    return table(("log", *names), rows)


def _gains(comparison: Comparison, weighting: str, classifier: str) -> Iterable[str]:
    return map(gain, comparison.gain(weighting, classifier), comparison.marks(weighting, classifier))


def _weightings(comparisons: Mapping[str, Comparison]) -> str:
    rows = []
    for classifier, published in PUBLISHED_GAINS.items():
        rows.append((classifier, "the thesis's four call centres", "", *(gain(g / 100) for g in published)))
        rows += [
            ("", name, f"{100 * c.mean(BINARY, classifier)[0]:.1f}", *_gains(c, TF_IDF, classifier))
            for name, c in comparisons.items()
        ]
    return table(("classifier", "set", "binary macro-F1", *(f"gain in {measure}" for measure in MEASURES)), rows)


def _bi_normal(comparisons: Mapping[str, Comparison]) -> str:
    rows = ((c, name, *_gains(comparisons[name], BNS, c)) for c, name in product(CLASSIFIERS, comparisons))
    return table(("classifier", "set", *(f"gain in {measure}" for measure in MEASURES)), rows)


def _selection(comparisons: Mapping[str, Comparison]) -> str:
    rows = (
        (words, weighting, *(percent(comparisons[words].mean(weighting, c)[-1]) for c in CLASSIFIERS))
        for words, weighting in product(comparisons, (BINARY, TF_IDF))
    )
    return table(("words kept", "weights", *CLASSIFIERS), rows)


def _f_score(scores: Scores) -> float:
    return 2 * scores.macro_precision * scores.macro_recall / max(scores.macro_precision + scores.macro_recall, 1e-9)


def _ablation(sets: Mapping[str, Mapping[str, float]], show: Callable[[float], str]) -> str:
    variants = next(iter(sets.values()))
    return table(("", *sets), ((variant, *(show(s[variant]) for s in sets.values())) for variant in variants))
