"""A member's unpublished changes to a pack.

    own = own_packs(bot)[0]
    draft = Draft(own, "maria")
    draft.pack()                                         # as `read_pack` gives it, with her changes
    draft.apply("Changed the answer on printing", edit)  # edit(folder) rewrites files in the folder
    publish(draft)                                       # in publishing.py

Only the changes are stored. They are laid over what is published whenever the draft is read, so a draft always has
colleagues' newest work in it.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.home import staged
from threadline.knowledge.pack import Pack, read_pack
from threadline.knowledge.updating import locked, settle
from threadline.training.editing.changes import Edit, Laid, T, edited, laid_over
from threadline.training.editing.files import Files, read_files
from threadline.training.editing.own import EditError, OwnPack
from threadline.training.editing.records import Change, StoredDraft, draft_name, keep_change, read_record, tidy

MOST_CHANGES = 200


@dataclass(frozen=True)
class Draft:
    own: OwnPack
    member: str  # the name that they sign in with

    def changes(self) -> list[Change]:
        """The oldest first."""
        settle(self.own.folder)
        try:
            return read_record(self.own.folder / draft_name(self.member), StoredDraft).changes
        except FileNotFoundError:
            return []

    def laid(self) -> Laid:
        """Its files. Where a change clashes with a colleague's, they hold the member's own text."""
        with self.own.still():
            return laid_over(self.own.folder, read_files(self.own.folder), self.changes(), insist=True)

    @contextmanager
    def opened(self) -> Iterator[Path]:
        """A folder to read like any pack's. It holds still until the block ends; call no other method inside."""
        with self.own.scratch(f"draft {self.member}") as root:
            yield self.own.copy(root, self.laid().files)

    def pack(self) -> Pack:
        with self.opened() as folder:
            return read_pack(folder)

    def packs(self) -> list[Pack]:
        """All the bot's, as `read_packs` gives them."""
        with self.opened() as folder:
            return self.own.read(folder)

    def apply(self, summary: str, edit: Edit[T]) -> T:
        """Add a change, and return what `edit` does. After any error the draft is as it was.

        An EditError if the bot would not load afterwards. An edit that changes no file adds nothing.
        """
        with self.own.scratch(f"draft {self.member}") as root:
            before = self.laid().files
            after, result = edited(self.own, root, before, edit)
            self.add(summary, before, after)
            return result

    def add(self, summary: str, before: Files, after: Files) -> None:
        """A change that was made on a copy of the draft, which may have moved on since."""
        if after == before:
            return
        self.own.check_writable()
        with locked(self.own.folder):
            if len(changes := self.changes()) >= MOST_CHANGES:
                raise EditError(f"You have {MOST_CHANGES} unpublished changes. Publish them before you make more.")
            self._store([*changes, keep_change(self.own.folder, summary, before, after)])

    def discard(self, ids: Collection[str]) -> None:
        """Not a change that a later one builds on."""
        folder = self.own.folder
        with locked(folder):
            files, changes = read_files(folder), self.changes()
            kept = [change for change in changes if change.id not in ids]
            clashing = laid_over(folder, files, changes, insist=True).clashing
            orphans = [change for change in laid_over(folder, files, kept, True).clashing if change not in clashing]
            if orphans and not any(change.id in ids for change in clashing):
                raise EditError(f"A later change builds on this one. Discard that first: {orphans[-1].summary}.")
            if kept != changes:
                self._store(kept)
                tidy(folder)

    def insist(self, id: str) -> None:
        """Let a change replace the colleague's that it clashes with, by making it anew on top of theirs."""
        folder = self.own.folder
        with locked(folder):
            changes = self.changes()
            for position, change in enumerate(changes):
                if change.id == id:
                    before = laid_over(folder, read_files(folder), changes[:position], insist=True).files
                    after = laid_over(folder, before, [change], insist=True).files
                    changes[position] = keep_change(folder, change.summary, before, after)
                    self._store(changes)

    def _store(self, changes: Sequence[Change]) -> None:
        """Under the pack's lock."""
        with staged(self.own.folder / draft_name(self.member)) as scratch:
            scratch.write_text(StoredDraft(changes=list(changes)).model_dump_json(), "utf-8")
