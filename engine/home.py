"""Where caches and stored data live, and how a file gets there whole."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from threadline.engine.errors import FileError


def cache_folder(*parts: str) -> Path:
    """A folder for what can be fetched or computed again."""
    home = os.environ.get("THREADLINE_HOME")
    return _made(Path(home, "cache") if home else platformdirs.user_cache_path("threadline"), parts)


def data_folder(*parts: str) -> Path:
    """A folder for what the user would miss."""
    home = os.environ.get("THREADLINE_HOME")
    return _made(Path(home, "data") if home else platformdirs.user_data_path("threadline"), parts)


def _made(root: Path, parts: tuple[str, ...]) -> Path:
    folder = root.expanduser().joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, f"{error.strerror}. Set THREADLINE_HOME to a folder you can write to.") from error
    return folder


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `target` on success, so that no reader sees half a file."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as scratch:
        draft = Path(scratch, target.name)
        yield draft
        draft.replace(target)


def prune(folder: Path, pattern: str, kept: int) -> None:
    """Delete all but the newest of a cache's files."""
    with suppress(OSError):  # Another process is pruning too.
        for path in sorted(folder.glob(pattern), key=lambda path: -path.stat().st_mtime)[kept:]:
            path.unlink()
