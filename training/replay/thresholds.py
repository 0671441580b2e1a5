"""Bounds on a replay's figures, for a user's own CI."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.errors import ThreadlineError, suggest
from training.replay.figures import CLARIFIED, DECLINED, IN_CONTEXT, ROUTED, SHIFT, TYPED, WRONG, Figure, formatted

BROKEN = "newly missed"
FIGURES = {
    "routed": ROUTED,
    "context": IN_CONTEXT,
    "wrong": WRONG,
    "clarified": CLARIFIED,
    "declined": DECLINED,
    "shift": SHIFT,
    "answer-type": TYPED,
    "newly-missed": BROKEN,
}
ROUNDING = 1e-9


@dataclass(frozen=True)
class Threshold:
    figure: str
    bound: float
    at_least: bool

    def failure(self, figures: Mapping[str, Figure]) -> str | None:
        """A figure that could not be measured fails, or losing a log's labels would pass any check."""
        if self.figure not in figures:
            needs = "--compare and labelled turns that both runs have" if self.figure == BROKEN else "labels in the log"
            return f"'{self.figure}' was not measured. It needs {needs}."
        value = figures[self.figure].value
        if (value - self.bound if self.at_least else self.bound - value) >= -ROUNDING:
            return None
        side = "under the minimum" if self.at_least else "over the maximum"
        return f"'{self.figure}' is {formatted(self.figure, value)}, {side} of {formatted(self.figure, self.bound)}."


def read_threshold(text: str, at_least: bool) -> Threshold:
    """From NAME=VALUE, where the value is 85%, 85 or 0.85."""
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if name not in FIGURES:
        raise ThreadlineError(f"There is no figure '{name}'. Write a threshold as routed=85%. {suggest(name, FIGURES)}")
    try:
        number = float(value.removesuffix("%").replace(",", "."))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise ThreadlineError(f"The threshold '{text}' needs a value from 0% to 100%, as in {name}=85%.")
    if number == 1 and not value.endswith("%"):
        raise ThreadlineError(f"The threshold '{text}' could mean 1% or 100%. Write the one that you mean.")
    return Threshold(FIGURES[name], number / 100 if number > 1 or value.endswith("%") else number, at_least)
