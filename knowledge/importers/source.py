"""The files of what is imported, be it one file, a folder or a zip archive."""

import json
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE, read_text

FILE_MB = 20
ARCHIVE_MB = 100  # packed or unpacked
MOST_FILES = 20_000
LIKE_AN_ADDRESS = re.compile(r"/(www\.|\w+:/)|\.(com|org|edu|net|gov|ac|co|lib|us|ca|ie)\b")
NOT_CONTENT = ("__MACOSX", "__pycache__", "node_modules", "venv", "site-packages")


@dataclass(frozen=True)
class Source:
    root: Path
    files: tuple[Path, ...]
    single: bool = False  # The user named this one file.
    unpacked: bool = False

    def name(self, path: Path, line: int | None = None) -> str:
        return path.relative_to(self.root).as_posix() + (f":{line}" if line else "")

    def having(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]


@contextmanager
def opened(path: Path, pack_folder: Path | None = None) -> Iterator[Source]:
    """The pack's own folder may lie inside the source, and is no part of it."""
    if not path.exists():
        hint = " A web address starts with https://." if LIKE_AN_ADDRESS.search(str(path)) else ""
        raise FileError(path, f"there is no such file or folder.{hint}")
    if path.is_dir():
        own = pack_folder.resolve() if pack_folder else None
        yield Source(path, tuple(file for file in _files(path) if own not in file.resolve().parents))
    elif path.suffix.lower() != ".zip":
        yield Source(path.parent, (path,), single=True)
    else:
        with tempfile.TemporaryDirectory(prefix="threadline-") as scratch:
            try:
                _unpack(path, Path(scratch))
                yield Source(Path(scratch), _files(Path(scratch)), unpacked=True)
            except FileError as error:
                raise FileError(str(error.path).replace(scratch, str(path)), error.problem, error.line) from error


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path, FILE_MB), strict=False)
    except json.JSONDecodeError as error:
        raise FileError(path, f"not valid JSON ({error.msg}). Export it again.", error.lineno) from error


def _files(folder: Path) -> tuple[Path, ...]:
    """Hidden files are passed over, and so are links that lead out of the folder."""
    found: list[Path] = []
    inside = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in NOT_CONTENT]
        paths = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += (path for path in paths if path.is_file() and path.resolve().is_relative_to(inside))
        if len(found) > MOST_FILES:
            raise FileError(folder, f"holds more than {MOST_FILES:,} files. Name the folder that has the content.")
    return tuple(sorted(found))


def _unpack(path: Path, folder: Path) -> None:
    too_large = FileError(path, f"is past the limit of {ARCHIVE_MB} MB unpacked or {MOST_FILES:,} files. Split it.")
    if path.stat().st_size > ARCHIVE_MB * MEGABYTE:
        raise too_large
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > ARCHIVE_MB * MEGABYTE:
                raise too_large
            for member in members:
                member.filename = member.filename.replace("\\", "/")  # as some Windows programs write it
                # zipfile drops ".." and leading slashes, makes no links, and stops at the size that a member states.
                archive.extract(member, folder)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise FileError(path, "is damaged or has a password. Unpack it yourself and import the folder.") from error


def is_address(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))
