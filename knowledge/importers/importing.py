"""Work out what a source is, and write it as a pack."""

from pathlib import Path

from engine.errors import FileError
from knowledge.importers import documents
from knowledge.importers.draft import DraftPack
from knowledge.importers.pack_files import REPORT, check_free, pack_files, put_in_place
from knowledge.importers.report import next_steps, report
from knowledge.importers.source import opened


def import_pack(
    path: Path, folder: Path, question: str | None = None, answer: str | None = None, replace: bool = False
) -> str:
    """The report. `question` and `answer` name a table's columns."""
    check_free(folder, replace)
    pack = DraftPack(read=["documents"])
    with opened(path) as source:
        for document in source.having(*documents.SUFFIXES):
            documents.import_document(source, document, pack)
    if not pack.drafts:
        raise FileError(path, "holds nothing to import.")
    kept = put_in_place(folder, pack_files(pack, path.resolve().name, folder) | {REPORT: report(pack)})
    return f"{report(pack)}\n{next_steps(folder, kept)}"
