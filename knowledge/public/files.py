"""`threadline.files`: read a pack's settings and data, with errors that give the file, the line and a remedy."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from threadline.engine.errors import FileError, suggest
from threadline.engine.files import read_text
from threadline.engine.handlers.pack import PackContext
from threadline.knowledge.facts import fill, placeholders
from threadline.knowledge.loader import read_packs
from threadline.knowledge.schema import Strict, Text, Texts
from threadline.knowledge.tables import Entry, read_table
from threadline.knowledge.validation import explain
from threadline.knowledge.yaml_files import fault, yaml_files

__all__ = [
    "Entry",
    "FileError",
    "Strict",
    "Text",
    "Texts",
    "fault",
    "fill",
    "placeholders",
    "read_examples",
    "read_settings",
    "read_table",
    "read_text",
    "read_yaml",
    "suggest",
]

Shape = TypeVar("Shape", bound=Strict)


def read_settings(pack: PackContext, name: str, shape: type[Shape]) -> Shape:
    """What stands under this name in the pack's `settings`. Call it in a setup function, which locates its error."""
    try:
        return shape.model_validate(pack.settings.get(name, {}))
    except ValidationError as error:
        raise ValueError(f"under '{name}', {explain(error)[1]}") from error


def read_yaml(path: Path, shape: type[Shape]) -> Shape:
    """A YAML file of the pack's own."""
    with yaml_files(path) as files:
        return files.read(path, shape)


def read_examples(pack: PackContext) -> dict[str, list[str]]:
    """Each destination's examples and those of its answers, by its id, in this pack and the common one."""
    return {
        f"{read.name}/{name}": [*entry.examples, *examples]
        for read in read_packs([pack.folder])
        for name, (_, entry) in read.destinations.items()
        for examples in [[text for answers in entry.answers.values() for answer in answers for text in answer.examples]]
    }
