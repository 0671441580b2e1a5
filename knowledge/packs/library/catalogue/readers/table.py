"""Read a catalogue from a spreadsheet, finding its columns from their headers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from threadline import english, files
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.readers.findings import (
    LONGEST_ID,
    MOST_COUNTED_COPIES,
    NAME_SUFFIX,
    Finding,
    Note,
    Skipped,
    fingerprint,
    read_status,
    read_year,
    spoken_name,
)
from threadline.knowledge.packs.library.catalogue.records import Copy, Record, Status

LIMIT_MB = 500
ROW_ID = "row:"
TOTALS = re.compile(r"(grand |sub-? ?)?(totals?|sum|count)( (of )?(books|items|titles|copies|records))?\b[\W\d]*", re.I)
PARTICLES = frozenset(["de", "del", "della", "di", "du", "la", "le", "van", "von", "der", "den", "da", "st", "st."])

HEADERS = {
    "id": "record id, record number, bib id, bib number, bibnum, biblionumber, control number, mms id, book id, id",
    "title": "title, book title, item title, main title, full title, title statement, book name, titles, book, name",
    "subtitle": "subtitle",
    "original title": "original title, uniform title, alternative title, other title",
    "authors": "authors, author, author(s), author name, book author, primary author, main author, creator, creators,"
    " writer, written by, by, author l-f, author 1, first author",
    "other authors": "additional authors, additional author, additional author(s), other authors, other author(s),"
    " co-authors, co-author, co-author(s), added authors, added author, secondary authors, secondary author,"
    " joint author, contributors, contributor",
    "second author": "author 2, second author, 2nd author",
    "third author": "author 3, third author, 3rd author",
    "first name": "author first name, first name",
    "last name": "author last name, author surname, last name, surname",
    "year": "publication year, year of publication, year published, published year, pub year, original publication"
    " year, year, publication date, date of publication, date published, publish date, published date, pub date,"
    " published, copyright date, copyright year, date",
    "publisher": "publisher, publishers, publisher name, published by, publishercode",
    "isbn": "isbn, isbns, isbn(s), isbn number, isbn no, isbn/issn",
    "isbn10": "isbn10",
    "isbn13": "isbn13, ean, ean isbn13",
    "subjects": "subjects, subject, subject(s), subject headings, topics, topic, keywords, tags",
    "genres": "genres, genre, categories, category",
    "summary": "summary, description, abstract, synopsis",
    "edition": "edition",
    "pages": "pages, number of pages, num pages, page count",
    "call number": "call number, call no, call #, item call number, shelfmark, classmark, class number, dewey",
    "url": "url, link, online access",
    "branch": "branch, library, holding branch, home branch, home library",
    "location": "location, shelving location, shelf location, item location, shelf, collection",
    "status": "status, item status, availability, loan status, circulation status",
    "available": "available, copies available, available copies, on shelf, in stock",
    "copies": "copies, total copies, number of copies, item count, quantity, qty",
    "due": "due date, date due, due, onloan",
    "barcode": "barcode, item barcode, accession number",
}
COLUMNS = {name: headers.split(", ") for name, headers in HEADERS.items()}


def read_spreadsheet(path: Path) -> Iterator[Finding]:
    rounded = 0
    for entry in files.read_table(path, COLUMNS, ["title"], LIMIT_MB):
        place = f"line {entry.line}" + (f" of the sheet {entry.sheet!r}" if entry.sheet else "")
        row = replace(entry, values={name: english.clean(value) for name, value in entry.values.items()})
        if row.problem or not row["title"].strip("`-=_*"):  # a rule, or a Markdown fence
            yield Skipped(place, row.problem or "has no title.")
            continue
        record = _record(row)
        if _is_totals(row, record):
            yield Skipped(place, "is a row of totals.")
            continue
        rounded += not record.isbns and any(map(isbn.is_rounded, _isbn_cells(row)))
        yield record
    if rounded:
        yield Note(f"{rounded:,} records have no ISBN, as a spreadsheet rounded it. Export that column as text.")


def _record(row: files.Entry) -> Record:
    record = Record(
        id="",
        title=": ".join(filter(None, [row["title"], row["subtitle"]])),
        authors=_authors(row),
        year=read_year(row["year"]),
        publisher=row["publisher"],
        isbns=tuple(dict.fromkeys(found for cell in _isbn_cells(row) for found in isbn.from_cell(cell))),
        subjects=tuple(filter(None, re.split(r"\s*[;|]\s*", f"{row['subjects']};{row['genres']}"))),
        other_titles=(row["original title"],) if row["original title"] not in ("", row["title"]) else (),
        summary=row["summary"],
        edition=row["edition"],
        extent=f"{pages} pages" if (pages := _count(row["pages"])) else "",
        call_number=row["call number"],
        url=row["url"] if row["url"].startswith(("http://", "https://")) else "",
        copies=_copies(row),
    )
    if row["id"] and not isbn.is_rounded(row["id"]):
        return replace(record, id=ROW_ID + re.sub(r"^(\d+)[.,]0+$", r"\1", row["id"])[:LONGEST_ID])
    return replace(record, id=f"isbn:{record.isbns[0]}" if record.isbns else fingerprint(record))


def _is_totals(row: files.Entry, record: Record) -> bool:
    """A book may be called "Total", but then something else is said of it."""
    described = record.authors or record.isbns or record.publisher or record.call_number or row["barcode"]
    return bool(TOTALS.fullmatch(record.title)) and len(row.values) > 1 and not described


def _authors(row: files.Entry) -> tuple[str, ...]:
    names = _names(row["authors"]) or [f"{row['first name']} {row['last name']}".strip()]
    for column in ("second author", "third author", "other authors"):
        names += _names(row[column])
    return tuple(dict.fromkeys(filter(None, names)))


def _isbn_cells(row: files.Entry) -> list[str]:
    return [row["isbn"], row["isbn10"], row["isbn13"]]


def _names(cell: str) -> list[str]:
    """A comma parts either two people ("Neil Gaiman, Terry Pratchett") or the halves of a name ("Stoker, Bram")."""
    names: list[str] = []
    for written in filter(None, re.split(r"\s*[;|/]\s*", cell)):
        parts = [part.strip() for part in written.split(",") if part.strip() and not re.search(r"\d{3}", part)]
        people = [part for part in parts if not NAME_SUFFIX.fullmatch(part)]
        if len(people) == 2 and _is_inverted(*people):
            names.append(spoken_name(written))
            continue
        for part in parts:
            names.append(f"{names.pop()} {part}" if names and part not in people else part)
    return list(dict.fromkeys(names))


def _is_inverted(first: str, second: str) -> bool:
    surname = [word for word in first.split() if word.lower() not in PARTICLES]
    return len(surname) <= 1 or len(second.split()) == 1 or bool(re.search(r"\b[A-Z]\.$", second))


def _copies(row: files.Entry) -> tuple[Copy, ...]:
    location = ", ".join(filter(None, [row["branch"], row["location"]]))
    status = read_status(row["status"] or row["available"])
    if status is Status.UNKNOWN and row["due"]:
        status = Status.ON_LOAN
    copy = Copy(location, row["call number"], status, _date(row["due"]), row["barcode"])
    owned, free = _count(row["copies"]), _count(row["available"])
    if free is not None:
        statuses = [Status.AVAILABLE] * min(free, MOST_COUNTED_COPIES)
        statuses += [Status.UNAVAILABLE] * (min(max(owned or 1, free), MOST_COUNTED_COPIES) - len(statuses))
        return tuple(replace(copy, status=status) for status in statuses)
    if owned and (status is Status.UNKNOWN or not row["barcode"]):  # A row with a barcode and a status is one copy.
        # One status beside several copies does not say how many it holds for.
        other = replace(copy, status=Status.UNKNOWN, due="")
        return (copy, *[other] * (min(owned, MOST_COUNTED_COPIES) - 1))
    return (copy,) if location or row["barcode"] or status is not Status.UNKNOWN else ()


def _date(cell: str) -> str:
    serial = re.fullmatch(r"[3-6][0-9]{4}", cell)  # Spreadsheets count days.
    return (date(1899, 12, 30) + timedelta(int(cell))).isoformat() if serial else cell


def _count(cell: str) -> int | None:
    number = re.fullmatch(r"([0-9]{1,6})(?:[.,]0)?", cell)
    return int(number[1]) if number else None
