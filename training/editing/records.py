"""Drafts and history as they are stored, in a hidden folder of the pack. A file's versions are kept by their digest."""

import hashlib
import secrets
import time
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from threadline.engine.errors import FileError
from threadline.engine.home import staged
from threadline.knowledge.sources import Versioned
from threadline.training.editing.files import PRIVATE, STATE, Files, check_content, differing, short_digest
from threadline.training.editing.merging import Version

FORMAT = 1
HISTORY, DRAFTS, VERSIONS = f"{STATE}/history", f"{STATE}/drafts", f"{STATE}/versions"
PUBLICATIONS_KEPT = 500

Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None  # None where there is no such file


class Change(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    summary: str
    when: float = Field(default_factory=time.time)
    files: dict[str, tuple[Digest, Digest]]  # before and after


class StoredDraft(Versioned):
    format: int = FORMAT
    changes: list[Change] = Field(default_factory=list)


class Publication(Versioned):
    format: int = FORMAT
    number: int
    who: str
    summaries: list[str]
    change: Change  # all of them together
    undoes: int | None = None


Record = TypeVar("Record", StoredDraft, Publication)


def draft_name(member: str) -> str:
    return f"{DRAFTS}/{short_digest(member)}.json"


def publication_name(number: int) -> str:
    return f"{HISTORY}/{number}.json"


def publication_numbers(folder: Path) -> list[int]:
    """The newest first."""
    return sorted((int(p.stem) for p in (folder / HISTORY).glob("*.json") if p.stem.isdecimal()), reverse=True)


def read_record(path: Path, kind: type[Record]) -> Record:
    content = path.read_bytes()
    try:
        if (stated := Versioned.model_validate_json(content).format) > FORMAT:
            raise FileError(path, f"has format {stated}, from a newer Threadline. Upgrade this one.")
        return kind.model_validate_json(content)
    except ValidationError as error:
        raise FileError(path, "is damaged. Restore it from a backup, or delete it.") from error


def keep_change(folder: Path, summary: str, before: Files, after: Files) -> Change:
    """Under the pack's lock, which must last until the change is in a draft or the history."""
    for name in (STATE, DRAFTS, HISTORY, VERSIONS):
        (folder / name).mkdir(PRIVATE, exist_ok=True)
    (folder / STATE / ".gitignore").write_text("*\n")
    names = differing(before, after)
    return Change(
        summary=summary, files={n: (_keep(folder, before.get(n)), _keep(folder, after.get(n))) for n in names}
    )


def versions(folder: Path, change: Change) -> dict[str, tuple[Version, Version]]:
    """Each file before and after."""
    for name in change.files:
        check_content(name)
    return {name: (_kept(folder, before), _kept(folder, after)) for name, (before, after) in change.files.items()}


def version_paths(folder: Path, change: Change) -> dict[str, tuple[Path | None, Path | None]]:
    def path(digest: str | None) -> Path | None:
        return folder / VERSIONS / digest if digest else None

    return {name: (path(before), path(after)) for name, (before, after) in change.files.items()}


def tidy(folder: Path) -> None:
    """Under the pack's lock: drop the oldest history, and the versions that nothing names any more."""
    for number in publication_numbers(folder)[PUBLICATIONS_KEPT:]:
        (folder / publication_name(number)).unlink()
    named = {word for kind in (DRAFTS, HISTORY) for p in (folder / kind).glob("*.json") for word in _strings(p)}
    for path in (folder / VERSIONS).glob("[!.]*"):
        if path.name.encode() not in named:
            path.unlink()


def _strings(path: Path) -> list[bytes]:
    """Not parsed, so that a damaged or newer record keeps its versions too."""
    return path.read_bytes().split(b'"')


def _keep(folder: Path, content: Version) -> str | None:
    if content is None:
        return None
    path = folder / VERSIONS / hashlib.sha256(content).hexdigest()
    if not path.exists():
        with staged(path) as scratch:
            scratch.write_bytes(content)
    return path.name


def _kept(folder: Path, digest: str | None) -> Version:
    try:
        return (folder / VERSIONS / digest).read_bytes() if digest else None
    except OSError as error:
        raise FileError(
            folder / VERSIONS, "has lost an earlier version of a file. Restore it from a backup."
        ) from error
