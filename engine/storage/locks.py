"""Locks on SQLite's behalf, which can itself lock only the whole database. They die with their process."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from threadline.engine.errors import StoreError

if sys.platform != "win32":
    import fcntl

POLL_SECONDS = 0.004

_guard = threading.Lock()
_held: set[tuple[Path, int]] = set()  # The system's locks keep other processes out, but not other threads.
_files: dict[Path, int] = {}  # Never closed, since closing any descriptor of a file drops all locks on it.


@contextmanager
def byte_lock(path: Path, number: int, seconds: float) -> Iterator[None]:
    """Lock one byte of an empty file, so that one file serves for any number of locks."""
    deadline = time.monotonic() + seconds
    while not _acquire(path, number):
        if time.monotonic() > deadline:
            raise StoreError("This session is busy with an earlier message. Try again in a moment.")
        time.sleep(POLL_SECONDS)
    try:
        yield
    finally:
        if sys.platform != "win32":
            fcntl.lockf(_files[path], fcntl.LOCK_UN, 1, number)
        _held.remove((path, number))


def _acquire(path: Path, number: int) -> bool:
    with _guard:
        if (path, number) in _held:
            return False
        try:
            if path not in _files:
                _files[path] = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            if sys.platform != "win32":
                fcntl.lockf(_files[path], fcntl.LOCK_EX | fcntl.LOCK_NB, 1, number)
        except BlockingIOError:
            return False
        except OSError as error:
            raise StoreError(f"Cannot lock {path}: {error.strerror}.") from error
        _held.add((path, number))
        return True
