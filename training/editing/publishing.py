"""Write changes into the served pack, together with their entry in its history: all of that, or none."""

from collections.abc import Collection, Sequence
from pathlib import Path

from threadline.engine.errors import FileError
from threadline.knowledge.updating import locked, update
from threadline.training.editing.changes import ConflictError, Edit, edited, laid_over
from threadline.training.editing.drafts import Draft
from threadline.training.editing.files import Files, read_files
from threadline.training.editing.findings import new_errors
from threadline.training.editing.own import EditError, OwnPack, in_plain_words
from threadline.training.editing.records import (
    Change,
    Publication,
    StoredDraft,
    draft_name,
    keep_change,
    publication_name,
    publication_numbers,
    tidy,
)

PUBLISHING = "publishing"  # One scratch copy serves all, so its lock also puts publications in a row.


def publish(draft: Draft, who: str, ids: Collection[str]) -> Publication | None:
    """Publish these changes of a draft, but for those that clash with newer work, which stay in it.

    None if that left nothing to change.
    """
    own = draft.own
    with own.scratch(PUBLISHING) as root:
        with own.still():
            before, chosen = read_files(own.folder), [change for change in draft.changes() if change.id in ids]
            laid = laid_over(own.folder, before, chosen, insist=False)
        going = [change for change in chosen if change not in laid.clashing]
        if laid.files == before:
            draft.discard([change.id for change in going])
            return None
        try:
            own.check(own.copy(root, laid.files))
        except FileError as error:
            raise EditError(f"Nothing was published, as the bot could not use it. {in_plain_words(error)}") from error
        _refuse_errors(own, root, before, laid.files)
        return write(own, who, [change.summary for change in going], before, laid.files, leaving=(draft, going))


def publish_change(own: OwnPack, who: str, summary: str, edit: Edit[object]) -> Publication | None:
    """Publish one edit at once, as `Draft.apply` takes it, and leave all drafts alone. None if it changed nothing."""
    with own.scratch(PUBLISHING) as root:
        before = own.files()
        after, _ = edited(own, root, before, edit)
        if after == before:
            return None
        _refuse_errors(own, root, before, after)
        return write(own, who, [summary], before, after)


def write(
    own: OwnPack,
    who: str,
    summaries: Sequence[str],
    before: Files,
    after: Files,
    undoes: int | None = None,
    leaving: tuple[Draft, list[Change]] | None = None,
) -> Publication:
    """`leaving` are the changes that leave a draft in the same step."""
    own.check_writable()
    with locked(own.folder):
        if read_files(own.folder) != before:
            raise ConflictError("The content was changed on the server just then, so nothing was published. Try again.")
        number = max(publication_numbers(own.folder), default=0) + 1
        change = keep_change(own.folder, summaries[0], before, after)
        publication = Publication(number=number, who=who, summaries=list(summaries), change=change, undoes=undoes)
        records = {publication_name(number): publication.model_dump_json()}
        if leaving:
            draft, going = leaving
            rest = StoredDraft(changes=[kept for kept in draft.changes() if kept not in going])
            records[draft_name(draft.member)] = rest.model_dump_json()
        written = {name: after[name] for name in change.files if name in after}
        modes = {path: path.stat().st_mode for name in written if (path := own.folder / name).exists()}
        update(own.folder, {**written, **records}, [name for name in change.files if name not in after])
        for path, mode in modes.items():
            path.chmod(mode)
        tidy(own.folder)
    return publication


def _refuse_errors(own: OwnPack, root: Path, before: Files, after: Files) -> None:
    if errors := new_errors(own, root, before, after):
        raise EditError(f"Nothing was published. {errors[0].heading}: {errors[0].text} {errors[0].remedy}")
