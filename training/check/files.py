"""Faults in a pack's files: all of them at once, where loading stops at the first."""

from collections.abc import Iterator
from pathlib import Path

from threadline.engine.conversation.payloads import PAYLOAD
from threadline.engine.errors import FileError, suggest
from threadline.knowledge.examples import EXAMPLES, Examples
from threadline.knowledge.importers.draft import CANNOT_YET
from threadline.knowledge.overrides import OVERRIDES, OverridesFile, unmatched
from threadline.knowledge.schema import DestinationFile, Facts, PackFile, Texts
from threadline.knowledge.yaml_files import YamlFiles
from threadline.training.check.findings import Finding, Kind, quoted
from threadline.training.check.subject import Subject

SHAPES = {
    "pack.yaml": PackFile,
    "facts.yaml": Facts,
    "out_of_scope.yaml": Texts,
    "vague.yaml": Texts,
    EXAMPLES: Examples,
    OVERRIDES: OverridesFile,
}
YAML = (".yaml", ".yml")


def broken(error: FileError, folder: Path) -> Finding:
    where = Path(error.path).relative_to(folder) if Path(error.path).parent.is_relative_to(folder) else error.path
    return Finding(Kind.BROKEN, str(FileError(where, error.problem, error.line)))


def broken_files(folder: Path) -> Iterator[Finding]:
    destinations = [path for path in _destination_files(folder) if path.suffix.lower() in YAML]
    shapes = {folder / name: shape for name, shape in SHAPES.items()} | dict.fromkeys(destinations, DestinationFile)
    for path, shape in shapes.items():
        try:
            YamlFiles({}).read(path, shape)
        except FileError as error:
            yield broken(error, folder)


def unread_files(folder: Path) -> Iterator[Finding]:
    for path in _destination_files(folder):
        if path.suffix.lower() not in (*YAML, ".md", ".bak") and not path.name.endswith("~"):
            yield Finding(Kind.UNREAD, "a destination's file ends in .yaml.", path)
    for path in sorted(folder.glob("[!.]*")):
        meant = path.name.lower().removesuffix(".txt").replace(".yml", ".yaml").replace("-", "_")
        if meant in SHAPES and meant != path.name:
            yield Finding(Kind.UNREAD, f"rename it to {meant}.", path)


def loose_ends(subject: Subject) -> Iterator[Finding]:
    packs = subject.pack, subject.common
    names = {text.casefold() for pack in packs for name in pack.destinations for text in (name, f"{pack.name}/{name}")}
    for name, path, place, answer in subject.answers():
        if name in subject.own and CANNOT_YET in answer.text and not answer.handler:
            yield Finding(Kind.UNWRITTEN, f"says {quoted(CANNOT_YET)}", path, place)
        for i, button in enumerate(answer.buttons):
            if (payload := PAYLOAD.fullmatch(button.payload or "")) and payload[1].casefold() not in names:
                text = f"{quoted(button.title)} sends /{payload[1]}. {suggest(payload[1], subject.pack.destinations)}"
                yield Finding(Kind.DEAD_BUTTON, text, path, (*place, "buttons", i), (name,))


def idle_overrides(subject: Subject) -> Iterator[Finding]:
    path = subject.folder / OVERRIDES
    for place in unmatched(subject.base.destinations, YamlFiles({}).read(path, OverridesFile)):
        yield Finding(Kind.UNREAD, f"{quoted(place[-1])} names no inherited answer, so it has no effect.", path, place)


def _destination_files(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / "destinations").rglob("[!.]*") if path.is_file())
