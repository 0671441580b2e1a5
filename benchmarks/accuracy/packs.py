"""Replay the labelled dialogues through the built-in packs."""

import tempfile
from pathlib import Path

import threadline
from benchmarks.accuracy.data import Data
from benchmarks.accuracy.overlap import unseen
from threadline.training.replay.figures import Figure, figures
from threadline.training.replay.run import Replayed, replay

LOGS = {
    "library": ["library"],
    "telecom": ["telecom"],
    "mixed": ["library", "telecom"],
    "library-patrons": ["library"],
    "telecom-complaints": ["telecom"],
}
DIALOGUES = ("library", "telecom", "mixed")
TOGETHER, UNSEEN, NO_CONTEXT = "the three together", "the same, unseen turns", "all turns, with no context"


def measure(data: Data, _name: str) -> dict[str, dict[str, Figure]]:
    """The figures of each log, and of the three logs of dialogues together."""
    replayed: dict[str, list[Replayed]] = {TOGETHER: [], NO_CONTEXT: []}
    with tempfile.TemporaryDirectory() as folder:  # an empty store, so that no catalogue of this machine's counts
        for log, packs in LOGS.items():
            bot = threadline.load(*packs, store=f"sqlite:///{Path(folder, 'store.db')}", rehearsal=True)
            dialogues = data.dialogues(f"dialogues/{log}")
            replayed[log] = replay(dialogues, bot.session)
            if log in DIALOGUES:
                replayed[TOGETHER] += replayed[log]
                replayed[NO_CONTEXT] += replay(dialogues, bot.session, context=False)
    replayed[UNSEEN] = unseen(replayed[TOGETHER])
    return {log: figures(dialogues) for log, dialogues in replayed.items()}
