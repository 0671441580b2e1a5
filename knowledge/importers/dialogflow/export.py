"""Read the files of a Dialogflow ES export, in one of its languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.knowledge.importers.draft import DraftPack, distinct
from threadline.knowledge.importers.shapes import mapping, mappings, text, texts
from threadline.knowledge.importers.source import Source, read_json

PART = re.compile(r"(.+)_(?:usersays|entries)_([\w-]+)")


@dataclass(frozen=True)
class Intent:
    name: str
    origin: str
    examples: tuple[str, ...]
    content: dict[str, Any]

    @property
    def response(self) -> dict[str, Any]:
        return next(iter(mappings(self.content.get("responses"))), {})

    @property
    def parameters(self) -> dict[str, dict[str, Any]]:
        return {text(parameter.get("name")): parameter for parameter in mappings(self.response.get("parameters"))}

    @property
    def needs(self) -> set[str]:
        """Its input contexts. Dialogflow ignores the case of their names."""
        return {name.lower() for name in texts(self.content.get("contexts"))}

    @property
    def sets(self) -> dict[str, int]:
        """Its output contexts, with the turns that each lasts."""
        spans = {
            text(c.get("name")).lower(): text(c.get("lifespan"))
            for c in mappings(self.response.get("affectedContexts"))
        }
        return {name: int(span) if span.isdecimal() else 5 for name, span in spans.items()}


@dataclass(frozen=True)
class Export:
    title: str
    language: str
    intents: list[Intent]
    choices: dict[str, tuple[str, ...]]  # the values of each entity that takes no others


def find_root(source: Source) -> Path | None:
    paths = source.having(".json")
    if any(path.parent.parent.name == "flows" for path in paths) and any(path.name == "agent.json" for path in paths):
        raise FileError(source.root, "is a Dialogflow CX export. Only Dialogflow ES can be imported.")
    roots = sorted(
        {path.parent.parent for path in paths if path.parent.name == "intents" and path.parent != source.root}
    )
    roots = [root for root in roots if root / "agent.json" in paths or any(root.glob("intents/*_usersays_*"))]
    if len(roots) > 1:
        names = ", ".join(map(source.name, roots))
        raise FileError(source.root, f"holds several Dialogflow agents ({names}). Name one of them.")
    return roots[0] if roots else None


def read_export(source: Source, root: Path, pack: DraftPack) -> Export:
    agent = mapping(read_json(root / "agent.json")) if root / "agent.json" in source.files else {}
    languages = [
        name.lower() for name in (text(agent.get("language")) or "en", *texts(agent.get("supportedLanguages")))
    ]
    language = next((name for name in languages if name.startswith("en")), languages[0])
    pack.note("Other languages", *(name for name in languages if name != language))
    if not language.startswith("en"):
        pack.note("The agent's language: Threadline understands English, and will route this one poorly", language)
    intents = []
    for path, content, phrases in _with_parts(source, root / "intents", language, pack):
        examples = distinct(map(_phrase, phrases or mappings(content.get("userSays"))))
        intents.append(
            Intent(" ".join((text(content.get("name")) or path.stem).split()), source.name(path), examples, content)
        )
    choices = {}
    for path, content, beside in _with_parts(source, root / "entities", language, pack):
        name, entries = text(content.get("name")) or path.stem, beside or mappings(content.get("entries"))
        if content.get("isRegexp") or any("@" in text(entry.get("value")) for entry in entries):
            pack.note("Entities made of patterns or other entities", name)
            continue
        for entry in entries:
            pack.add_synonyms(text(entry.get("value")), texts(entry.get("synonyms")))
        if not content.get("automatedExpansion"):
            choices[name] = distinct(text(entry.get("value")).replace("_", " ") for entry in entries)
    return Export(text(agent.get("displayName")), language, intents, choices)


def _with_parts(
    source: Source, folder: Path, language: str, pack: DraftPack
) -> Iterator[tuple[Path, dict[str, Any], list[dict[str, Any]]]]:
    """Each intent or entity, with the phrases or entries that stand in a file beside it."""
    contents = {}
    for path in (path for path in source.having(".json") if path.parent == folder):
        try:
            contents[path] = read_json(path)
        except FileError as error:
            pack.note("Files that could not be read", f"{source.name(path, error.line)} {error.problem}")
    parts = {(m[1], m[2].lower()): path for path in contents if (m := PART.fullmatch(path.stem))}
    for path, content in contents.items():
        if isinstance(content, dict):
            own = parts.get((path.stem, language)) or parts.get((path.stem, language[:2]))
            yield path, content, mappings(contents[own]) if own else []
    orphans = (path for (stem, _), path in parts.items() if folder / f"{stem}.json" not in contents)
    pack.note("Phrases or entries whose intent or entity is missing", *map(source.name, orphans))


def _phrase(phrase: dict[str, Any]) -> str:
    """In a template, "@sys.date:day" stands for any date."""
    said = "".join(str(part.get("text") or "") for part in mappings(phrase.get("data")))
    return re.sub(r"@(?:sys\.)?([\w-]+)(?::[\w-]+)?", r"\1", said) if phrase.get("isTemplate") else said
