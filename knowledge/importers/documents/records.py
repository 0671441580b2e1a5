"""Sections that are already cut, as JSON Lines."""

import json
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.language.english.words import clean, words
from threadline.knowledge.importers.documents.importer import stated_name
from threadline.knowledge.importers.draft import Draft, DraftPack, shortened, title_of
from threadline.knowledge.importers.markup import LINKABLE, TAG, reply_text
from threadline.knowledge.importers.source import Source
from threadline.knowledge.writer import literal

JSON_LINES = (".jsonl", ".ndjson")


def add_records(records: list[tuple[int, dict[str, Any]]], source: Source, path: Path, pack: DraftPack) -> None:
    """`records` are a file's objects, each with its line."""
    before = len(pack.drafts)
    for line, record in records:
        _add_record(record, source.name(path, line), source.name(path), pack)
    if len(pack.drafts) == before:
        raise FileError(path, 'has no text to answer from. Each line needs "text", and may have "id" and "title".')


def _add_record(record: dict[str, Any], origin: str, file: str, pack: DraftPack) -> None:
    values = {key.lower(): str(value).strip() for key, value in record.items() if isinstance(value, str | int | float)}
    text = values.get("text") or values.get("content") or values.get("body") or ""
    text = reply_text(text) if TAG.search(text) or "](" in text or "**" in text else text
    if not words(text):
        pack.note("Sections with no text", f"{origin} {shortened(json.dumps(record, ensure_ascii=False), 60)}")
        return
    title = clean(values.get("title", ""))
    document = values.get("document") or values.get("source") or title or title_of(Path(file).stem)
    cited = f"{document} ({values['url']})" if LINKABLE.match(values.get("url", "")) else document
    name = stated_name(values.get("id") or values.get("_id"), title or shortened(text, 40), origin, pack)
    pack.add(Draft(name, title or shortened(text, 60), literal(text), origin, source=clean(cited), document=file))
