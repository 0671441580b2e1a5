"""Read the fields of a MARC 21 bibliographic record."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import pymarc

from engine.language.english.words import clean
from knowledge.packs.library.catalogue import isbn
from knowledge.packs.library.catalogue.readers.findings import (
    LONGEST_ID,
    Finding,
    Skipped,
    Withdrawn,
    fingerprint,
    read_status,
    read_year,
    spoken_name,
    trimmed,
)
from knowledge.packs.library.catalogue.records import Copy, Record, Status

NOT_BIBLIOGRAPHIC = "quvwxyz"  # leader/06 of holdings, authority, classification and community records
SUBJECT_TAGS = ("600", "610", "611", "630", "650", "651", "653", "655")
CALL_NUMBER_TAGS = ("099", "090", "092", "050", "082", "086")  # The library's own come first.
UNNAMED = re.compile(r"^(s\. ?n|publisher not identified)\W*$", re.IGNORECASE)  # what cataloguers write for none


def read_record(marc: pymarc.Record, place: str) -> Finding:
    number = _control(marc, "001").strip()
    id_ = clean(f"{_control(marc, '003')}:{number}")[:LONGEST_ID] if number else ""
    if marc.leader[6] in NOT_BIBLIOGRAPHIC:
        return Skipped(place, "is not a bibliographic record.")
    if marc.leader[5] == "d" and id_:
        return Withdrawn(id_)
    title = _first(marc, ["245"], "abnp").replace(" : ", ": ").replace(" ; ", "; ")
    if not title:
        return Skipped(place, "has no title.")
    imprints = [field for field in marc.get_fields("260", "264") if field.tag == "260" or field.indicator2 == "1"]
    dates = [*(_text(field, "c") for field in imprints), re.sub(r"\D|9999", "?", _control(marc, "008")[7:11])]
    record = Record(
        id=id_,
        title=title,
        authors=_authors(marc),
        year=next(filter(None, map(read_year, dates)), None),
        publisher=UNNAMED.sub("", _text(imprints[0], "b").strip("[]")) if imprints else "",
        isbns=_distinct(found for field in marc.get_fields("020") for found in isbn.find(_text(field, "a"))),
        subjects=_distinct(_text(field, "abtvxyz", " -- ") for field in marc.get_fields(*SUBJECT_TAGS)),
        other_titles=_distinct(_text(field, "a") for field in marc.get_fields("130", "240", "246")),
        summary=_first(marc, ["520"], "a"),
        edition=_first(marc, ["250"], "a"),
        extent=_first(marc, ["300"], "a"),
        call_number=_first(marc, CALL_NUMBER_TAGS, "ab"),
        url=next(_links(marc), ""),
        copies=_copies(marc),
    )
    return record if id_ else replace(record, id=fingerprint(record))


def _authors(marc: pymarc.Record) -> tuple[str, ...]:
    """The main entry, then other people. A body that is only an added entry counts where there is nobody else."""
    fields = [field for field in marc.get_fields("100", "110", "111", "700") if field.tag < "700" or "t" not in field]
    return _distinct(
        spoken_name(_text(field, "a")) if field.tag.endswith("00") else _text(field, "ab")
        for field in fields or marc.get_fields("710", "711")
    )


def _links(marc: pymarc.Record) -> Iterator[str]:
    for field in marc.get_fields("856"):
        # A second indicator of 2, or a $3, marks something about the item, such as its cover or contents.
        if field.indicator2 != "2" and "3" not in field:
            yield from (clean(url) for url in field.get_subfields("u") if url.startswith(("http://", "https://")))


def _copies(marc: pymarc.Record) -> tuple[Copy, ...]:
    koha = [_koha_item(field) for field in marc.get_fields("952") if "y" in field or "p" in field]
    symphony = [_symphony_item(field) for field in marc.get_fields("999") if "i" in field and "l" in field]
    return tuple(koha or symphony or map(_holding, marc.get_fields("852")))


def _koha_item(field: pymarc.Field) -> Copy:
    due = _text(field, "q")
    status = Status.ON_LOAN if due else Status.AVAILABLE
    withdrawn, lost, damaged, not_for_loan = (_text(field, code) for code in "0147")
    if {withdrawn, lost, damaged} - {"", "0"} or not_for_loan.startswith("-"):  # Below zero is "on order".
        status = Status.UNAVAILABLE
    location = _place(_text(field, "b") or _text(field, "a"), _text(field, "c"))
    return Copy(location, _text(field, "o"), status, due, _text(field, "p"))


def _symphony_item(field: pymarc.Field) -> Copy:
    """$l is the home location. $k is written only while the item is somewhere else."""
    home, current = _text(field, "l"), _text(field, "k")
    status = read_status(current or home)
    if status is Status.UNKNOWN and current in ("", home):
        status = Status.AVAILABLE
    shelf = home if read_status(home) is Status.UNKNOWN else ""
    return Copy(_place(_text(field, "m"), shelf), _text(field, "a"), status, barcode=_text(field, "i"))


def _holding(field: pymarc.Field) -> Copy:
    """The standard field says where a copy belongs, and nothing of whether it is there."""
    location = _text(field, "bc", ", ") or _text(field, "a")
    return Copy(location, _text(field, "khijm"), barcode=_text(field, "p"))


def _place(*parts: str) -> str:
    return ", ".join(_distinct(parts))


def _control(marc: pymarc.Record, tag: str) -> str:
    return next((field.data or "" for field in marc.get_fields(tag)), "")


def _first(marc: pymarc.Record, tags: Iterable[str], codes: str) -> str:
    return next(filter(None, (_text(field, codes) for tag in tags for field in marc.get_fields(tag))), "")


def _text(field: pymarc.Field, codes: str, separator: str = " ") -> str:
    return trimmed(clean(separator.join(field.get_subfields(*codes))))


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))
