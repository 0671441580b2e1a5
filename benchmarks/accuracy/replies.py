"""What the bot says, on dialogues labelled with the words that a right reply has."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from benchmarks.accuracy.data import Data
from benchmarks.accuracy.overlap import unseen
from benchmarks.accuracy.targets import Target, target_table
from threadline.engine.types.knowledge import CAUTIONS, Caution
from threadline.knowledge.importers.importing import import_pack
from threadline.training.evaluation.report import table
from threadline.training.replay.caution import sessions_at
from threadline.training.replay.figures import (
    CALIBRATION,
    DECLINED,
    HEADLINES,
    REACHED,
    RIGHT,
    RIGHT_IN_CONTEXT,
    SHARE_CLARIFIED,
    WORDS,
    WRONG,
    Figure,
    figures,
    formatted,
)
from threadline.training.replay.run import Replayed, replay
from threadline.training.runtime import Runtime

GROUPS = {
    ("library", "telecom"): {RIGHT: 0.72, REACHED: 0.88, WRONG: 0.12, DECLINED: 0.4},
    ("ada", "smartpay", "usajobs"): {RIGHT: 0.55, REACHED: 0.8, WRONG: 0.14, DECLINED: 0.4},
    ("covid",): {RIGHT: 0.6, REACHED: 0.85, WRONG: 0.1},
}
SETS = tuple(name for group in GROUPS for name in group)
CONVERSATIONS = SETS[:5]  # The last has single questions, and long answers.
MOST_WORDS, MOST_CALIBRATION_ERROR = 70, 0.05

Played = dict[Caution, list[Replayed]]
Rows = dict[tuple[str, ...], list[Replayed]]  # by a row's first cells


def measure(data: Data, name: str) -> Played:
    """A set with a faq.csv is imported as it is. Any other is named after a built-in pack."""
    faq, dialogues = data.folder / "replies" / name / "faq.csv", data.dialogues(f"replies/{name}/dialogues")
    with tempfile.TemporaryDirectory() as folder:  # an empty store, so that no catalogue of this machine's counts
        pack = Path(folder, name)
        if faq.exists():
            import_pack(faq, pack)
        store = f"sqlite:///{Path(folder, 'store.db')}"
        agent = Runtime(pack if faq.exists() else name, store=store, rehearsal=True).agent
        return {level: replay(dialogues, sessions_at(agent, level)) for level in CAUTIONS}


def tables(sets: Mapping[str, Played]) -> dict[str, str]:
    """The page's tables, by their names in its template."""

    def played(names: Iterable[str], level: Caution = "normal") -> list[Replayed]:
        return [dialogue for name in names for dialogue in sets[name][level]]

    groups = {", ".join(group): group for group in GROUPS}
    levels: Rows = {(title, level): played(group, level) for title, group in groups.items() for level in CAUTIONS}
    by_set: Rows = {(name,): played([name]) for name in SETS}
    by_set |= {(f"{title}, unseen turns",): unseen(played(group)) for title, group in groups.items()}
    return {
        "replies": _table(["sets"], {(t,): played(g) for t, g in groups.items()}, [*HEADLINES, WORDS, CALIBRATION]),
        "reply_caution": _table(["sets", "caution"], levels, [*HEADLINES, SHARE_CLARIFIED]),
        "reply_sets": _table(["set"], by_set, [*HEADLINES, RIGHT_IN_CONTEXT, WORDS]),
        "reply_targets": target_table(_targets({name: played([name]) for name in SETS})),
    }


def _table(labels: list[str], rows: Rows, names: list[str]) -> str:
    def cells(dialogues: list[Replayed]) -> Iterator[str]:
        measured = figures(dialogues)
        yield f"{sum(len(dialogue.turns) for dialogue in dialogues):,}"
        yield from (formatted(name, measured[name].value) if name in measured else "" for name in names)

    return table((*labels, "turns", *names), ((*label, *cells(dialogues)) for label, dialogues in rows.items()))


def _targets(sets: Mapping[str, list[Replayed]]) -> Iterator[Target]:
    def target(title: str, names: Iterable[str], figure: str, bound: float) -> Target:
        at_most = figure in (WRONG, WORDS, CALIBRATION)
        unmeasured = Figure(float("nan"), 0)  # It meets no target.
        value, turns = figures(dialogue for name in names for dialogue in sets[name]).get(figure, unmeasured)
        return Target(title, figure, turns, value, bound, at_most=at_most)

    for group, bounds in GROUPS.items():
        yield from (target(", ".join(group), group, figure, bound) for figure, bound in bounds.items())
    yield target("all but covid", CONVERSATIONS, WORDS, MOST_WORDS)
    yield target("all", SETS, CALIBRATION, MOST_CALIBRATION_ERROR)
