"""Add a pack's examples.yaml to destinations whose files are not its own: inherited ones, and the common pack's."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from engine.errors import suggest
from knowledge.pack import Pack
from knowledge.schema import Texts
from knowledge.yaml_files import fault, yaml_files

EXAMPLES = "examples.yaml"
Examples = Annotated[dict[str, Texts], BeforeValidator(lambda value: value or {})]


def with_added_examples(packs: Sequence[Pack]) -> list[Pack]:
    destinations = {pack.name: dict(pack.destinations) for pack in packs}
    for pack in packs:
        for folder in pack.folders:
            for key, texts in read_examples(folder / EXAMPLES).items():
                owner, _, name = key.partition("/")
                owner, name = (owner, name) if name and key not in pack.destinations else (pack.name, key)
                known = destinations.get(owner, {})
                if name in known:
                    path, entry = known[name]
                    known[name] = path, entry.model_copy(update={"examples": entry.examples + texts})
                elif known and folder == pack.folders[-1]:  # Else its pack is not loaded, or it was dropped since.
                    raise fault(folder / EXAMPLES, (key,), f"there is no destination '{key}'. {suggest(name, known)}")
    return [replace(pack, destinations=destinations[pack.name]) for pack in packs]


def read_examples(path: Path) -> dict[str, list[str]]:
    if not path.exists():
        return {}
    with yaml_files(path) as files:
        return files.read(path, Examples)
