"""`threadline check --connect`: try each outside system that a pack or the environment names, and change nothing."""

from collections.abc import Iterator
from textwrap import fill

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.outside.faults import Connectable, OutsideError, Trial
from threadline.engine.storage.store import Store
from threadline.engine.tickets.settings import from_environment
from threadline.engine.tickets.trials import channels
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import read_packs
from threadline.training.check.findings import WIDTH

NOTHING_SET = (
    "There is nothing to connect to. A live catalogue and patrons' accounts are set under 'settings' in pack.yaml,"
    " and mail and a webhook for tickets in the environment."
)
LABELS = {"works": "works", "note": "note", "fails": "FAILS"}
INDENT = " " * 9


def check_connections(source: str, strict: bool = False) -> bool:
    """Print what works and what to ask for, and return whether all is well. With `strict`, a note fails too."""
    systems = _systems(source)
    if not systems:
        print(fill(NOTHING_SET, WIDTH))
        return True
    failing = []
    for system in systems:
        print(harmless(system.heading), flush=True)
        outcomes = set()
        for trial in _trials(system):
            print(harmless(_lines(trial)), flush=True)
            outcomes.add(trial.outcome)
        if "fails" in outcomes or (strict and "note" in outcomes):
            failing.append(system)
        print()
    print(f"{len(failing)} of {len(systems)} failed." if failing else "Nothing failed.", "Nothing was changed.")
    return not failing


def _systems(source: str) -> list[Connectable]:
    """Only the packs' setup functions are run, so no model is trained and no database opened."""
    handlers = load_handlers(read_packs([source]), Store(rehearsal=True))
    made = [system for pack in handlers.packs.values() for system in pack.context.made.values()]
    return [*(system for system in made if isinstance(system, Connectable)), *channels(from_environment())]


def _trials(system: Connectable) -> Iterator[Trial]:
    try:
        yield from system.trials()
    except OutsideError as error:
        yield Trial.failed(error)


def _lines(trial: Trial) -> str:
    starts = [f"  {LABELS[trial.outcome]:7}", INDENT]
    return "\n".join(
        fill(text, WIDTH, initial_indent=start, subsequent_indent=INDENT, break_on_hyphens=False)
        for start, text in zip(starts, [trial.text, trial.remedy], strict=True)
        if text
    )
