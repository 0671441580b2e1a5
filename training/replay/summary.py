"""A replay's misses and figures, as text."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from threadline.engine.types.knowledge import CAUTIONS
from threadline.knowledge.importers.draft import counted
from threadline.training.replay.caution import CautionTrial
from threadline.training.replay.figures import formatted, formatted_change
from threadline.training.replay.results import Results
from threadline.training.replay.run import Replayed, ReplayedTurn

TURNS_BEFORE_A_MISS = 3
REPLY_SHOWN = 100  # characters


def table(results: Results) -> Iterator[str]:
    """The figures, with their changes since an earlier run."""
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


def caution_table(trial: CautionTrial) -> Iterator[str]:
    """The figures at each level of caution."""
    yield f"{'with caution':<29}" + "".join(f"{level:>8}" for level in CAUTIONS)
    for name, levels in trial.figures().items():
        yield f"{name:<29}" + "".join(f"{formatted(name, figure.value):>8}" for figure in levels.values())
    yield trial.remark()


def expected(replayed: ReplayedTurn) -> str:
    """What the labels of a missed turn ask for."""
    if not replayed.reply_missed:
        return " or ".join(replayed.logged.destination)
    return " or ".join(f'"{snippet}"' for snippet in replayed.logged.says or ()) or "no answer"


def misses(dialogue: Replayed, earlier: Sequence[ReplayedTurn | None]) -> Iterator[str]:
    """Each after the turns that led up to it."""
    missed = [i for i, turn in enumerate(dialogue.turns) if turn.missed]
    if missed:
        yield " ".join(dialogue.id.split())
        shown = sorted({i for miss in missed for i in range(max(miss - TURNS_BEFORE_A_MISS, 0), miss + 1)})
        yield from (_line(i + 1, dialogue.turns[i], earlier[i]) for i in shown)
        yield ""


def _line(number: int, replayed: ReplayedTurn, before: ReplayedTurn | None) -> str:
    turn = replayed.turn
    if not replayed.missed:
        return f"  {number:>3}  {turn.text}  -> {turn.destination}"
    lines = [f"x {number:>3}  {turn.text}"]
    outcome = f"{turn.action} {replayed.subject} ({turn.confidence:.2f})"
    if replayed.reply_missed:
        lines.append(shorten(turn.reply, REPLY_SHOWN, placeholder=" ..."))
        outcome = f"{turn.action} {replayed.subject} ({turn.reply_confidence or 0:.2f})"
    newly = before and before.missed is False and replayed.missed_by_labels_of(before)
    lines.append(f"{outcome}, expected {expected(replayed)}" + (" (right before)" if newly else ""))
    return "\n         ".join(lines)
