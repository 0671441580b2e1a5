"""What a pack remembers of the sources that it was imported from."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from threadline.engine.errors import FileError
from threadline.engine.files import read_bytes

SOURCES = "sources.json"
SOURCES_FORMAT = 1
LIMIT_MB = 50
MOST_PAGES = 2000  # of a site, unless more are asked for


class Entry(BaseModel):
    """A destination as its source last gave it, by which edits here are told from changes there."""

    name: str
    file: Annotated[str, Field(pattern=r"^destinations(/[^/\\.][^/\\]*)+$")]
    document: str = ""
    digests: dict[str, str] = {}  # for each key of the file but its examples
    examples: list[str] = []
    words: int = 0  # in its answer


class Remembered(BaseModel):
    location: str  # an address, or a path, which is taken from the pack's folder
    question: str | None = None
    answer: str | None = None
    pages: int = MOST_PAGES
    added: bool = False  # to a pack that was there
    entries: dict[str, Entry] = {}  # by what the source knows each as


class Versioned(BaseModel):
    format: int


class Sources(Versioned):
    sources: list[Remembered] = []


def read_sources(folder: Path) -> list[Remembered]:
    """None for a pack that was not imported, or was imported before packs remembered their sources."""
    path = folder / SOURCES
    if not path.exists():
        return []
    content = read_bytes(path, LIMIT_MB).removeprefix(b"\xef\xbb\xbf")
    try:
        if (stated := Versioned.model_validate_json(content).format) > SOURCES_FORMAT:
            raise FileError(path, f"has format {stated}, from a newer Threadline. Upgrade this one.")
        return Sources.model_validate_json(content).sources
    except ValidationError as error:
        remedy = "Restore it, or delete it and import each source again with --add."
        raise FileError(path, f"is damaged ({error.errors()[0]['msg']}). {remedy}") from error


def sources_text(sources: list[Remembered]) -> str:
    return Sources(format=SOURCES_FORMAT, sources=sources).model_dump_json(indent=1, exclude_defaults=True) + "\n"
