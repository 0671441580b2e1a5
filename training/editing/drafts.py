"""A member's unpublished changes to a pack.

    own = own_packs(bot)[0]
    draft = Draft(own, "maria")
    draft.pack()                                         # as `read_pack` gives it, with her changes
    draft.apply("Changed the answer on printing", edit)  # edit(folder) rewrites files in the folder
    publish(draft)                                       # in publishing.py

Only the changes are stored. They are laid over what is published whenever the draft is read, so a draft always has
colleagues' newest work in it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from threadline.engine.home import staged
from threadline.knowledge.pack import Pack, read_pack
from threadline.knowledge.updating import locked, settle
from threadline.training.editing.changes import Edit, Laid, T, edited, laid_over
from threadline.training.editing.own import EditError, OwnPack
from threadline.training.editing.records import Change, StoredDraft, draft_name, keep_change, read_record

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
        return laid_over(self.own.folder, self.own.files(), self.changes(), insist=True)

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
            if len(self.changes()) >= MOST_CHANGES:
                raise EditError(f"You have {MOST_CHANGES} unpublished changes. Publish them before you make more.")
            before = self.laid().files
            after, result = edited(self.own, root, before, edit)
            if after != before:
                with locked(self.own.folder):
                    self.store([*self.changes(), keep_change(self.own.folder, summary, before, after)])
            return result

    def store(self, changes: Sequence[Change]) -> None:
        """Under the pack's lock."""
        with staged(self.own.folder / draft_name(self.member)) as scratch:
            scratch.write_text(StoredDraft(changes=list(changes)).model_dump_json(), "utf-8")
