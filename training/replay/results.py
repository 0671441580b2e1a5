"""All that is kept of a replay as it runs. Its size does not grow with the turn records."""

from collections import Counter
from dataclasses import dataclass, field

from threadline.training.replay.comparison import Comparison
from threadline.training.replay.figures import Figure, Tally
from threadline.training.replay.run import Replayed, ReplayedTurn
from threadline.training.replay.thresholds import BROKEN

Confusion = tuple[str, str]  # expected, and routed to


@dataclass
class Results:
    comparison: Comparison | None = None
    dialogues: int = 0
    turns: int = 0
    tally: Tally = field(default_factory=Tally)
    confusions: Counter[Confusion] = field(default_factory=Counter)
    samples: dict[Confusion, str] = field(default_factory=dict)  # the first message of each

    def add(self, dialogue: Replayed) -> list[ReplayedTurn | None]:
        """Each turn as it went in the earlier run."""
        self.dialogues += 1
        self.turns += len(dialogue.turns)
        for replayed in dialogue.turns:
            self.tally.add(replayed)
            if replayed.routed is False:
                confusion = " or ".join(replayed.logged.destination), replayed.subject
                self.confusions[confusion] += 1
                self.samples.setdefault(confusion, replayed.turn.text)
        return self.comparison.add(dialogue) if self.comparison else [None] * len(dialogue.turns)

    def figures(self) -> dict[str, Figure]:
        counts = self.comparison.counts if self.comparison else Counter()
        broken = (
            {BROKEN: Figure(counts["broken"] / counts["labelled"], counts["labelled"])} if counts["labelled"] else {}
        )
        return self.tally.figures() | broken

    def changes(self) -> dict[str, tuple[float, float]]:
        return self.comparison.changes() if self.comparison else {}

    def compared(self) -> str:
        """A sentence on the comparison, if there is one."""
        if not self.comparison:
            return ""
        counts = self.comparison.counts
        if not counts["shared"]:
            return "The earlier run has none of these turns, so nothing is compared."
        moved = f": {counts['mended']:,} mended, {counts['broken']:,} newly missed" if counts["labelled"] else ""
        return f"Compared over the {counts['shared']:,} of {self.turns:,} turns that both runs have{moved}."
