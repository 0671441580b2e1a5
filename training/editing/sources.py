"""Bring an upload, an address or all of a pack's sources into a draft."""

import base64
import re
import shutil
from pathlib import Path

from threadline.engine.errors import FileError
from threadline.knowledge.importers.draft import DraftPack, distinct
from threadline.knowledge.importers.reading import read_source
from threadline.knowledge.importers.source import is_address
from threadline.knowledge.importers.syncing import Outcome, Reader, Synced, join_source, sync_pack
from threadline.knowledge.pack import read_pack
from threadline.knowledge.sources import SOURCES, Remembered, read_sources, sources_text
from threadline.training.editing.changes import edited
from threadline.training.editing.content import title_of
from threadline.training.editing.differences import in_words_of_staff
from threadline.training.editing.drafts import Draft
from threadline.training.editing.errands import Errand, Report, SourceReport, key_of, name_of
from threadline.training.editing.files import UPLOADS, Files, is_content
from threadline.training.editing.own import EditError, Tell
from threadline.training.editing.uploads import path_for, without_code

REMEDIES = {  # The importers speak to someone at a terminal.
    "run sync with --force": "tick “Accept it even if it is much shorter” and try again",
    "with --question and --answer": "under “More options”",
    "with --answer": "under “More options”",
    " (see --max-pages)": "",
    "import the folder": "upload them",
    "Give a web address, an FAQ": "Upload an FAQ",
}


def run_errand(draft: Draft, before: Files, errand: Errand, tell: Tell) -> Report:
    """It works on a copy, so the member can go on editing meanwhile."""
    reader = _reader(draft.own.folder, tell)

    def edit(folder: Path) -> tuple[Outcome, dict[str, str]]:
        try:
            outcome = _outcome(folder, errand, reader)
        except FileError as error:
            raise EditError(_reworded(f"{name_of(str(error.path))} {error.problem}")) from error
        tell("Checking the answers", None)
        entries = read_pack(folder).destinations.items()
        own = ((name, path, entry) for name, (path, entry) in entries if path.is_relative_to(folder))
        return outcome, {path.relative_to(folder).as_posix(): title_of(name, entry) for name, path, entry in own}

    with draft.own.scratch("sources") as root:
        for kept in root.glob("copy/**/.replaced-*"):  # The history has them.
            shutil.rmtree(kept)
        after, (outcome, titles) = edited(draft.own, root, before, edit)
    verb = {"upload": "Uploaded", "address": "Added the address", "sync": "Synced the sources"}[errand.action]
    draft.add(f"{verb} {name_of(errand.location)}".strip(), before, after)
    failures = [_reworded(re.sub(r"^/\S*/", "", text)) for text in outcome.failures]
    return Report(sources=[_report(one, titles) for one in outcome.synced], failures=failures, changed=after != before)


def _reader(original: Path, tell: Tell) -> Reader:
    def read(source: Remembered, copy: Path) -> DraftPack:
        words = f"Reading {name_of(source.location)}"
        tell(words, None)
        # A source that an operator named by a path is found from the pack's own folder.
        uploaded = source.location.startswith(f"{UPLOADS}/") and (copy / source.location).is_file()
        folder = copy if uploaded else original
        return read_source(source, folder, lambda done, total: tell(f"{words}: page {done} of {total}", done / total))

    return read


def _outcome(folder: Path, errand: Errand, reader: Reader) -> Outcome:
    if errand.action == "sync":
        return sync_pack(folder, prefer=errand.prefer, force=errand.force, reader=reader)
    left_out: list[str] = []
    older = None
    source = Remembered(location=errand.location, question=errand.question, answer=errand.answer)
    if errand.action == "upload":
        content, left_out = without_code(errand.location, base64.b64decode(errand.content))
        (folder / UPLOADS).mkdir(exist_ok=True)
        (folder / errand.location).write_bytes(content)
        if older := _take_over(folder, errand):
            source.question, source.answer = source.question or older.question, source.answer or older.answer
    joined = join_source(source, folder, errand.force, reader)
    joined.read.note("Program code and other files that are not content", *left_out)
    if older and not older.location.startswith(f"{UPLOADS}/"):
        joined.read.read.append(f"it in place of {name_of(older.location)} on the server, which is no longer synced")
    return Outcome([joined])


def _take_over(folder: Path, errand: Errand) -> Remembered | None:
    """Hand the answers of an upload's older version to it, and return that. Otherwise each would be there twice."""
    sources = read_sources(folder)
    files = [source for source in sources if not is_address(source.location)]
    same = [source for source in files if source.location == errand.location]
    chosen = [source for source in files if key_of(source) == errand.replaces]
    if errand.replaces and not chosen:
        raise EditError("The file that this was to replace is no longer a source, so nothing was changed.")
    if chosen and same and chosen != same:
        raise EditError(f"Another source is called {name_of(errand.location)} already. Rename your file first.")
    found = chosen or same or [source for source in files if path_for(source.location) == errand.location]
    if len(found) > 1:
        raise EditError("Several sources have that name. Choose the one that this file replaces.")
    if found and not same:
        moved = found[0].model_copy(update={"location": errand.location})
        (folder / SOURCES).write_text(sources_text([moved if one is found[0] else one for one in sources]), "utf-8")
        if is_content(found[0].location):
            (folder / found[0].location).unlink(missing_ok=True)
    return next(iter(found), None)


def _report(synced: Synced, titles: dict[str, str]) -> SourceReport:
    def named(lines: list[str]) -> list[str]:
        return [line.rpartition(" (destinations/")[0] for line in lines]

    changes, conflicts = synced.changes, (line.partition(": ") for line in synced.changes.conflicts)
    notes = {_reworded(in_words_of_staff(why)): list(distinct(items)) for why, items in synced.read.notes.items()}
    if waiting := [draft.title for draft in synced.read.drafts.values() if draft.needs_code]:
        notes["Answers that need a programmer"] = waiting
    return SourceReport(
        name=name_of(synced.location),
        read=synced.read.read,
        new=named(changes.new),
        changed=named(changes.changed),
        gone=named(changes.gone),
        conflicts=[f"“{titles.get(file, file)}”: {problem}" for file, _, problem in conflicts],
        left_out=notes,
    )


def _reworded(text: str) -> str:
    for terminal, console in REMEDIES.items():
        text = text.replace(terminal, console)
    return text
