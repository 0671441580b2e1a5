"""A replay's misses and figures, as text."""

from collections.abc import Iterator, Sequence

from engine.channels.terminal.text import harmless
from training.replay.figures import figures, formatted
from training.replay.run import Replayed, ReplayedTurn

TURNS_BEFORE_A_MISS = 3


def summary(replayed: Sequence[Replayed]) -> str:
    """The figures come last, where a terminal leaves them in view."""
    misses = [line for dialogue in replayed for line in _misses(dialogue)]
    table = [f"{name:<30}{formatted(name, value):>7}{turns:>8}" for name, (value, turns) in figures(replayed).items()]
    heading = f"{f'{len(replayed)} dialogues':<30}{'figure':>7}{'turns':>8}"
    return harmless("\n".join([*(["Misses", "", *misses] if misses else []), heading, *table]))


def _misses(dialogue: Replayed) -> Iterator[str]:
    missed = [i for i, turn in enumerate(dialogue.turns) if turn.right is False]
    if missed:
        yield dialogue.id
        shown = sorted({i for miss in missed for i in range(max(miss - TURNS_BEFORE_A_MISS, 0), miss + 1)})
        yield from (_line(i, dialogue.turns[i]) for i in shown)
        yield ""


def _line(index: int, replayed: ReplayedTurn) -> str:
    turn = replayed.turn
    if replayed.right is not False:
        return f"  {index + 1:>3}  {turn.text}  -> {turn.destination}"
    outcome = (
        f"{turn.action} {turn.destination} ({turn.confidence:.2f}), expected {' or '.join(replayed.logged.destination)}"
    )
    return f"x {index + 1:>3}  {turn.text}\n         {outcome}"
