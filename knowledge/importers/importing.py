"""Write a source as a pack, or join it to one."""

from pathlib import Path

from threadline.engine.errors import ThreadlineError
from threadline.knowledge.importers.pack_files import REPLACED, REPORT, check_free, pack_files
from threadline.knowledge.importers.reading import read_source
from threadline.knowledge.importers.report import next_steps, report
from threadline.knowledge.importers.source import is_address
from threadline.knowledge.importers.syncing import add_source
from threadline.knowledge.sources import MOST_PAGES, Remembered
from threadline.knowledge.updating import locked, settle, update


def import_pack(
    location: Path | str,
    folder: Path,
    question: str | None = None,
    answer: str | None = None,
    replace: bool = False,
    add: bool = False,
    pages: int = MOST_PAGES,
) -> str:
    """The report. `question` and `answer` name a table's columns, and `pages` is the most to read of a site."""
    if add and replace:
        raise ThreadlineError("Give --add to join the source to the pack, or --replace to start again, not both.")
    source = Remembered(location=_lasting(str(location), folder), question=question, answer=answer, pages=pages)
    if add:
        return add_source(source, folder)
    settle(folder)
    check_free(folder, replace)
    pack = read_source(source, folder)
    with locked(folder):
        check_free(folder, replace)
        kept = update(folder, pack_files(pack, source, folder) | {REPORT: report(pack)}, REPLACED, keep=True)
    return f"{report(pack, brief=True)}\n{next_steps(folder, kept)}"


def _lasting(location: str, folder: Path) -> str:
    """As a later sync will find it, from any working folder. A file inside the pack moves with it."""
    if is_address(location):
        return location
    path = Path(location).absolute()
    path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    return str(path.relative_to(folder.resolve()) if folder.resolve() in path.parents else path)
