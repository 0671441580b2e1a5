"""The figures of a replay. Each is over the turns that have its label."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from training.replay.run import Replayed, ReplayedTurn

ROUTED, IN_CONTEXT, WRONG = "routed right", "routed right, needs context", "wrong answers"
CLARIFIED, DECLINED, SHIFT, TYPED = "clarified", "declined", "shift macro-F1", "answer-type accuracy"
NAMES = (ROUTED, IN_CONTEXT, WRONG, CLARIFIED, DECLINED, SHIFT, TYPED)


class Figure(NamedTuple):
    value: float
    turns: int


class Tally:
    """Counts turns as they come, and keeps none."""

    def __init__(self) -> None:
        self._outcomes = Counter[tuple[str, bool | None]]()
        self._shifts = Counter[tuple[bool, bool]]()

    def add(self, replayed: ReplayedTurn) -> None:
        logged, turn, right = replayed.logged, replayed.turn, replayed.right
        outcomes = {
            ROUTED: right,
            IN_CONTEXT: right if logged.needs_context else None,
            WRONG: None if right is None else replayed.wrong_answer,
            CLARIFIED: replayed.clarified,
            DECLINED: replayed.declined,
            TYPED: turn.answer_type == logged.answer_type if logged.answer_type else None,
        }
        self._outcomes.update(outcomes.items())
        if logged.shift is not None:
            self._shifts[logged.shift, turn.shift is not False] += 1

    def figures(self) -> dict[str, Figure]:
        """Those for which the log has labels."""
        found = {name: self._macro_f1() if name == SHIFT else self._share(name) for name in NAMES}
        return {name: figure for name, figure in found.items() if figure.turns}

    def _share(self, name: str) -> Figure:
        turns = self._outcomes[name, True] + self._outcomes[name, False]
        return Figure(self._outcomes[name, True] / max(turns, 1), turns)

    def _macro_f1(self) -> Figure:
        """Over the classes that occur, as labels or as predictions."""
        pairs = self._shifts
        classes = {value for pair in pairs for value in pair}
        scores = [2 * pairs[c, c] / sum(pair.count(c) * count for pair, count in pairs.items()) for c in classes]
        return Figure(sum(scores) / max(len(scores), 1), pairs.total())


def figures(replayed: Iterable[Replayed]) -> dict[str, Figure]:
    tally = Tally()
    for dialogue in replayed:
        for turn in dialogue.turns:
            tally.add(turn)
    return tally.figures()


def formatted(name: str, value: float) -> str:
    return f"{value:.3f}" if name == SHIFT else f"{value:.1%}"


def formatted_change(name: str, change: float) -> str:
    """In points, or for the F1 in its own unit."""
    text = f"{change:+.3f}" if name == SHIFT else f"{100 * change:+.1f}"
    return text if float(text) else "same"
