"""Join a source to a pack that is already there, and read a pack's sources again."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from threadline.engine.errors import FileError, ThreadlineError
from threadline.engine.files import read_text
from threadline.knowledge.importers.draft import DraftPack, counted, distinct
from threadline.knowledge.importers.merging import Changes, Merge, Prefer, edited, is_unread, matched
from threadline.knowledge.importers.pack_files import REPORT
from threadline.knowledge.importers.pack_state import PackState
from threadline.knowledge.importers.reading import read_source
from threadline.knowledge.importers.report import listed, next_steps, report
from threadline.knowledge.pack import MOST_DESTINATIONS
from threadline.knowledge.schema import Texts
from threadline.knowledge.sources import SOURCES, Remembered, read_sources, sources_text
from threadline.knowledge.updating import locked, settle, update
from threadline.knowledge.writer import to_yaml
from threadline.knowledge.yaml_files import LIMIT_MB, YamlFiles

SETTLING = "Your versions stay. Make them match the source, or run sync with --prefer source or --prefer pack."


Reader = Callable[[Remembered, Path], DraftPack]


@dataclass(frozen=True)
class Synced:
    location: str
    read: DraftPack
    changes: Changes
    known: bool = True  # The pack had this source before.


@dataclass
class Outcome:
    synced: list[Synced] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)  # one for each source that changed nothing, with the cause

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def add_source(source: Remembered, folder: Path) -> str:
    """The report."""
    joined = join_source(source, folder)
    changes = _described(joined.changes, with_new=joined.known)
    return "\n".join([report(joined.read, brief=True), *changes, next_steps(folder, None)])


def join_source(source: Remembered, folder: Path, force: bool = False, reader: Reader = read_source) -> Synced:
    """A source that the pack has already is brought into step."""
    _check_pack(folder)
    earlier = next((own.added for own in read_sources(folder) if own.location == source.location), True)
    source = source.model_copy(update={"added": earlier})
    read = reader(source, folder)
    with locked(folder):
        sources = read_sources(folder)
        known = next((own for own in sources if own.location == source.location), None)
        if known and not force:
            _check_not_emptied(known, read)
        merge = Merge(PackState(folder, sources))
        merged = merge.run(source.model_copy(update={"entries": known.entries if known else {}}), read)
        sources = [merged if own is known else own for own in sources] + ([] if known else [merged])
        _write(merge.state, [merge.changes], sources, [read], adding=True, keep=False)
    return Synced(source.location, read, merge.changes, bool(known))


def sync_pack(
    folder: Path, dry_run: bool = False, prefer: Prefer = None, force: bool = False, reader: Reader = read_source
) -> Outcome:
    """Read each source again. One that is down, or nearly empty unless `force`, changes nothing."""
    _check_pack(folder)
    outcome, reads = Outcome(), {}
    for source in _remembered(folder):
        try:
            read = reader(source, folder)
            if not force:
                _check_not_emptied(source, read)
            reads[source.location] = read
        except ThreadlineError as error:
            outcome.failures.append(f"{error} Nothing from this source was changed.")
    with nullcontext() if dry_run or not reads else locked(folder):
        sources = read_sources(folder)  # Another may have been added meanwhile.
        state, changes = PackState(folder, sources), []
        for position, source in enumerate(sources):
            if source.location in reads:
                merge = Merge(state, prefer)
                sources[position] = merge.run(source, reads[source.location])
                changes.append(merge.changes)
                outcome.synced.append(Synced(source.location, reads[source.location], merge.changes))
                outcome.lines += _summary(source, reads[source.location], merge.changes)
        if dry_run:
            outcome.lines.append("This was a dry run: nothing was written.")
        elif reads and (kept := _write(state, changes, sources, list(reads.values()), False, prefer == "source")):
            outcome.lines.append(f"The files that were replaced are in {kept}.")
    return outcome


def _check_pack(folder: Path) -> None:
    settle(folder)
    if not (folder / "pack.yaml").is_file():
        raise FileError(folder, "holds no pack. Start one with 'threadline import SOURCE DIR', without --add.")


def _remembered(folder: Path) -> list[Remembered]:
    sources = read_sources(folder)
    if not sources:
        remedy = "Name each one once with 'threadline import SOURCE DIR --add', which keeps your edits."
        raise FileError(folder, f"remembers no sources. {remedy}")
    return sources


def _check_not_emptied(source: Remembered, read: DraftPack) -> None:
    """A site under repair may answer every address with one notice, and an export may have been cut short."""
    before, after = (
        sum(e.words for e in source.entries.values()),
        sum(len(d.text.split()) for d in read.drafts.values()),
    )
    lost = len(source.entries) - len(matched(source, read))
    if 4 * after < before or (2 * lost > len(source.entries) and (2 * after < before or len(read.drafts) < lost)):
        found = f"{counted(len(read.drafts), 'answer')} of {counted(after, 'word')}"
        had = f"{len(source.entries):,} of {before:,}"
        remedy = "If that is right, run sync with --force."
        raise FileError(source.location, f"came back nearly empty: {found}, where it had {had}. {remedy}")


def _write(
    state: PackState,
    changes: Sequence[Changes],
    sources: list[Remembered],
    reads: Sequence[DraftPack],
    adding: bool,
    keep: bool,
) -> Path | None:
    folder = state.folder
    files = {name: text for own in changes for name, text in own.files.items()}
    removed = [name for own in changes for name in own.removed]
    if growth := sum(len(own.new) for own in changes):
        own = sum(path.is_relative_to(folder.resolve()) for path, _ in state.pack.destinations.values())
        if own + growth - len(removed) > MOST_DESTINATIONS:
            raise FileError(folder, f"would pass the limit of {MOST_DESTINATIONS:,} destinations. Split it.")
    if adding:
        files |= _wordings(state, reads[0])
    if files or removed or sources != read_sources(folder):
        earlier = read_text(folder / REPORT, 10 * LIMIT_MB) if adding and (folder / REPORT).exists() else ""
        reports = "\n".join(filter(None, (earlier, *(text for read in reads if (text := report(read)) not in earlier))))
        return update(folder, files | {SOURCES: sources_text(sources), REPORT: reports}, removed, keep)
    return None


def _wordings(state: PackState, read: DraftPack) -> dict[str, str]:
    """The pack's files with a bot's synonyms and out-of-scope examples added."""
    files = {}
    if read.synonyms:
        had = state.pack.synonyms
        synonyms = had | {usual: distinct([*had.get(usual, ()), *texts]) for usual, texts in read.synonyms.items()}
        files["pack.yaml"] = edited(state.folder / "pack.yaml", {"synonyms": synonyms})
    own = YamlFiles({}).read(state.folder / "out_of_scope.yaml", Texts)
    if set(distinct(read.out_of_scope)) - set(own):
        files["out_of_scope.yaml"] = to_yaml(distinct([*own, *read.out_of_scope]), "Messages to decline.")
    return files


def _summary(source: Remembered, read: DraftPack, changes: Changes) -> list[str]:
    counts = f"{len(changes.new):,} new, {len(changes.changed):,} changed, {len(changes.gone):,} gone"
    conflicts = f", {counted(len(changes.conflicts), 'conflict')}" if changes.conflicts else ""
    documents = {draft.document for draft in read.drafts.values()}
    unread = sorted({entry.document for entry in source.entries.values() if is_unread(entry, read, documents)})
    kept = listed("Not read this time, and kept as they were", unread) if unread else []
    return [f"{source.location}: {counts}{conflicts}.", *_described(changes, with_new=True), *kept]


def _described(changes: Changes, with_new: bool) -> list[str]:
    groups = {"New": changes.new if with_new else [], "Changed": changes.changed, "Gone": changes.gone}
    lines = [line for heading, items in groups.items() if items for line in listed(heading, items)]
    return lines + ([*listed("Conflicts", changes.conflicts), SETTLING] if changes.conflicts else [])
