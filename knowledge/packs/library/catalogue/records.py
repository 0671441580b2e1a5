"""What a catalogue holds, and the interface through which the bot reaches any catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol


class Status(StrEnum):
    AVAILABLE = "available"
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


class Catalogue(Protocol):
    def search(self, query: Query, start: int = 0, count: int = 5) -> Results: ...

    def titles_among(self, texts: Sequence[str]) -> Sequence[str]:
        """Those texts that are a record's title. It is asked on most turns, so a remote catalogue returns none."""
