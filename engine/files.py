"""Read the files that users hand in."""

from pathlib import Path

import charset_normalizer

from engine.errors import FileError

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit_mb * MEGABYTE + 1) if path.stat().st_size <= limit_mb * MEGABYTE else None
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}.") from error
    if content is None or len(content) > limit_mb * MEGABYTE:
        raise FileError(path, f"is larger than the limit of {limit_mb} MB. Split it into smaller files.")
    return content


def decode(content: bytes, path: Path | str) -> str:
    match = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252", "mac_roman"]).best()
    if match is None:
        raise FileError(path, "is not a text file. Save it as UTF-8.")
    return str(match)


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb), path)
