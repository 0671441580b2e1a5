"""Choose the reader for a file by what it holds, since exports come under any name."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from threadline import files
from threadline.knowledge.packs.library.catalogue.readers.findings import Finding
from threadline.knowledge.packs.library.catalogue.readers.table import LIMIT_MB, read_spreadsheet

BLOCK_BYTES = 1_000_000


def read_catalogue(path: Path) -> Iterator[Finding]:
    from threadline.knowledge.packs.library.catalogue.readers import marc_files

    opening = next(_blocks(path), b"")
    if not opening:
        raise files.FileError(path, "is empty.")
    if opening.startswith(b"\x1f\x8b"):
        raise files.FileError(path, "is compressed. Unpack it first.")
    if opening.startswith((codecs.BOM_UTF16_LE + b"<\0", codecs.BOM_UTF16_BE + b"\0<")):
        return marc_files.read_marcxml([files.read_text(path, LIMIT_MB).encode()], b"")
    text = opening.removeprefix(codecs.BOM_UTF8).lstrip()
    if text.startswith(b"<"):
        return marc_files.read_marcxml(_blocks(path), text[:1000])
    if text.startswith(b"=LDR"):
        raise files.FileError(path, "is MARC in its text form. Compile it to MARC 21 (.mrc) or MARCXML first.")
    if b"\x1e" in opening and b"\x1f" in opening and marc_files.LEADER.search(opening):
        return marc_files.read_marc(_blocks(path))
    return read_spreadsheet(path)


def _blocks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while block := file.read(BLOCK_BYTES):
                yield block
    except OSError as error:
        raise files.FileError(path, f"cannot be read: {error.strerror}.") from error
