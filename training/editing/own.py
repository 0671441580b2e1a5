"""Which of a served bot's packs may be edited, and scratch copies of them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout

from threadline.engine.errors import FileError, ThreadlineError
from threadline.engine.home import cache_folder
from threadline.engine.storage.database import Database
from threadline.engine.storage.store import Store
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import BUILT_IN, COMMON, DEFAULT_PACKS, Pack, locate, read_pack
from threadline.knowledge.schema import PackFile
from threadline.knowledge.updating import locked
from threadline.knowledge.yaml_files import YamlFiles
from threadline.training.editing.files import PRIVATE, STATE, Files, mirror, read_files, short_digest
from threadline.training.editing.starting import started_pack
from threadline.training.vectors import encode

WAIT_SECONDS = 20

Tell = Callable[[str, float | None], None]  # hears which step a job has reached, and how far through it is


class EditError(ThreadlineError):
    """An edit was refused, and nothing was changed."""


class Served(Protocol):
    """What editing needs of a running bot."""

    @property
    def sources(self) -> Sequence[str | Path]: ...

    @property
    def database(self) -> Database: ...


class Rehearsal(Store):
    """The bot's own database, with every write discarded."""

    def __init__(self, bot: Served) -> None:
        super().__init__(rehearsal=True)
        self._bot = bot

    def database(self) -> Database:
        return self._bot.database


@dataclass(frozen=True)
class OwnPack:
    bot: Served
    folder: Path

    @property
    def key(self) -> str:
        """Tells it from the bot's other packs, in a form or a cookie."""
        return short_digest(str(self.folder))

    @property
    def writable(self) -> bool:
        return os.access(self.folder, os.W_OK)

    def check_writable(self) -> None:
        if not self.writable:
            raise EditError("The server may not write to this bot's content. Ask whoever runs it to allow that.")

    def pack(self) -> Pack:
        """As published."""
        return read_pack(self.folder)

    def still(self) -> AbstractContextManager[None]:
        """Keeps publications out while it is read. A folder that the console has never changed is not written to."""
        return locked(self.folder) if self.writable and (self.folder / STATE).exists() else nullcontext()

    def files(self) -> Files:
        """As published."""
        with self.still():
            return read_files(self.folder)

    def sources_with(self, copy: Path) -> list[Path]:
        """The bot's packs, with a copy in place of this one."""
        return [copy if folder == self.folder else folder for folder in _folders(self.bot)]

    def read(self, copy: Path) -> list[Pack]:
        """As `read_packs` gives them, with a copy in place of this one."""
        return read_packs(self.sources_with(copy))

    def check(self, copy: Path) -> None:
        """An error unless the bot would load with this copy."""
        packs = self.read(copy)
        join(packs)
        load_handlers(with_code(packs, copy, self.folder), Rehearsal(self.bot))

    def knowledge(self, copy: Path) -> Knowledge:
        """As the bot would have it with this copy: without the built-in answers that imported ones displace."""
        packs = self.read(copy)
        return join(packs, encode, load_handlers(with_code(packs, copy, self.folder), Rehearsal(self.bot)).idle)

    def loads(self, root: Path, files: Files) -> bool:
        try:
            self.check(self.copy(root, files))
        except ThreadlineError:
            return False
        return True

    @contextmanager
    def scratch(self, purpose: str) -> Iterator[Path]:
        """A place for `copy`, which no one else uses meanwhile. It is the same each time, so parsing is cached."""
        root = cache_folder("drafts") / short_digest(f"{self.folder} {purpose}")
        root.mkdir(PRIVATE, exist_ok=True)
        root.touch()  # It is swept away when it has long been unused.
        try:
            with FileLock(root / "lock", timeout=WAIT_SECONDS):
                yield root
        except Timeout:
            raise EditError("An earlier change is still being saved. Please try again in a moment.") from None

    def copy(self, root: Path, files: Files) -> Path:
        """A folder beneath `root` that holds these files, and reads as this pack would with them."""
        extends = YamlFiles({}).read(self.folder / "pack.yaml", PackFile).extends or COMMON
        relative = extends not in (*DEFAULT_PACKS, COMMON) and not Path(extends).expanduser().is_absolute()
        # It has the pack's own name, and lies deep enough for a path to the pack that it extends to be followed.
        folder = root.resolve().joinpath("copy", *["in"] * Path(extends).parts.count(".."), self.folder.name)
        mirror(folder, files)
        if relative and (link := Path(os.path.normpath(folder / extends))).resolve() != locate(extends, self.folder):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(locate(extends, self.folder), target_is_directory=True)
        return folder


def own_packs(bot: Served) -> list[OwnPack]:
    """Those that are not built in, in the order in which they are served. There may be none."""
    return [OwnPack(bot, folder) for folder in _folders(bot) if not folder.is_relative_to(BUILT_IN.resolve())]


def _folders(bot: Served) -> list[Path]:
    """A pack that was started in the console can be edited at once, before it is served."""
    started = started_pack(bot.sources, bot.database)
    return [started] if started else list(dict.fromkeys(map(locate, bot.sources)))


def with_code(packs: Sequence[Pack], copy: Path, original: Path) -> list[Pack]:
    """A copy holds no Python, so handlers and their data come from the original."""
    return [replace(p, folders=(*p.folders[:-1], original)) if p.folders[-1] == copy else p for p in packs]


def in_plain_words(error: ThreadlineError) -> str:
    """Without the server's paths."""
    if not isinstance(error, FileError):
        return str(error)
    return f"{Path(error.path).name}: {error.problem}"
