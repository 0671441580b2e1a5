"""The files of a pack that the console may change. None of them is code."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from threadline.engine.errors import ThreadlineError
from threadline.knowledge.importers.pack_files import REPORT
from threadline.knowledge.sources import SOURCES

Files = dict[str, bytes]  # by their path in the pack

STATE = ".console"  # in the pack's folder: drafts and history
PRIVATE = 0o700  # for a folder that holds copies: pack.yaml may have a password in it
UPLOADS = "uploads"
TOP_STEMS = ("pack", "facts", "examples", "overrides", "out_of_scope", "vague", "reviewed")
TOP_FILES = (*(f"{stem}.yaml" for stem in TOP_STEMS), SOURCES, REPORT)
UPLOAD_SUFFIXES = ("csv", "tsv", "xlsx", "docx", "pdf", "txt", "md", "html", "htm", "json", "zip")
STEP = r"[^/\\.\0][^/\\\0]*"
CONTENT = re.compile(rf"destinations(/{STEP})+\.(?i:ya?ml)|{UPLOADS}/{STEP}\.({'|'.join(UPLOAD_SUFFIXES)})")


def is_content(name: str) -> bool:
    return name in TOP_FILES or bool(CONTENT.fullmatch(name))


def check_content(name: str) -> None:
    if not is_content(name):
        raise ThreadlineError(f"The console changes only your bot's content, and {name} is no part of that.")


def names_in(folder: Path) -> Iterator[str]:
    """Of the files beneath a folder, leaving out hidden folders."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        prefix = Path(parent).relative_to(folder).as_posix()
        yield from (name if prefix == "." else f"{prefix}/{name}" for name in names)


def read_files(folder: Path) -> Files:
    beneath = (f"{top}/{name}" for top in ("destinations", UPLOADS) for name in names_in(folder / top))
    names = filter(is_content, (*TOP_FILES, *beneath))
    return {name: path.read_bytes() for name in names if (path := folder / name).is_file()}


def differing(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> list[str]:
    return sorted(name for name in {*before, *after} if before.get(name) != after.get(name))


def digest_of(files: Files) -> str:
    return short_digest(repr(sorted((name, hashlib.sha256(content).digest()) for name, content in files.items())))


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def mirror(folder: Path, files: Files) -> None:
    """Make a scratch folder hold these files and no others."""
    for name in set(names_in(folder)) - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
