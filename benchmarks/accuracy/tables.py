"""The page's tables on the classifiers and on destinations, by their names in its template."""

from collections.abc import Callable, Iterable, Mapping
from itertools import product

from benchmarks.accuracy import answer_types, packs, routing, shifts, targets
from benchmarks.accuracy.plot import plot
from benchmarks.accuracy.targets import target_table
from threadline.training.evaluation.learned_weights import BINARY, BNS, CLASSIFIERS, TF_IDF
from threadline.training.evaluation.protocol import MEASURES, Comparison
from threadline.training.evaluation.report import gain, percent, table
from threadline.training.evaluation.scores import Scores
from threadline.training.replay.figures import (
    OF_CLASSIFIERS,
    ROUTED,
    SHARE_CLARIFIED,
    SHARE_DECLINED,
    Figure,
    formatted,
)

# Abghari's Table 4.3, in the order of MEASURES
PUBLISHED_GAINS = {
    "Naive Bayes": (7.66, 2.41, 9.34, 4.05),
    "k-NN": (4.79, 3.16, 4.98, 8.48),
    "MaxEnt": (3.09, 0.12, 4.48, 0.34),
    "SVM": (-0.08, -1.32, 1.78, -0.32),
}
PUBLISHED_F = {"trec-coarse": 0.819, "trec-fine": 0.615}


def of_routing(routers: Mapping[str, routing.Result]) -> dict[str, str]:
    """With the picture, as `plot`."""
    ablations = {name: result.ablation for name, result in routers.items() if name != routing.FULL_CLINC}
    return {
        "routing_targets": target_table(targets.of_routing(routers)),
        "plot": plot(routers),
        "declining": _declining(routers),
        "router_ablation": _ablation(ablations, percent),
    }


def of_classifiers(types: Mapping[str, answer_types.Result], topics: Mapping[str, shifts.Result]) -> dict[str, str]:
    """Answer type and topic shift, the bot's and the thesis's."""
    f_scores = ((name, f"{_f_score(result.thesis):.3f}", PUBLISHED_F[name]) for name, result in types.items())
    return {
        "classifier_targets": target_table(targets.of_classifiers(types, topics)),
        "thesis_targets": target_table(targets.of_theses(types, topics)),
        "f_scores": table(("set", "F-score", "the thesis"), f_scores),
        "type_ablation": _ablation({name: r.ablation for name, r in types.items()}, percent),
        "bayes_ablation": _ablation({name: r.thesis_ablation for name, r in types.items()}, percent),
        "shift_ablation": _ablation({name: r.ablation for name, r in topics.items()}, "{:.3f}".format),
        "forest_ablation": _ablation({name: r.thesis_ablation for name, r in topics.items()}, "{:.3f}".format),
    }


def of_weights(
    weightings: Mapping[str, Comparison], selections: Mapping[str, Mapping[str, Comparison]]
) -> dict[str, str]:
    """The routing thesis's comparison of word weights."""
    (selection,) = selections.values()
    return {
        "weightings": _weightings(weightings),
        "bi_normal": _bi_normal(weightings),
        "selection": _selection(selection),
    }


def of_dialogues(replays: Mapping[str, Mapping[str, Mapping[str, Figure]]]) -> dict[str, str]:
    """The built-in packs' destinations."""
    (logs,) = replays.values()
    turns, unseen = (logs[log][ROUTED].turns for log in (packs.TOGETHER, packs.UNSEEN))
    return {
        "pack_targets": target_table(targets.of_packs(logs)),
        "overlap": f"{turns - unseen} of the {turns} turns of library, telecom and mixed also stand word for word "
        "in the packs or the lessons.",
        "replays": _replays(logs),
    }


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
    names = (*OF_CLASSIFIERS, SHARE_CLARIFIED, SHARE_DECLINED)
    real = sorted(packs.LOGS.keys() - packs.DIALOGUES)
    rows = (
        (
            log,
            logs[log][ROUTED].turns,
            *(formatted(name, logs[log][name].value) if name in logs[log] else "" for name in names),
        )
        for log in (*packs.DIALOGUES, packs.TOGETHER, packs.UNSEEN, packs.NO_CONTEXT, *real)
    )
    return table(("log", "turns", *names), rows)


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
