"""An evaluation's figures as text. The tables line up in a terminal and are Markdown too."""

from collections.abc import Iterable, Sequence
from itertools import product

from threadline.training.evaluation.learned_weights import BINARY, CLASSIFIERS, WEIGHTINGS
from threadline.training.evaluation.protocol import MEASURES, Comparison
from threadline.training.evaluation.scores import BINS, RoutingScores, Scores

CONFUSIONS_SHOWN = 10
LABEL_WIDTH = 60  # Longer cells are shown whole, but do not widen their column.


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[str(cell).replace("|", r"\|") for cell in row] for row in (header, *rows)]
    widths = [min(max(map(len, column)), LABEL_WIDTH) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells)


def percent(share: float) -> str:
    return f"{share:.1%}"


def summary(scores: Scores, routing: RoutingScores | None = None) -> str:
    figures = [("accuracy", percent(scores.accuracy)), ("macro-F1", f"{scores.macro_f1:.3f}")]
    if routing:
        shares = {
            "in-scope accuracy": routing.in_scope_accuracy,
            "in-scope accuracy, a decline being a miss": routing.in_scope_answered_right,
            "out-of-scope recall": routing.out_of_scope_recall,
        }
        figures += [(name, "no such rows" if share is None else percent(share)) for name, share in shares.items()]
        figures.append(("expected calibration error", f"{routing.calibration_error:.3f}"))
    return table(("figure", "value"), figures)


def details(scores: Scores) -> list[str]:
    """The table by class, and the commonest confusions."""
    classes = ((c.label, c.rows, f"{c.precision:.3f}", f"{c.recall:.3f}", f"{c.f1:.3f}") for c in scores.classes)
    confusions = [(*pair, count) for pair, count in scores.confusions[:CONFUSIONS_SHOWN]]
    return [
        table(("class", "rows", "precision", "recall", "F1"), classes),
        "Commonest confusions\n\n" + table(("label", "taken for", "rows"), confusions)
        if confusions
        else "No confusions.",
    ]


def calibration(routing: RoutingScores) -> str:
    rows = (
        (f"{b.low:.1f} to {b.low + 1 / BINS:.1f}", b.rows, percent(b.confidence), percent(b.accuracy))
        for b in routing.bins
    )
    return "Calibration\n\n" + table(("confidence", "rows", "mean confidence", "right"), rows)


def weightings(comparison: Comparison) -> str:
    rows = []
    for classifier, weighting in product(CLASSIFIERS, WEIGHTINGS):
        cells = [f"{100 * mean:.1f}" for mean in comparison.mean(weighting, classifier)]
        if weighting != BINARY:
            changes = zip(comparison.gain(weighting, classifier), comparison.marks(weighting, classifier), strict=True)
            cells = [f"{cell} ({gain(*change)})" for cell, change in zip(cells, changes, strict=True)]
        rows.append((classifier, weighting, *cells))
    return table(("classifier", "weights", *MEASURES), rows)


def gain(change: float, mark: str = "") -> str:
    return f"{100 * change:+.1f} {mark}".strip()
