"""Write changes into the served pack, together with their entry in its history: all of that, or none."""

from collections.abc import Mapping, Sequence

from threadline.knowledge.updating import locked, update
from threadline.training.editing.changes import ConflictError, Edit, edited
from threadline.training.editing.files import Files, read_files
from threadline.training.editing.own import OwnPack
from threadline.training.editing.records import (
    Publication,
    keep_change,
    publication_name,
    publication_numbers,
    tidy,
)

PUBLISHING = "publishing"  # One scratch copy serves all, so its lock also puts publications in a row.


def publish_change(own: OwnPack, who: str, summary: str, edit: Edit[object]) -> Publication | None:
    """Publish one edit at once, as `Draft.apply` takes it, and leave all drafts alone. None if it changed nothing."""
    with own.scratch(PUBLISHING) as root:
        before = own.files()
        after, _ = edited(own, root, before, edit)
        return write(own, who, [summary], before, after) if after != before else None


def write(
    own: OwnPack,
    who: str,
    summaries: Sequence[str],
    before: Files,
    after: Files,
    undoes: int | None = None,
    also: Mapping[str, str] | None = None,
) -> Publication:
    """`also` are records to write in the same step."""
    with locked(own.folder):
        if read_files(own.folder) != before:
            raise ConflictError("The content was changed on the server just then, so nothing was published. Try again.")
        number = max(publication_numbers(own.folder), default=0) + 1
        change = keep_change(own.folder, summaries[0], before, after)
        publication = Publication(number=number, who=who, summaries=list(summaries), change=change, undoes=undoes)
        records = {publication_name(number): publication.model_dump_json(), **(also or {})}
        written = {name: after[name].decode() for name in change.files if name in after}
        update(own.folder, written | records, [name for name in change.files if name not in after])
        tidy(own.folder)
    return publication
