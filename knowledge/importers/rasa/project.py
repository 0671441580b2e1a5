"""Read the files of a Rasa project. Any of them may hold any part of the domain or the training data."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import read_text
from threadline.knowledge.importers.draft import DraftPack
from threadline.knowledge.importers.rasa.markdown import is_training_data, parse_markdown
from threadline.knowledge.importers.shapes import listed, mapping, mappings, text, texts
from threadline.knowledge.importers.source import FILE_MB, Source
from threadline.knowledge.yaml_files import YamlFiles

CONTENT = re.compile(r"^\ufeff?(nlu|responses|templates|intents|stories|rules|forms|slots|flows) *:", re.MULTILINE)
DEFINING = re.compile(r"^\ufeff?(nlu|intents) *:|^ +utter_\S+ *:", re.MULTILINE)
ANNOTATION = re.compile(r"\[([^\[\]]+)\](?:\(([^()]+)\)|(\{[^{}]*\}|\[\s*\{[^\[\]]*\}\s*\]))")


@dataclass(frozen=True)
class Example:
    text: str
    values: frozenset[str]  # of its entities, in lower case


@dataclass
class Project:
    examples: dict[str, list[Example]] = field(default_factory=dict)  # by intent
    origins: dict[str, str] = field(default_factory=dict)  # the file of each intent
    responses: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    slots: dict[str, Any] = field(default_factory=dict)
    forms: dict[str, Any] = field(default_factory=dict)
    entities: set[str] = field(default_factory=set)
    actions: list[str] = field(default_factory=list)
    stories: list[dict[str, Any]] = field(default_factory=list)  # and rules


def find_files(source: Source) -> list[Path]:
    """Empty where the source is no Rasa project."""
    contents = {path: read_text(path, FILE_MB) for path in source.having(".yml", ".yaml") if not _is_test(source, path)}
    found = [path for path, content in contents.items() if CONTENT.search(content)]
    if not any(DEFINING.search(contents[path]) for path in found):
        return []
    projects = [source.name(path.parent) for path in found if path.stem == "domain" and (path.parent / "data").is_dir()]
    if len(projects) > 1:
        raise FileError(source.root, f"holds several Rasa projects ({', '.join(projects)}). Name one of them.")
    older = (path for path in source.having(".md") if "data" in path.relative_to(source.root).parts)
    return found + [path for path in older if not _is_test(source, path) and is_training_data(read_text(path, FILE_MB))]


def read_project(source: Source, paths: list[Path], pack: DraftPack) -> Project:
    project = Project()
    for path in paths:
        name = source.name(path)
        content = parse_markdown(read_text(path, FILE_MB)) if path.suffix == ".md" else YamlFiles({}).read(path, Any)
        content = mapping(content)
        _read_domain(content, name, project)
        for item in mappings(content.get("nlu")):
            _read_nlu(item, name, project, pack)
        project.stories += ({"rule": ""} | rule for rule in mappings(content.get("rules")))
        project.stories += mappings(content.get("stories"))
        pack.note("Flows, which need Rasa Pro's language model", *mapping(content.get("flows")))
    return project


def _is_test(source: Source, path: Path) -> bool:
    return path.name.startswith("test_") or bool({"tests", "results"} & set(path.relative_to(source.root).parts))


def _read_domain(content: dict[str, Any], name: str, project: Project) -> None:
    for intent in _names(content.get("intents")):
        project.examples.setdefault(intent, [])
        project.origins.setdefault(intent, name)
    for response, variations in mapping(content.get("responses") or content.get("templates")).items():
        project.responses[response] = [v if isinstance(v, dict) else {"text": v} for v in listed(variations)]
    project.slots |= mapping(content.get("slots"))
    project.forms |= mapping(content.get("forms")) or dict.fromkeys(_names(content.get("forms")))
    project.actions += _names(content.get("actions"))
    project.entities.update(_names(content.get("entities")))


def _names(items: Any) -> list[str]:
    """Each is listed bare, or as the key of its options."""
    return [name for item in listed(items) for name in (item if isinstance(item, dict) else texts(item))]


def _read_nlu(item: dict[str, Any], name: str, project: Project, pack: DraftPack) -> None:
    written = item.get("examples")
    if isinstance(written, str):
        lines = [line.strip().removeprefix("-").strip() for line in written.splitlines()]
        lines = [line for line in lines if line and not line.startswith("# ")]
    else:
        lines = [text(mapping(example).get("text") or example) for example in listed(written)]
    if intent := text(item.get("intent")):
        project.examples.setdefault(intent, []).extend(_example(line, pack) for line in lines if line)
        project.origins[intent] = name
    elif "synonym" in item:
        pack.add_synonyms(text(item["synonym"]), lines)
    else:
        kinds = (f"{name} {kind}: {text(item[kind])}" for kind in ("regex", "lookup") if kind in item)
        pack.note("Regular expressions and lookup tables", *kinds)


def _example(line: str, pack: DraftPack) -> Example:
    values = set()
    for said, short, long in ANNOTATION.findall(line):
        try:
            value = text(mapping(listed(json.loads(long))[0]).get("value")) if long else short.partition(":")[2]
        except ValueError:
            value = ""
        pack.add_synonyms(value, [said])
        values.add((value or said).lower())
    return Example(ANNOTATION.sub(r"\1", line), frozenset(values))
