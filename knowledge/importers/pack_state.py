"""What a merge needs to know of the pack that is already there."""

from functools import cached_property
from pathlib import Path

from threadline.knowledge.examples import EXAMPLES, destination_of, read_examples
from threadline.knowledge.pack import Pack, read_pack
from threadline.knowledge.sources import Entry, Remembered
from threadline.knowledge.writer import slug


class PackState:
    """The pack is read only if something has to be added, removed or looked for."""

    def __init__(self, folder: Path, sources: list[Remembered]) -> None:
        self.folder = folder
        self._imported = {entry.name for source in sources for entry in source.entries.values()}

    @cached_property
    def pack(self) -> Pack:
        return read_pack(self.folder.resolve())

    def free_name(self, wanted: str) -> str:
        """A name that no destination has, inherited ones included. It is taken from now on."""
        name = wanted if wanted not in self._names else slug(wanted, self._names)
        self._names.add(name)
        return name

    def free_stem(self, name: str) -> str:
        """Likewise for a file."""
        stem = slug(name, self._stems)
        self._stems.add(stem)
        return stem

    def file_of(self, entry: Entry) -> str | None:
        """Staff may have moved it to another folder, or deleted it."""
        return entry.file if (self.folder / entry.file).is_file() else self._own_file(entry.name)

    def unclaimed_file(self, name: str) -> str | None:
        """The file of a destination that no remembered source gave."""
        return None if name in self._imported else self._own_file(name)

    def used_by(self, name: str) -> str | None:
        """A file of the staff's that would no longer load without this destination."""
        return self._uses.get(name) or self._uses.get(f"{self.pack.name}/{name}")

    @cached_property
    def _uses(self) -> dict[str, str]:
        own = (found for name, found in self.pack.destinations.items() if name not in self._imported)
        followed = {parent: path.name for path, entry in own for parent in entry.follows}
        return followed | dict.fromkeys(map(destination_of, read_examples(self.folder / EXAMPLES)), EXAMPLES)

    @cached_property
    def _names(self) -> set[str]:
        return {*self.pack.destinations, *self._imported}

    @cached_property
    def _stems(self) -> set[str]:
        return {path.stem.lower() for path in (self.folder / "destinations").glob("*")}

    def _own_file(self, name: str) -> str | None:
        path, root = self.pack.destinations.get(name, (Path(), None))[0], self.folder.resolve()
        return path.relative_to(root).as_posix() if path.is_relative_to(root / "destinations") else None
