"""Make a change by running an edit on a copy, and lay stored changes over what is published."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from threadline.engine.errors import FileError
from threadline.training.editing.files import Files, check_content, names_in, read_files
from threadline.training.editing.merging import ClashError, Version, merged
from threadline.training.editing.own import EditError, OwnPack, in_plain_words
from threadline.training.editing.records import Change, versions

T = TypeVar("T")
Edit = Callable[[Path], T]  # changes the files in the folder that it is given


class ConflictError(EditError):
    """Someone else has changed the same thing meanwhile."""

    status = 409


@dataclass(frozen=True)
class Laid:
    files: Files
    clashing: list[Change]


def edited(own: OwnPack, root: Path, files: Files, edit: Edit[T]) -> tuple[Files, T]:
    """The files after the edit, and what it returned. An error unless the bot would load with them."""
    folder = own.copy(root, files)
    try:
        result = edit(folder)
        for name in names_in(folder):
            if not name.startswith("."):
                check_content(name)
        own.check(folder)
        return read_files(folder), result
    except Exception as error:
        own.copy(root, files)
        if isinstance(error, FileError):
            raise EditError(f"Nothing was changed, as the bot could not use it. {in_plain_words(error)}") from error
        raise


def laid_over(folder: Path, files: Files, changes: Sequence[Change], insist: bool) -> Laid:
    """A change that clashes is left out whole, or with `insist` takes the place of what it clashes with."""
    clashing = []
    for change in changes:
        pairs = versions(folder, change)
        try:
            files = carried(files, pairs)
        except ClashError:
            clashing.append(change)
            files = carried(files, pairs, insist=True) if insist else files
    return Laid(files, clashing)


def carried(files: Files, pairs: dict[str, tuple[Version, Version]], insist: bool = False) -> Files:
    """The files with each pair's step from its first version to its second made in them."""
    new = {name: merged(name, before, after, files.get(name), insist) for name, (before, after) in pairs.items()}
    return {name: content for name, content in {**files, **new}.items() if content is not None}
