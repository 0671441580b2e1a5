"""Work out what a source is, and read it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import read_bytes, read_text
from threadline.knowledge import tables
from threadline.knowledge.importers.departments import mark_departments
from threadline.knowledge.importers.dialogflow.export import find_root
from threadline.knowledge.importers.dialogflow.importer import import_dialogflow
from threadline.knowledge.importers.documents import reading
from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.documents.importer import add_documents
from threadline.knowledge.importers.documents.records import JSON_LINES, add_records
from threadline.knowledge.importers.draft import DraftPack, counted
from threadline.knowledge.importers.faq import qna_maker
from threadline.knowledge.importers.faq.columns import Flags, header_position
from threadline.knowledge.importers.faq.lists import read_list
from threadline.knowledge.importers.faq.pairs import Pair, add_pairs
from threadline.knowledge.importers.faq.sheets import read_sheets
from threadline.knowledge.importers.rasa.importer import import_rasa
from threadline.knowledge.importers.rasa.project import find_files
from threadline.knowledge.importers.source import FILE_MB, Source, is_address, opened, read_json
from threadline.knowledge.json_lines import read_json_lines
from threadline.knowledge.loader import MOST_EXAMPLES
from threadline.knowledge.pack import MOST_DESTINATIONS
from threadline.knowledge.sources import Remembered

KINDS = (
    "a web address, an FAQ (CSV, TSV, xlsx, JSON), a QnA Maker, Rasa or Dialogflow ES export, "
    "or documents (PDF, Word, HTML, Markdown, text, JSON Lines)"
)
TABLES = (*tables.SUFFIXES, ".xlsm", ".xls", ".tab")
PAPERWORK = re.compile(r"LICEN[CS]E|NOTICE|COPYING|^requirements$|^robots$")
PARTS_OF_A_BOT = ("domain.yml", "domain.yaml", "agent.json")


def read_source(source: Remembered, folder: Path, tell: Callable[[int, int], object] | None = None) -> DraftPack:
    """`folder` is the pack's, which is no part of the source even where it lies inside.

    `tell` hears how many of a site's pages have been read, and of how many.
    """
    pack = DraftPack()
    path = source.location if is_address(source.location) else folder / source.location
    try:
        if isinstance(path, str):
            from threadline.knowledge.importers.site.crawl import import_site

            import_site(path, pack, source.pages, tell)
        else:
            own = None if folder in path.parents and not Path(source.location).is_absolute() else folder
            with opened(path.parent if path.name in PARTS_OF_A_BOT and path.is_file() else path, own) as files:
                _read(files, Flags(source.question, source.answer), pack)
    except RecursionError as error:
        raise FileError(path, "is nested too deeply to be read.") from error
    _check_size(path, pack)
    mark_departments(pack, folder if source.added else None)
    return pack


def _read(source: Source, flags: Flags, pack: DraftPack) -> None:
    if agent := find_root(source):
        import_dialogflow(source, agent, pack)
        # A table beside an agent is its knowledge base.
        beside = [
            path
            for path in source.files
            if path.parent.parent != agent and path.name not in ("agent.json", "package.json")
        ]
        _read_files(source, [path for path in beside if path.suffix.lower() in TABLES], beside, flags, pack)
    elif project := find_files(source):
        import_rasa(source, project, pack)
    elif source.single:
        paths = [*source.files, *qna_maker.synonyms_beside(source.files[0])]
        _read_files(source, paths, paths, flags, pack)
    else:
        paths = [path for path in source.files if not PAPERWORK.search(path.stem)]
        if source.having(*TABLES, ".zip"):
            paths = [path for path in paths if path.stem != "README"]
        _read_files(source, paths, source.files, flags, pack)
        if not pack.drafts and not source.unpacked and len(archives := source.having(".zip")) == 1:
            pack.notes.clear()
            with opened(archives[0]) as unpacked:
                _read(unpacked, flags, pack)


def _read_files(source: Source, paths: Sequence[Path], among: Sequence[Path], flags: Flags, pack: DraftPack) -> None:
    """One bad file among several is reported, and the rest are read."""
    pairs: list[Pair] = []
    documents: dict[str, Document] = {}
    errors: dict[Path, FileError] = {}
    unread = [path for path in among if path not in paths]
    for path in paths:
        try:
            found = _read_file(source, path, flags, pack)
            if found is None:
                unread.append(path)
            elif isinstance(found, Document):
                documents[source.name(path)] = found
            else:
                pairs += found
        except FileError as error:
            errors[path] = error
        _check_count(source.root, len(pack.drafts), MOST_DESTINATIONS, "destinations")
    if cited := [draft.source for draft in pack.drafts.values() if draft.source]:
        pack.read.append(f"{counted(len(cited), 'section')} of {counted(len(set(cited)), 'document')}")
    add_documents(documents, pack)
    if errors and not pairs and not pack.drafts:
        raise next(iter(errors.values()))
    if documents and not pairs and not pack.drafts:
        raise FileError(source.root / next(iter(documents)), "has no text to answer from.")
    pack.unread.update(map(source.name, errors))
    add_pairs(pairs, pack)
    pack.note("Files that could not be read", *(f"{source.name(p, e.line)} {e.problem}" for p, e in errors.items()))
    pack.note("Files that were not read", *map(source.name, sorted(unread)))


def _read_file(source: Source, path: Path, flags: Flags, pack: DraftPack) -> list[Pair] | Document | None:
    """The questions and answers that it holds, or the document that it is. None for an unknown kind."""
    suffix = path.suffix.lower()
    if suffix in TABLES or (suffix == ".txt" and _is_table(path, flags)):
        return read_sheets(path, source.name(path), flags, pack)
    if suffix in reading.SUFFIXES:
        return reading.read_document(read_bytes(path, FILE_MB), suffix, path)
    if suffix in JSON_LINES:
        records = list(read_json_lines(path))  # A broken line stops the file before any of it is taken.
        if {"question", "answer"} <= set(map(str.lower, records[0][1])):
            return read_list([record for _, record in records], source.name(path), pack)
        add_records(records, source, path, pack)
        return []
    if suffix == ".json":
        content: Any = read_json(path)
        name = source.name(path)
        return qna_maker.read_download(content, name, pack) or read_list(content, name, pack) or None
    return None


def _is_table(path: Path, flags: Flags) -> bool:
    """Excel saves tab-separated text as .txt."""
    lines = [line for line in read_text(path, FILE_MB).splitlines() if line.strip()][: tables.HEADER_WITHIN]
    tabbed = [line.strip().split("\t") for line in lines]
    headed = header_position(tabbed, flags) is not None
    return headed or 2 * sum(len(cells) > 1 and cells[0].strip('"').endswith("?") for cells in tabbed) > len(lines)


def _check_size(path: Path | str, pack: DraftPack) -> None:
    if not pack.drafts and pack.synonyms:
        raise FileError(path, "holds only synonyms. Import a folder that has both this file and the questions.")
    if not pack.drafts and pack.read:
        raise FileError(path, f"holds no question with an answer. Read {pack.read[0]}.")
    if not pack.drafts:
        raise FileError(path, f"is nothing that can be imported. Give {KINDS}.")
    _check_count(path, len(pack.drafts), MOST_DESTINATIONS, "destinations")
    _check_count(path, sum(len(draft.examples) for draft in pack.drafts.values()), MOST_EXAMPLES * 9 // 10, "examples")


def _check_count(path: Path | str, count: int, most: int, what: str) -> None:
    if count > most:
        raise FileError(path, f"would give more than the limit of {most:,} {what}. Split it into separate bots.")
