"""A replay's misses and figures, as text."""

from collections.abc import Iterator, Sequence

from knowledge.importers.draft import counted
from training.replay.figures import formatted, formatted_change
from training.replay.results import Results
from training.replay.run import Replayed, ReplayedTurn

TURNS_BEFORE_A_MISS = 3


def table(results: Results) -> Iterator[str]:
    changes = results.changes()
    more = f"{'before':>9}{'change':>8}" if changes else ""
    yield f"{counted(results.dialogues, 'dialogue'):<30}{'figure':>7}{'turns':>8}{more}"
    for name, (value, turns) in results.figures().items():
        more = ""
        if name in changes:
            more = f"{formatted(name, changes[name][0]):>9}{formatted_change(name, changes[name][1]):>8}"
        yield f"{name:<30}{formatted(name, value):>7}{turns:>8}{more}"
    if results.comparison:
        yield results.compared()


def misses(dialogue: Replayed, earlier: Sequence[ReplayedTurn | None]) -> Iterator[str]:
    """Each after the turns that led up to it."""
    missed = [i for i, turn in enumerate(dialogue.turns) if turn.right is False]
    if missed:
        yield " ".join(dialogue.id.split())
        shown = sorted({i for miss in missed for i in range(max(miss - TURNS_BEFORE_A_MISS, 0), miss + 1)})
        yield from (_line(i + 1, dialogue.turns[i], earlier[i]) for i in shown)
        yield ""


def _line(number: int, replayed: ReplayedTurn, before: ReplayedTurn | None) -> str:
    turn = replayed.turn
    if replayed.right is not False:
        return f"  {number:>3}  {turn.text}  -> {turn.destination}"
    expected = " or ".join(replayed.logged.destination) + (" (right before)" if before and before.right else "")
    outcome = f"{turn.action} {turn.destination} ({turn.confidence:.2f})"
    return f"x {number:>3}  {turn.text}\n         {outcome}, expected {expected}"
