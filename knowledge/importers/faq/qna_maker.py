"""What a QnA Maker export holds beyond an FAQ table: prompts, context-only answers and synonyms."""

import csv
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from threadline.knowledge.importers.draft import DraftPack, counted, distinct
from threadline.knowledge.importers.faq.columns import cell
from threadline.knowledge.importers.faq.pairs import Pair, Prompt
from threadline.knowledge.importers.shapes import listed, lowered, mappings, text, texts
from threadline.knowledge.tables import Row, find_columns

EXTRAS = {"id": ["QnaId"], "prompts": ["Prompts"], "only": ["IsContextOnly"], "suggested": ["SuggestedQuestions"]}
LISTS = ("qnadocuments", "qnalist", "qnas")  # of the download, of a new knowledge base, of its successor's export


def find_extras(header: Sequence[str]) -> dict[str, int]:
    """Where the export's own columns stand. Empty for any other table."""
    places = find_columns(header, EXTRAS)
    return places if len(places) > 1 else {}


def with_extras(pair: Pair, row: Row, places: Mapping[str, int], place: str, pack: DraftPack) -> Pair:
    values = {name: cell(row.cells, places.get(name)) for name in EXTRAS}
    suggested = [text(lowered(item).get("clusterhead")) for item in _parsed(values["suggested"], pair.origin, pack)]
    pack.note("Suggested questions that nobody had accepted", *filter(None, suggested))
    return replace(
        pair,
        id=f"{place}#{values['id']}" if values["id"] else "",
        prompts=_prompts(_parsed(values["prompts"], pair.origin, pack), place),
        context_only=values["only"].lower() in ("true", "1"),
    )


def read_side_sheet(rows: Sequence[Row], place: str, pack: DraftPack) -> bool:
    """Whether the sheet is the export's synonyms or settings."""
    if [title.lower() for title in rows[0].cells] == ["synonyms"]:
        for row in rows[1:]:
            cells = row.cells if len(row.cells) > 1 else next(csv.reader([row.cells[0].replace("\n", " ")]))
            pack.add_synonyms(cells[0], cells[1:])
        pack.read.append(f"{place} as {counted(len(rows) - 1, 'group')} of synonyms")
        return True
    if any(title.lower().startswith("defaultanswer") for row in rows[:3] for title in row.cells):
        pack.note("Settings, such as the default answer: Threadline declines in its own words", place)
        return True
    return False


def synonyms_beside(path: Path) -> list[Path]:
    """An export as text is two files, such as QnAs.tsv and Synonyms.tsv."""
    sibling = path.with_name(path.name.replace("QnAs", "Synonyms"))
    return [sibling] if sibling != path and sibling.is_file() else []


def read_download(content: Any, name: str, pack: DraftPack) -> list[Pair]:
    """The JSON of the service's API. Empty for any other."""
    top = lowered(content)
    top |= lowered(top.get("assets"))
    for group in map(lowered, mappings(top.get("wordalterations")) + mappings(top.get("synonyms"))):
        if wordings := texts(group.get("alterations")):
            pack.add_synonyms(wordings[0], wordings[1:])
    pairs = []
    for number, entry in enumerate(map(lowered, (item for key in LISTS for item in mappings(top.get(key)))), 1):
        context = lowered(entry.get("context") or entry.get("dialog"))
        pairs.append(
            Pair(
                origin=f"{name}, entry {number}",
                questions=distinct(texts(entry.get("questions"))),
                answer=text(entry.get("answer")),
                id=f"{name}#{text(entry.get('id'))}",
                prompts=_prompts(context.get("prompts"), name),
                context_only=context.get("iscontextonly") is True,
            )
        )
        if entry.get("metadata"):
            pack.note("Metadata", name)
    if pairs:
        pack.read.append(f"{name} as a QnA Maker export: {counted(len(pairs), 'answer')}")
    return pairs


def _parsed(value: str, origin: str, pack: DraftPack) -> list[Any]:
    try:
        return listed(json.loads(value or "[]", strict=False))
    except ValueError:
        pack.note("Prompts or suggestions that are not valid JSON", origin)
        return []


def _prompts(items: Any, place: str) -> tuple[Prompt, ...]:
    def order(prompt: dict[str, Any]) -> int:
        return int(stated) if (stated := text(prompt.get("displayorder"))).isdecimal() else 0

    prompts = sorted(map(lowered, mappings(items)), key=order)
    return tuple(Prompt(text(p.get("displaytext")), f"{place}#{text(p.get('qnaid'))}") for p in prompts)
