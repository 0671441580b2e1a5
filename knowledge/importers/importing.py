"""Work out what a source is, and write it as a pack."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.errors import FileError
from engine.files import read_text
from knowledge import tables
from knowledge.importers import documents
from knowledge.importers.dialogflow.export import find_root
from knowledge.importers.dialogflow.importer import import_dialogflow
from knowledge.importers.draft import DraftPack, counted
from knowledge.importers.faq import qna_maker
from knowledge.importers.faq.columns import Flags, header_position
from knowledge.importers.faq.pairs import Pair, add_pairs
from knowledge.importers.faq.sheets import read_sheets
from knowledge.importers.pack_files import REPORT, check_free, pack_files, put_in_place
from knowledge.importers.rasa.importer import import_rasa
from knowledge.importers.rasa.project import find_files
from knowledge.importers.report import next_steps, report
from knowledge.importers.source import FILE_MB, Source, opened, read_json
from knowledge.loader import MOST_EXAMPLES
from knowledge.pack import MOST_DESTINATIONS

KINDS = (
    "an FAQ table (CSV, TSV, xlsx), a QnA Maker, Rasa or Dialogflow ES export, or Markdown, HTML, text or JSON Lines"
)
TABLES = (*tables.SUFFIXES, ".xlsm", ".xls", ".tab")
PAPERWORK = re.compile(r"LICEN[CS]E|NOTICE|COPYING|^requirements$|^robots$")
PARTS_OF_A_BOT = ("domain.yml", "domain.yaml", "agent.json")


def import_pack(
    path: Path, folder: Path, question: str | None = None, answer: str | None = None, replace: bool = False
) -> str:
    """The report. `question` and `answer` name a table's columns."""
    check_free(folder, replace)
    pack = DraftPack()
    try:
        with opened(path.parent if path.name in PARTS_OF_A_BOT and path.is_file() else path, folder) as source:
            _read(source, Flags(question, answer), pack)
    except RecursionError as error:
        raise FileError(path, "is nested too deeply to be read.") from error
    _check_size(path, pack)
    kept = put_in_place(folder, pack_files(pack, path.resolve().name, folder) | {REPORT: report(pack)})
    return f"{report(pack)}\n{next_steps(folder, kept)}"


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
    errors: dict[Path, FileError] = {}
    unread = [path for path in among if path not in paths]
    for path in paths:
        try:
            if (found := _read_file(source, path, flags, pack)) is None:
                unread.append(path)
            pairs += found or ()
        except FileError as error:
            errors[path] = error
        _check_count(source.root, len(pack.drafts), MOST_DESTINATIONS, "destinations")
    if errors and not pairs and not pack.drafts:
        raise next(iter(errors.values()))
    if cited := [draft.source for draft in pack.drafts.values() if draft.source]:
        pack.read.append(f"{counted(len(cited), 'section')} of {counted(len(set(cited)), 'document')}")
    add_pairs(pairs, pack)
    pack.note("Files that could not be read", *(f"{source.name(p, e.line)} {e.problem}" for p, e in errors.items()))
    pack.note("Files that were not read", *map(source.name, sorted(unread)))


def _read_file(source: Source, path: Path, flags: Flags, pack: DraftPack) -> list[Pair] | None:
    """The questions and answers that it holds; a document adds its own destinations. None for an unknown kind."""
    suffix = path.suffix.lower()
    if suffix in TABLES or (suffix == ".txt" and _is_table(path, flags)):
        return read_sheets(path, source.name(path), flags, pack)
    if suffix in documents.SUFFIXES:
        documents.import_document(source, path, pack)
        return []
    if suffix == ".json":
        content: Any = read_json(path)
        return qna_maker.read_download(content, source.name(path), pack) or None
    return None


def _is_table(path: Path, flags: Flags) -> bool:
    """Excel saves tab-separated text as .txt."""
    lines = [line for line in read_text(path, FILE_MB).splitlines() if line.strip()][: tables.HEADER_WITHIN]
    tabbed = [line.strip().split("\t") for line in lines]
    headed = header_position(tabbed, flags) is not None
    return headed or 2 * sum(len(cells) > 1 and cells[0].strip('"').endswith("?") for cells in tabbed) > len(lines)


def _check_size(path: Path, pack: DraftPack) -> None:
    if not pack.drafts and pack.synonyms:
        raise FileError(path, "holds only synonyms. Import a folder that has both this file and the questions.")
    if not pack.drafts and pack.read:
        raise FileError(path, f"holds no question with an answer. Read {pack.read[0]}.")
    if not pack.drafts:
        raise FileError(path, f"is nothing that can be imported. Give {KINDS}.")
    _check_count(path, len(pack.drafts), MOST_DESTINATIONS, "destinations")
    _check_count(path, sum(len(draft.examples) for draft in pack.drafts.values()), MOST_EXAMPLES * 9 // 10, "examples")


def _check_count(path: Path, count: int, most: int, what: str) -> None:
    if count > most:
        raise FileError(path, f"would give more than the limit of {most:,} {what}. Split it into separate bots.")
