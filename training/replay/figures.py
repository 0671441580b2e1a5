"""The figures of a replay. Each is over the turns that have its label."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from training.replay.run import Replayed


class Figure(NamedTuple):
    value: float
    turns: int


def figures(replayed: Sequence[Replayed]) -> dict[str, Figure]:
    """Those for which the log has labels."""
    turns = [turn for dialogue in replayed for turn in dialogue.turns]
    routed = [turn for turn in turns if turn.right is not None]
    shifts = [(t.logged.shift, t.turn.shift is not False) for t in turns if t.logged.shift is not None]
    found = {
        "routed right": _share(t.right for t in routed),
        "routed right, needs context": _share(t.right for t in routed if t.logged.needs_context),
        "wrong answers": _share(t.wrong_answer for t in routed),
        "clarified": _share(t.turn.action == "clarify" for t in turns),
        "declined": _share(t.declined for t in turns),
        "shift macro-F1": _macro_f1(shifts),
        "answer-type accuracy": _share(
            t.turn.answer_type == t.logged.answer_type for t in turns if t.logged.answer_type
        ),
    }
    return {name: figure for name, figure in found.items() if figure.turns}


def formatted(name: str, value: float) -> str:
    return f"{value:.3f}" if name.endswith("F1") else f"{value:.1%}"


def _share(outcomes: Iterable[bool | None]) -> Figure:
    counted = list(map(bool, outcomes))
    return Figure(sum(counted) / max(len(counted), 1), len(counted))


def _macro_f1(pairs: list[tuple[bool, bool]]) -> Figure:
    """Over the classes that occur, as labels or as predictions."""
    classes = {value for pair in pairs for value in pair}
    scores = [2 * pairs.count((value, value)) / sum(pair.count(value) for pair in pairs) for value in classes]
    return Figure(sum(scores) / max(len(scores), 1), len(pairs))
