"""What the console asks of a job on sources, and what it gets back. The importers themselves load only in the job."""

from pathlib import PurePosixPath
from typing import Literal

from pydantic import BaseModel

from threadline.knowledge.importers.merging import Prefer
from threadline.knowledge.importers.source import is_address
from threadline.knowledge.sources import Remembered
from threadline.training.editing.files import short_digest


class Errand(BaseModel):
    action: Literal["upload", "address", "sync"]
    location: str = ""
    content: str = ""  # an upload's, in Base64
    replaces: str = ""  # the `key_of` the source that an upload is a newer version of
    question: str | None = None
    answer: str | None = None
    prefer: Prefer = None
    force: bool = False


class SourceReport(BaseModel):
    name: str
    read: list[str]
    new: list[str]
    changed: list[str]
    gone: list[str]
    conflicts: list[str]
    left_out: dict[str, list[str]]  # by the reason


class Report(BaseModel):
    sources: list[SourceReport]
    failures: list[str]
    changed: bool  # whether the draft did


def name_of(location: str) -> str:
    """Without the server's folders."""
    return location if is_address(location) else PurePosixPath(location).name


def key_of(source: Remembered) -> str:
    """Names it in a form, without the server's folders."""
    return short_digest(source.location)
