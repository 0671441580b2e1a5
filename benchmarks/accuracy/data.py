"""The folder of evaluation data."""

from dataclasses import dataclass
from pathlib import Path

from threadline.training.dialogues import Dialogue, read_dialogues
from threadline.training.evaluation.labelled import Labelled, read_labelled


@dataclass(frozen=True)
class Data:
    folder: Path
    sample: int | None = None  # rows or turns kept of each file, to try the benchmark out

    def rows(self, name: str) -> list[Labelled]:
        rows = read_labelled(self.folder / f"{name}.jsonl")
        return rows[:: -(-len(rows) // self.sample)] if self.sample else rows

    def dialogues(self, name: str) -> list[Dialogue]:
        dialogues = read_dialogues(self.folder / f"{name}.jsonl")
        if not self.sample:
            return dialogues
        kept, room = [], self.sample
        for dialogue in dialogues:
            if room > 0:
                kept.append(dialogue.model_copy(update={"turns": dialogue.turns[:room]}))
                room -= len(dialogue.turns)
        return kept
