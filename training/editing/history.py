"""What has been published, by whom and when, and taking it back."""

from threadline.engine.errors import ThreadlineError
from threadline.knowledge.importers.source import is_address
from threadline.knowledge.sources import SOURCES, Sources
from threadline.training.editing.changes import ConflictError, carried
from threadline.training.editing.files import Files
from threadline.training.editing.merging import ClashError
from threadline.training.editing.own import EditError, OwnPack, in_plain_words
from threadline.training.editing.publishing import PUBLISHING, write
from threadline.training.editing.records import (
    Change,
    Publication,
    publication_name,
    publication_numbers,
    read_record,
    versions,
)

UNDID = "Undid: "
SEARCHED = 50  # publications, for who last changed a file


def publications(own: OwnPack, most: int, before: int | None = None) -> list[Publication]:
    """The newest first."""
    with own.still():
        numbers = [number for number in publication_numbers(own.folder) if not before or number < before]
        return [read_record(own.folder / publication_name(number), Publication) for number in numbers[:most]]


def publication(own: OwnPack, number: int) -> Publication | None:
    return next((found for found in publications(own, 1, number + 1) if found.number == number), None)


def last_to_change(own: OwnPack, change: Change) -> Publication | None:
    """The newest publication since this change that touched one of its files. None where it was changed on disk."""
    later = (found for found in publications(own, SEARCHED) if found.change.when > change.when)
    return next((found for found in later if found.change.files.keys() & change.files.keys()), None)


def undo(own: OwnPack, who: str, undone: Publication, admin: bool) -> Publication:
    """Publish the opposite of one publication. Whatever else has been published since stays."""
    with own.scratch(PUBLISHING) as root:
        before = own.files()
        try:
            after = carried(
                before, {name: (new, old) for name, (old, new) in versions(own.folder, undone.change).items()}
            )
        except ClashError:
            later = last_to_change(own, undone.change)
            by = f"by {later.who}. Undo that first" if later else "on the server. Change it in the form instead"
            raise ConflictError(f"This cannot be undone, because the same text was changed again {by}.") from None
        if after == before:
            raise EditError("This has been undone already.")
        if not admin and _addresses(after) - _addresses(before):
            raise EditError("Undoing this would add an address to the sources, which only an admin may do.")
        try:
            own.check(own.copy(root, after))
        except ThreadlineError as error:
            raise EditError(f"This cannot be undone, as later changes need it. {in_plain_words(error)}") from error
        summaries = [line.removeprefix(UNDID) if line.startswith(UNDID) else UNDID + line for line in undone.summaries]
        return write(own, who, summaries, before, after, undoes=undone.number)


def _addresses(files: Files) -> set[str]:
    sources = Sources.model_validate_json(files[SOURCES].decode("utf-8-sig")).sources if SOURCES in files else []
    return {source.location for source in sources if is_address(source.location)}
