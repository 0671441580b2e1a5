"""The pack under check, and which of it is its author's to mend."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from threadline.knowledge.overrides import OwnWords
from threadline.knowledge.pack import Pack, read_pack
from threadline.knowledge.schema import AnswerEntry, DestinationFile
from threadline.knowledge.validation import Place


@dataclass(frozen=True)
class Subject:
    pack: Pack
    common: Pack
    original: Path | None = None  # Where the pack is a draft, this folder has its handlers.

    @property
    def folder(self) -> Path:
        return self.pack.folders[-1]

    @cached_property
    def base(self) -> Pack:
        return read_pack(self.pack.folders[-2]) if len(self.pack.folders) > 1 else Pack()

    @cached_property
    def own(self) -> dict[str, tuple[Path, DestinationFile]]:
        """The destinations that are not inherited."""
        home = self.folder / "destinations"
        return {name: entry for name, entry in self.pack.destinations.items() if entry[0].is_relative_to(home)}

    @cached_property
    def touched(self) -> set[str]:
        """Those, and the inherited ones that it has added examples to."""
        return {name for name, entry in self.pack.destinations.items() if entry != self.base.destinations.get(name)}

    def answers(self) -> Iterator[tuple[str, Path, Place, AnswerEntry]]:
        """Each with its destination's name, and where it stands."""
        for name, (path, entry) in self.pack.destinations.items():
            for kind, answers in entry.answers.items():
                for i, answer in enumerate(answers):
                    if isinstance(answer, OwnWords):
                        yield name, answer.file, ("destinations", name), answer
                    else:
                        yield name, path, ("answers", kind, i), answer
