"""Read logs of either kind, and look them over before a replay starts."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.errors import FileError, suggest
from threadline.knowledge.importers.draft import counted
from threadline.knowledge.tables import SUFFIXES
from threadline.training.dialogues import Dialogue, labels_for, stream_dialogues
from threadline.training.replay.transcripts import read_transcripts

LABELS_NAMED = 5


@dataclass(frozen=True)
class Survey:
    turns: int  # of users
    labels: Counter[str]

    def warnings(self, destinations: Collection[str]) -> list[str]:
        """Of labels that no turn can ever be routed to."""
        known = {OUT_OF_SCOPE, *(label for destination in destinations for label in labels_for(destination))}
        unknown = [(label, count) for label, count in self.labels.most_common() if label.casefold() not in known]
        if len(unknown) > LABELS_NAMED:
            named = ", ".join(label for label, _ in unknown[:LABELS_NAMED])
            return [f"{len(unknown)} labels name no loaded destination: {named} and more. Is a --pack missing?"]
        return [
            f"The label '{label}' ({counted(n, 'turn')}) names no loaded destination. {suggest(label, destinations)}"
            for label, n in unknown
        ]


def read_logs(paths: Sequence[Path]) -> Iterator[Dialogue]:
    """Where there are several logs, an id starts with its file's name."""
    for path in paths:
        for dialogue in _read(path):
            yield dialogue.model_copy(update={"id": f"{path.name}: {dialogue.id}"}) if len(paths) > 1 else dialogue


def survey(paths: Iterable[Path]) -> Survey:
    """Reads every line, so that a fault near the end of a log does not come after minutes of work."""
    turns, labels = 0, Counter[str]()
    for path in paths:
        if path.exists() and not path.is_file():
            raise FileError(path, "is a folder or a pipe. Give a log's file.")
        before = turns
        for dialogue in _read(path):
            turns += len(dialogue.user_turns)
            labels.update(label for turn in dialogue.user_turns for label in turn.destination)
        if turns == before:
            raise FileError(path, "has no message from a user. Give users' turns the role 'user'.")
    return Survey(turns, labels)


def _read(path: Path) -> Iterator[Dialogue]:
    return read_transcripts(path) if path.suffix.lower() in (*SUFFIXES, ".xls") else stream_dialogues(path)
