"""Add a pack's examples.yaml to destinations and to single answers, also where their files are not its own.

A key is a destination, `destination > an answer's opening words`, or that and `> follow_ups`.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from threadline.engine.errors import suggest
from threadline.engine.language.english.words import words
from threadline.knowledge.overrides import answers_of, opening_of, opening_with
from threadline.knowledge.pack import Pack
from threadline.knowledge.schema import DestinationFile, Texts
from threadline.knowledge.yaml_files import fault, yaml_files

EXAMPLES = "examples.yaml"
SEPARATOR, FOLLOW_UPS = " > ", "follow_ups"
Examples = Annotated[dict[str, Texts], BeforeValidator(lambda value: value or {})]


def with_added_examples(packs: Sequence[Pack]) -> list[Pack]:
    destinations = {pack.name: dict(pack.destinations) for pack in packs}
    for pack in packs:
        for folder in pack.folders:
            for key, texts in read_examples(folder / EXAMPLES).items():
                label, _, answer = (key, "", "") if key in pack.destinations else key.partition(SEPARATOR)
                owner, _, name = label.partition("/")
                owner, name = (owner, name) if name and label not in pack.destinations else (pack.name, label)
                known = destinations.get(owner, {})
                if name in known:
                    path, entry = known[name]
                    known[name] = path, _with_examples(entry, answer, texts)
                elif known and folder == pack.folders[-1]:  # Else its pack is not loaded, or it was dropped since.
                    raise fault(folder / EXAMPLES, (key,), f"there is no destination '{label}'. {suggest(name, known)}")
    return [replace(pack, destinations=destinations[pack.name]) for pack in packs]


def destination_of(key: str) -> str:
    """The destination that a key names, with or without one of its answers."""
    return key.partition(SEPARATOR)[0]


def answer_key(label: str, entry: DestinationFile, position: int, follow_ups: bool = False) -> str:
    """The key for one of a destination's answers, with as many opening words as tell it from the others."""
    opening = opening_of(answers_of(entry), position)
    return SEPARATOR.join([label, " ".join(opening), *[FOLLOW_UPS] * follow_ups])


def _with_examples(entry: DestinationFile, answer: str, texts: list[str]) -> DestinationFile:
    """Where the answer has been reworded since, its examples still serve the destination."""
    opening, _, kind = answer.partition(SEPARATOR)
    field = FOLLOW_UPS if kind.strip().lower() == FOLLOW_UPS else "examples"
    found = opening_with(answers_of(entry), words(opening)) if opening else []
    if not found:
        return entry if field == FOLLOW_UPS else entry.model_copy(update={"examples": entry.examples + texts})
    wanted = answers_of(entry)[found[0]]
    taught = wanted.model_copy(update={field: getattr(wanted, field) + texts})
    answers = {kind: [taught if one is wanted else one for one in some] for kind, some in entry.answers.items()}
    return entry.model_copy(update={"answers": answers})


def read_examples(path: Path) -> dict[str, list[str]]:
    if not path.exists():
        return {}
    with yaml_files(path) as files:
        return files.read(path, Examples)
