"""Whether what is published is being served: each worker that serves a pack says what it has loaded."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from filelock import FileLock

from threadline.engine.errors import ThreadlineError
from threadline.engine.home import staged
from threadline.knowledge.loader import read_packs
from threadline.knowledge.pack import Pack
from threadline.training.editing.files import STATE, short_digest
from threadline.training.editing.jobs import is_held
from threadline.training.editing.own import OwnPack

Liveness = Literal["live", "loading", "needs restart", "broken"]

WORKERS = f"{STATE}/workers"
FIXED = " fixed"  # after the digest of a worker that was started with --no-reload


def content_digest(packs: list[Pack], folder: Path) -> str:
    """Of one of the packs, whatever path a server knows it by. The same for any bot that lacks it."""
    pack = next((pack for pack in packs if pack.folders[-1] == folder), Pack())
    entries = [(name, entry.model_dump_json()) for name, (_, entry) in pack.destinations.items()]
    rest = replace(pack, folders=(), destinations={}, imported=frozenset())
    return short_digest(repr((rest, entries, sorted(pack.imported))))


@dataclass
class Report:
    """One worker's, on one pack. It counts while its lock is held, so that of a killed worker does not."""

    folder: Path
    reloads: bool
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    lock: FileLock | None = None
    packs: list[Pack] | None = None

    def keep_up(self, packs: list[Pack]) -> None:
        """Nothing is written into a pack that has never been edited in the console."""
        path = self.folder / WORKERS / self.name
        if (packs is self.packs and path.exists()) or not (self.folder / STATE).is_dir():
            return
        if not path.exists():  # The folder may have been restored from a backup.
            self.withdraw()
        path.parent.mkdir(exist_ok=True)
        if not self.lock:
            _clear_dead(self.folder)
            self.lock = FileLock(path.with_suffix(".lock"), thread_local=False)
            self.lock.acquire()
        with staged(path) as scratch:
            scratch.write_text(content_digest(packs, self.folder) + FIXED * (not self.reloads))
        self.packs = packs

    def withdraw(self) -> None:
        if self.lock:
            self.lock.release()
            self.lock = None
            _remove(self.folder / WORKERS / self.name)


def liveness(own: OwnPack, packs: list[Pack], reloads: bool) -> Liveness:
    """`packs` are those that the asking worker has loaded, whose own report may not be written yet."""
    try:
        wanted = content_digest(read_packs(own.sources_with(own.folder)), own.folder)
    except ThreadlineError:
        return "broken"
    loaded = [content_digest(packs, own.folder) + FIXED * (not reloads)]
    for path in _reports(own.folder):
        with suppress(OSError):  # That worker is stopping.
            loaded += [path.read_text()] if is_held(path.with_suffix(".lock")) else []
    behind = [report for report in loaded if not report.startswith(wanted)]
    if any(report.endswith(FIXED) for report in behind):
        return "needs restart"
    return "loading" if behind else "live"


def _reports(folder: Path) -> list[Path]:
    return [path for path in (folder / WORKERS).glob("[!.]*") if not path.suffix]


def _clear_dead(folder: Path) -> None:
    for path in _reports(folder):
        if not is_held(path.with_suffix(".lock")):
            _remove(path)


def _remove(report: Path) -> None:
    report.unlink(missing_ok=True)
    report.with_suffix(".lock").unlink(missing_ok=True)
