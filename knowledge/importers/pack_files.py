"""Lay an imported pack out as files, and put them in their folder."""

import tempfile
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from engine.errors import FileError
from engine.language.english.words import in_words
from knowledge.importers.draft import Draft, DraftPack, distinct
from knowledge.pack import COMMON
from knowledge.schema import PACK_FORMAT
from knowledge.writer import comment, slug, to_yaml, write_files

REPORT = "import-report.txt"
REPLACED = ("pack.yaml", "destinations", "out_of_scope.yaml", REPORT)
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
            raise FileError(folder, "already holds a pack. Name a new folder, or add --replace.")
    elif any(folder.glob("[!.]*")):
        raise FileError(folder, "is not empty. Name a new folder for the pack.")


def pack_files(pack: DraftPack, source: str, folder: Path) -> dict[str, str]:
    asked = [d.title for d in pack.drafts.values() if d.title.endswith("?") and d.examples and not d.follows]
    name = folder.resolve().name  # the pack's, unless ids would then be ambiguous
    manifest = {
        "format": PACK_FORMAT,
        "name": "imported" if name == COMMON or any(own.startswith(f"{name}/") for own in pack.drafts) else None,
        "title": pack.title or None,
        "suggestions": [title for title in asked if len(title) <= 60][:SUGGESTIONS],
        "synonyms": pack.synonyms,
    }
    files = {"pack.yaml": to_yaml(manifest, f"Imported from {source}. {REPORT} lists what was left out.")}
    if not (folder / "facts.yaml").exists():
        files["facts.yaml"] = FACTS
    if pack.out_of_scope:
        files["out_of_scope.yaml"] = to_yaml(distinct(pack.out_of_scope), "Messages that the bot should decline.")
    stems: set[str] = set()
    for draft in pack.drafts.values():
        stems.add(stem := slug(draft.name, stems))
        files[f"destinations/{stem}.yaml"] = _destination(draft, stem)
    return files


def put_in_place(folder: Path, files: dict[str, str]) -> Path | None:
    """The folder that keeps what was replaced, if anything was. Nothing moves until every file is written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as scratch:
            write_files(Path(scratch), files)
            old = [folder / name for name in REPLACED if (folder / name).exists()]
            kept = next(path for n in count(1) if not (path := folder / f".replaced-{n}").exists())
            for path in old:
                kept.mkdir(exist_ok=True)
                path.rename(kept / path.name)
            for path in sorted(Path(scratch).iterdir()):
                path.rename(folder / path.name)
    except OSError as error:
        raise FileError(folder, f"cannot be written: {error.strerror}.") from error
    return kept if old else None


def _destination(draft: Draft, stem: str) -> str:
    answer: dict[str, Any] = {
        "text": draft.text,
        "buttons": [button.title if button.payload == button.title else asdict(button) for button in draft.buttons],
        "details": {
            name: {"ask": detail.ask, "kind": None if detail.kind == "text" else detail.kind, "choices": detail.choices}
            for name, detail in draft.details.items()
        },
    }
    content = {
        "id": None if draft.name == stem else draft.name,
        "title": draft.title,
        "source": draft.source,
        "small_talk": draft.small_talk,
        "follows": draft.follows,
        "examples": draft.examples,
        "answers": [answer] if draft.buttons or draft.details or draft.needs_code else draft.text,
    }
    text = to_yaml(content, "\n".join([f"From {draft.origin}", *draft.remarks]))
    if draft.needs_code:
        function = slug(draft.name).replace("-", "_")
        todo = (
            f"TODO: write a handler in place of {in_words(draft.needs_code)} (see docs/handlers.md), and name it here."
        )
        text += comment(f"{todo}\nhandler: {function}", indent=4)
    return text
