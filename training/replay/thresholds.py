"""Bounds on a replay's figures, for a user's own CI."""

from collections.abc import Mapping
from dataclasses import dataclass

from threadline.engine.errors import ThreadlineError, suggest
from threadline.training.replay import figures as names
from threadline.training.replay.figures import Figure, formatted

BROKEN = "newly missed"
FIGURES = {
    "right": names.RIGHT,
    "reached": names.REACHED,
    "wrong": names.WRONG,
    "declined": names.DECLINED,
    "right-context": names.RIGHT_IN_CONTEXT,
    "calibration": names.CALIBRATION,
    "answered": names.SHARE_ANSWERED,
    "clarified": names.SHARE_CLARIFIED,
    "share-declined": names.SHARE_DECLINED,
    "routed": names.ROUTED,
    "context": names.ROUTED_IN_CONTEXT,
    "wrong-destinations": names.WRONG_DESTINATIONS,
    "shift": names.SHIFT,
    "answer-type": names.TYPED,
    "newly-missed": BROKEN,
}
WITHOUT_SAYS = {names.WRONG: names.WRONG_DESTINATIONS, names.DECLINED: names.SHARE_DECLINED}  # in a log that has none
ROUNDING = 1e-9


@dataclass(frozen=True)
class Threshold:
    figure: str
    bound: float
    at_least: bool

    def failure(self, figures: Mapping[str, Figure]) -> str | None:
        """A figure that could not be measured fails, or losing a log's labels would pass any check."""
        name = self.figure if names.WRONG in figures else WITHOUT_SAYS.get(self.figure, self.figure)
        if name not in figures:
            needs = "--compare and labelled turns that both runs have" if name == BROKEN else "labels in the log"
            return f"'{name}' was not measured. It needs {needs}."
        value = figures[name].value
        if (value - self.bound if self.at_least else self.bound - value) >= -ROUNDING:
            return None
        side = "under the minimum" if self.at_least else "over the maximum"
        return f"'{name}' is {formatted(name, value)}, {side} of {formatted(name, self.bound)}."


def read_threshold(text: str, at_least: bool) -> Threshold:
    """From NAME=VALUE, where the value is 85%, 85 or 0.85."""
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if name not in FIGURES:
        raise ThreadlineError(f"There is no figure '{name}'. Write a threshold as right=80%. {suggest(name, FIGURES)}")
    try:
        number = float(value.removesuffix("%").replace(",", "."))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise ThreadlineError(f"The threshold '{text}' needs a value from 0% to 100%, as in {name}=85%.")
    if number == 1 and not value.endswith("%"):
        raise ThreadlineError(f"The threshold '{text}' could mean 1% or 100%. Write the one that you mean.")
    return Threshold(FIGURES[name], number / 100 if number > 1 or value.endswith("%") else number, at_least)
