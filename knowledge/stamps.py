"""Tell cheaply whether any file that a pack is made of has changed."""

import math
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from threadline.knowledge.sources import SOURCES

Stamps = dict[str, tuple[int, int, int]]  # for each path, the file's two times of change and its size

ENDINGS = (".yaml", ".yml", ".py")
FOLDERS = ("destinations", "handlers", "troubleshooting")


def stamps(folders: Iterable[Path], before: float = math.inf) -> Stamps:
    """Files changed since `before`, in nanoseconds, are left out, so that they differ at the next look."""
    found = {}
    for folder in folders:
        for entry in pack_files(folder):
            with suppress(OSError):  # An editor is replacing the file. The next look sees the result.
                status = entry.stat()
                found[entry.path] = status.st_ctime_ns, status.st_mtime_ns, status.st_size
    return {path: stamp for path, stamp in found.items() if stamp[0] < before}


def pack_files(folder: Path) -> Iterator[os.DirEntry[str]]:
    """Only what packs are made of: a database or a log that lies in the folder changes all the time."""
    for entry in _entries(folder):
        if entry.name == SOURCES or entry.name.lower().endswith(ENDINGS):
            yield entry
        elif entry.name in FOLDERS or _is_package(entry):
            yield from _files_under(entry.path)


def _is_package(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):  # a link that leads in a circle
        return entry.is_dir() and os.access(f"{entry.path}/__init__.py", os.F_OK)
    return False


def _files_under(folder: str) -> Iterator[os.DirEntry[str]]:
    for entry in _entries(folder):
        if entry.is_dir(follow_symlinks=False):
            yield from _files_under(entry.path)
        elif entry.name.lower().endswith(ENDINGS):
            yield entry


def _entries(folder: Path | str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return [entry for entry in entries if not entry.name.startswith((".", "__pycache__"))]
    return []
