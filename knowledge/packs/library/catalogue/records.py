"""What a catalogue holds, and the interface through which the bot reaches any catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Protocol, runtime_checkable

KOHA_ID = "koha:"  # Koha's own record number follows it.


class Status(StrEnum):
    AVAILABLE = "available"
    LIBRARY_USE = "for use in the library only"
    ON_LOAN = "on loan"
    UNAVAILABLE = "unavailable"  # lost, withdrawn, on order, being mended
    UNKNOWN = "not known"


@dataclass(frozen=True)
class Copy:
    location: str = ""
    call_number: str = ""
    status: Status = Status.UNKNOWN
    due: str = ""
    barcode: str = ""

    def named(self, names: Mapping[str, str]) -> "Copy":
        """With names in place of the codes for its branch and shelf. The keys of `names` are in lower case."""
        return replace(self, location=place(*(names.get(code.lower(), code) for code in self.location.split(", "))))


def place(*parts: str) -> str:
    """A copy's location, from its branch and its shelf."""
    return ", ".join(dict.fromkeys(filter(None, parts)))


@dataclass(frozen=True)
class Record:
    id: str
    title: str
    authors: tuple[str, ...] = ()  # as they are said: "Bram Stoker"
    year: int | None = None
    publisher: str = ""
    isbns: tuple[str, ...] = ()  # of 13 digits
    subjects: tuple[str, ...] = ()
    other_titles: tuple[str, ...] = ()
    summary: str = ""
    edition: str = ""
    extent: str = ""  # "418 pages"
    call_number: str = ""
    url: str = ""
    copies: tuple[Copy, ...] = ()
    as_of: str = ""  # the ISO date on which the copies were so; empty for a live catalogue
    control_number: str = ""  # "003:001", where the id is the library system's own number

    @property
    def koha_number(self) -> str:
        """Koha's biblionumber, where the record carries one."""
        return self.id.removeprefix(KOHA_ID) if self.id.startswith(KOHA_ID) else ""

    def to_json(self) -> dict[str, Any]:
        plain = vars(self) | {"copies": [vars(copy) for copy in self.copies]}
        return {name: value for name, value in plain.items() if value}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Record":
        values: dict[str, Any] = {name: tuple(it) if isinstance(it, list) else it for name, it in stored.items()}
        values["copies"] = tuple(Copy(**copy | {"status": Status(copy["status"])}) for copy in stored.get("copies", ()))
        return cls(**values)


@dataclass(frozen=True)
class Query:
    """A record must match every part that is given. The parts are plain words, never a query language."""

    title: str = ""
    author: str = ""
    subject: str = ""
    isbn: str = ""
    anywhere: str = ""


@dataclass(frozen=True)
class Results:
    records: tuple[Record, ...] = ()  # one page, best first
    total: int = 0
    capped: bool = False  # There are more than `total`, which cannot be paged to.
    approximate: bool = False  # Nothing matched the words as typed, and these come near them.


@runtime_checkable
class KnowsCopies(Protocol):
    def copies(self, record: Record) -> tuple[Copy, ...] | None:
        """A record's copies as they are at this moment, or None where it has nothing to add."""


class Catalogue(Protocol):
    def search(self, query: Query, start: int = 0, count: int = 5) -> Results: ...

    def titles_among(self, texts: Sequence[str]) -> Sequence[str]:
        """Those texts that are a record's title. It is asked on most turns, so a remote catalogue returns none."""
