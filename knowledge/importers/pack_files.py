"""Lay an imported pack out as files."""

from pathlib import Path

from threadline.engine.errors import FileError
from threadline.knowledge.importers.draft import DraftPack, distinct
from threadline.knowledge.importers.entries import entry_of, file_text, key_of
from threadline.knowledge.pack import COMMON
from threadline.knowledge.schema import PACK_FORMAT
from threadline.knowledge.sources import SOURCES, Remembered, sources_text
from threadline.knowledge.writer import slug, to_yaml

REPORT = "import-report.txt"
REPLACED = ("pack.yaml", "destinations", "out_of_scope.yaml", SOURCES, REPORT)
SUGGESTIONS = 4
FACTS = """\
# Facts that answers can use as {name}. Take the # off a line to set it.

# Completes "I can help with ...":
# scope: questions about our services

# Said when someone asks for a person, or the bot cannot help:
# contact: You can write to us at help@example.org.
"""


def check_free(folder: Path, replace: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise FileError(folder, "is a file. Name a new folder for the pack.")
    if (folder / "pack.yaml").exists():
        if not replace:
            raise FileError(
                folder, "already holds a pack. Give --add to join the source to it, or --replace to start again."
            )
    elif any(folder.glob("[!.]*")):
        raise FileError(folder, "is not empty. Name a new folder for the pack.")


def pack_files(pack: DraftPack, source: Remembered, folder: Path) -> dict[str, str]:
    asked = [d.examples[0] for d in pack.drafts.values() if d.title.endswith("?") and d.examples and not d.follows]
    name = folder.resolve().name  # the pack's, unless ids would then be ambiguous
    manifest = {
        "format": PACK_FORMAT,
        "name": "imported" if name == COMMON or any(own.startswith(f"{name}/") for own in pack.drafts) else None,
        "title": pack.title or None,
        "suggestions": [title for title in asked if len(title) <= 60][:SUGGESTIONS],
        "synonyms": pack.synonyms,
    }
    origin = source.location if "://" in source.location else Path(source.location).name
    files = {"pack.yaml": to_yaml(manifest, f"Imported from {origin}. {REPORT} lists what was left out.")}
    if not (folder / "facts.yaml").exists():
        files["facts.yaml"] = FACTS
    if pack.out_of_scope:
        files["out_of_scope.yaml"] = to_yaml(distinct(pack.out_of_scope), "Messages that the bot should decline.")
    stems: set[str] = set()
    entries = {}
    for draft in pack.drafts.values():
        stems.add(stem := slug(draft.name, stems))
        files[file := f"destinations/{stem}.yaml"] = file_text(draft, stem)
        entries[key_of(draft)] = entry_of(draft, file)
    return files | {SOURCES: sources_text([source.model_copy(update={"entries": entries})])}
