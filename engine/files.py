"""Read the files that users hand in."""

import logging
from pathlib import Path

from threadline.engine.errors import FileError

MEGABYTE = 1_000_000

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of every empty file.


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
    """The text of UTF-8, of UTF-16 with its byte order mark, or of Windows-1252."""
    from bs4 import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise FileError(path, "is not a text file. Save it as UTF-8.")
    return text


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb), path)
