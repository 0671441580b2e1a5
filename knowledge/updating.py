"""Change several of a pack's files, all or none."""

import json
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from threadline.engine.errors import FileError
from threadline.knowledge.writer import write_files

WORK = ".partial-update"
PLAN = "plan.json"  # While it is there, the update is unfinished.
LOCK = ".update.lock"
WAIT_SECONDS = 60


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other updates out, and first undo one that was killed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK, timeout=WAIT_SECONDS):
            _undo(folder)
            yield
    except Timeout as error:
        raise FileError(folder, "is being updated by another import or sync. Try again later.") from error
    except OSError as error:
        raise FileError(folder, f"cannot be written: {error.strerror}.") from error


def settle(folder: Path) -> None:
    """Before a pack is read: wait for an update that is moving its files, or undo one that was killed."""
    if (folder / WORK / PLAN).exists():
        with locked(folder):
            pass


def update(
    folder: Path, files: Mapping[str, str | bytes], removed: Collection[str] = (), keep: bool = False
) -> Path | None:
    """Write and remove files or folders, under `locked`. With `keep`, returns a folder with those that were there."""
    work = folder / WORK
    try:
        write_files(work / "new", files)
        # A folder that is new or replaced moves in one step.
        whole = {top for name in files if (top := name.partition("/")[0]) in removed or not (folder / top).exists()}
        single = (name for name in files if name.partition("/")[0] not in whole)
        names = sorted({*whole, *single, *removed}, key=lambda name: (name == "pack.yaml", name))
        work.mkdir(exist_ok=True)
        (work / "draft").write_text(json.dumps({name: (folder / name).exists() for name in names}), "ascii")
        (work / "draft").rename(work / PLAN)
        for name in names:
            _move(folder / name, work / "old" / name)
            _move(work / "new" / name, folder / name)
        (work / PLAN).unlink()
        if not (keep and (work / "old").exists()):
            return None
        return (work / "old").rename(next(path for n in count(1) if not (path := folder / f".replaced-{n}").exists()))
    finally:
        _undo(folder)


def _undo(folder: Path) -> None:
    """It can itself be interrupted and run again."""
    work = folder / WORK
    with suppress(FileNotFoundError):
        for name, existed in json.loads((work / PLAN).read_bytes()).items():
            inside = (folder / name).parent.resolve().is_relative_to(folder.resolve())
            if inside and (not existed or (work / "old" / name).exists()):
                _move(folder / name, work / "undone" / name)
                _move(work / "old" / name, folder / name)
        (work / PLAN).unlink()
    shutil.rmtree(work, ignore_errors=True)


def _move(path: Path, target: Path) -> None:
    if path.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        path.rename(target)
