"""The figures of a replay. Each is over the turns that have its label."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from threadline.training.replay.run import IN_THE_REPLY, Replayed, ReplayedTurn

# What the bot says, by the label `says`.
RIGHT, REACHED, WRONG, DECLINED = "right", "reached", "wrong", "declined"
RIGHT_IN_CONTEXT, CALIBRATION, WORDS = "right, needs context", "calibration error", "median words"
HEADLINES = (RIGHT, REACHED, WRONG, DECLINED)
# What the bot does, which needs no label.
SHARE_ANSWERED, SHARE_CLARIFIED, SHARE_DECLINED = SHARES = "share answered", "share clarified", "share declined"
# What its classifiers make of a message.
ROUTED, ROUTED_IN_CONTEXT, WRONG_DESTINATIONS = "routed right", "routed right, needs context", "wrong destinations"
SHIFT, TYPED = "shift macro-F1", "answer-type accuracy"
OF_CLASSIFIERS = (ROUTED, ROUTED_IN_CONTEXT, WRONG_DESTINATIONS, SHIFT, TYPED)

NAMES = (*HEADLINES, RIGHT_IN_CONTEXT, CALIBRATION, WORDS, *SHARES, *OF_CLASSIFIERS)
CONFIDENCE_BINS = 10


class Figure(NamedTuple):
    value: float
    turns: int


class Tally:
    """Counts turns as they come, and keeps none."""

    def __init__(self) -> None:
        self._outcomes = Counter[tuple[str, bool | None]]()
        self._shifts = Counter[tuple[bool, bool]]()
        self._lengths = Counter[int]()  # of answers, in words
        self._overconfidence = defaultdict[int, float](float)  # in each bin: confidences, less right replies
        self._confidences = 0

    def add(self, replayed: ReplayedTurn) -> None:
        logged, turn = replayed.logged, replayed.turn
        self._outcomes.update(_outcomes(replayed).items())
        if logged.shift is not None:
            self._shifts[logged.shift, turn.shift is not False] += 1
        if turn.action == "answer":
            self._lengths[len(turn.reply.split())] += 1
        best_is_right = _best_is_right(replayed)
        if best_is_right is not None and turn.reply_confidence is not None:
            place = min(int(turn.reply_confidence * CONFIDENCE_BINS), CONFIDENCE_BINS - 1)
            self._overconfidence[place] += turn.reply_confidence - best_is_right
            self._confidences += 1

    def figures(self) -> dict[str, Figure]:
        """Those for which the log has labels, the reply's first."""
        others = {CALIBRATION: self._calibration_error(), WORDS: self._median_words(), SHIFT: self._macro_f1()}
        found = {name: others.get(name) or self._share(name) for name in NAMES}
        return {name: figure for name, figure in found.items() if figure.turns}

    def _share(self, name: str) -> Figure:
        turns = self._outcomes[name, True] + self._outcomes[name, False]
        return Figure(self._outcomes[name, True] / max(turns, 1), turns)

    def _calibration_error(self) -> Figure:
        return Figure(sum(map(abs, self._overconfidence.values())) / max(self._confidences, 1), self._confidences)

    def _median_words(self) -> Figure:
        return Figure(median(self._lengths.elements()) if self._lengths else 0, self._lengths.total())

    def _macro_f1(self) -> Figure:
        """Over the classes that occur, as labels or as predictions."""
        pairs = self._shifts
        classes = {value for pair in pairs for value in pair}
        scores = [2 * pairs[c, c] / sum(pair.count(c) * count for pair, count in pairs.items()) for c in classes]
        return Figure(sum(scores) / max(len(scores), 1), pairs.total())


def _best_is_right(replayed: ReplayedTurn) -> bool | None:
    """Whether the best candidate answers. None where the user is not shown one, as on a decline."""
    turn = replayed.turn
    if replayed.logged.says is None or not (replayed.answered or (replayed.clarified and turn.buttons)):
        return None
    # Where the choices follow a single line, no reply is shown, and the first choice is the best candidate.
    only_choices = replayed.clarified and turn.reply.partition("\n")[2].startswith(f"1. {turn.buttons[0].title}")
    return replayed.found == IN_THE_REPLY or (only_choices and replayed.found == 1)


def _outcomes(replayed: ReplayedTurn) -> dict[str, bool | None]:
    """For each share that the turn counts towards, whether it is among that share."""
    logged, turn = replayed.logged, replayed.turn
    outcomes: dict[str, bool | None] = {
        SHARE_ANSWERED: not replayed.clarified and not replayed.declined,
        SHARE_CLARIFIED: replayed.clarified,
        SHARE_DECLINED: replayed.declined and not replayed.clarified,
    }
    if logged.says:
        outcomes |= {RIGHT: replayed.right, REACHED: replayed.reached, WRONG: replayed.wrong}
    elif logged.says is not None:
        outcomes |= {DECLINED: turn.action in ("decline", "handoff"), WRONG: replayed.wrong}
    if logged.destination:
        outcomes |= {ROUTED: replayed.routed, WRONG_DESTINATIONS: replayed.wrong_destination}
    if logged.needs_context:
        outcomes |= {RIGHT_IN_CONTEXT: outcomes.get(RIGHT), ROUTED_IN_CONTEXT: replayed.routed}
    if logged.answer_type:
        outcomes[TYPED] = turn.answer_type == logged.answer_type
    return outcomes


def figures(replayed: Iterable[Replayed]) -> dict[str, Figure]:
    """Over all the turns of these dialogues."""
    tally = Tally()
    for dialogue in replayed:
        for turn in dialogue.turns:
            tally.add(turn)
    return tally.figures()


def formatted(name: str, value: float) -> str:
    """A figure in its own unit."""
    if name == WORDS:
        return f"{value:g}"
    return f"{value:.3f}" if name in (SHIFT, CALIBRATION) else f"{value:.1%}"


def formatted_change(name: str, change: float) -> str:
    """In points, or for the F1 in its own unit."""
    text = f"{change:+.3f}" if name == SHIFT else f"{100 * change:+.1f}"
    return text if float(text) else "same"
