"""What was read at each address, so that a page that has not changed is neither sent nor read again."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from threadline.engine.home import cache_folder, prune, staged
from threadline.knowledge.importers.documents.document import Document

CACHED_SITES = 20


@dataclass(frozen=True)
class Page:
    document: Document
    digest: str  # of its bytes
    validators: dict[str, str]
    indexed: bool = True  # False where it asks robots to leave its content alone


PAGES = TypeAdapter(dict[str, Page])


def cached_pages(start: str) -> dict[str, Page]:
    """By the address that was asked for."""
    try:
        return PAGES.validate_json(_path(start).read_bytes())
    except (OSError, ValueError):
        return {}


def keep_pages(start: str, pages: dict[str, Page]) -> None:
    with staged(_path(start)) as draft:
        draft.write_bytes(PAGES.dump_json(pages, exclude_defaults=True))
    prune(cache_folder("sites"), "*.json", CACHED_SITES)


def _path(start: str) -> Path:
    return cache_folder("sites") / f"{hashlib.sha256(_readers() + start.encode()).hexdigest()[:24]}.json"


@cache
def _readers() -> bytes:
    """An upgrade reads every page again."""
    return b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.parent.rglob("*.py")))
