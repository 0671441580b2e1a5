"""Whether a cached file or folder is what was fetched. It is read again only when it has been touched."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from threadline.engine.errors import ResourceError

SETTLED_SECONDS = 2  # A file's times are coarse, so a change that soon after another may leave them as they were.


def checksum(path: Path) -> str:
    """A file's SHA-256, or for a folder that of a list of its files' names and checksums."""
    if path.is_dir():
        listed = "".join(f"{file.relative_to(path).as_posix()} {checksum(file)}\n" for file in _files(path))
        return hashlib.sha256(listed.encode(errors="replace")).hexdigest()
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def is_whole(path: Path, sha256: str, trusting: bool = True) -> bool:
    """What cannot be read is not known to be damaged, and raises. Unless `trusting`, it is read even if untouched."""
    note = path.with_name(f".{path.name}.checked")
    try:
        statuses = [file.stat() for file in _files(path)]
        stamp = repr([sha256, *((s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in statuses)]).encode()
        if trusting and note.exists() and note.read_bytes() == stamp:
            return True
        if checksum(path) != sha256:
            note.unlink(missing_ok=True)
            return False
    except OSError as error:
        raise ResourceError(f"Cannot read {error.filename or path}: {error.strerror}.") from error
    if all(max(status.st_mtime, status.st_ctime) < time.time() - SETTLED_SECONDS for status in statuses):
        with suppress(OSError):  # A cache that cannot be written is read each time.
            note.write_bytes(stamp)
    return True


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.is_file() and not file.name.startswith("."))
    return sorted(found, key=Path.as_posix)
