"""Read the fields of a MARC 21 bibliographic record."""

import re
from collections.abc import Iterator
from dataclasses import replace

import pymarc

from threadline import english
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.readers.fields import control, distinct, first, text
from threadline.knowledge.packs.library.catalogue.readers.findings import (
    LONGEST_ID,
    Finding,
    Skipped,
    Withdrawn,
    fingerprint,
    read_year,
    spoken_name,
    trimmed,
)
from threadline.knowledge.packs.library.catalogue.readers.holdings import read_copies
from threadline.knowledge.packs.library.catalogue.records import KOHA_ID, Record

NOT_BIBLIOGRAPHIC = "quvwxyz"  # leader/06 of holdings, authority, classification and community records
SUBJECT_TAGS = ("600", "610", "611", "630", "650", "651", "653", "655")
CALL_NUMBER_TAGS = ("099", "090", "092", "050", "082", "086")  # The library's own come first.
UNNAMED = re.compile(r"^(s\. ?n|publisher not identified)\W*$", re.IGNORECASE)  # what cataloguers write for none
CLOSING_MARK = re.compile(r"\s*[:;=/.,]\s*$")
PART_OF_AN_ITEM = re.compile(
    r"\b(contents|toc|cover|jacket|image|thumbnail|description|sample|excerpt|preview|review|biographical|summary"
    r"|abstract|index|finding aid|errata|supplement|companion)",
    re.IGNORECASE,
)


def read_record(marc: pymarc.Record, place: str, system: str = "") -> Finding:
    """`system` is the library system that wrote it, where that is known."""
    if marc.leader[6] in NOT_BIBLIOGRAPHIC:
        return Skipped(place, "is not a bibliographic record.")
    id_, control_number = _identity(marc, system)
    if marc.leader[5] == "d" and id_:
        return Withdrawn(id_, control_number)
    title = _title(marc)
    if not title:
        return Skipped(place, "has no title.")
    imprints = [field for field in marc.get_fields("260", "264") if field.tag == "260" or field.indicator2 == "1"]
    dates = [*(text(field, "c") for field in imprints), re.sub(r"\D|9999", "?", control(marc, "008")[7:11])]
    record = Record(
        id=id_,
        title=title,
        authors=_authors(marc),
        year=next(filter(None, map(read_year, dates)), None),
        publisher=UNNAMED.sub("", text(imprints[0], "b").strip("[]")) if imprints else "",
        isbns=distinct(found for field in marc.get_fields("020") for found in isbn.find(text(field, "a"))),
        subjects=distinct(text(field, "abtvxyz", " -- ") for field in marc.get_fields(*SUBJECT_TAGS)),
        other_titles=distinct(text(field, "a") for field in marc.get_fields("130", "240", "246")),
        summary=first(marc, ["520"], "a"),
        edition=first(marc, ["250"], "a"),
        extent=first(marc, ["300"], "a"),
        call_number=first(marc, CALL_NUMBER_TAGS, "ab"),
        url=next(_links(marc), ""),
        copies=read_copies(marc, system),
        control_number=control_number,
    )
    if not id_:
        record = replace(record, id=fingerprint(record))
    elif record.koha_number and not control_number:
        record = replace(record, control_number=fingerprint(record))
    if system in ("", "koha") and first(marc, ["942"], "n").lower() in ("1", "yes", "true"):
        return Withdrawn(record.id, record.control_number, hidden=True)
    return record


def _identity(marc: pymarc.Record, system: str) -> tuple[str, str]:
    """A record's id, and its control number where that is not the id. Koha lets two records have the same 001."""
    number = control(marc, "001").strip()
    control_number = english.clean(f"{control(marc, '003')}:{number}")[:LONGEST_ID] if number else ""
    if system in ("", "koha") and (own := _koha_number(marc)):
        return KOHA_ID + own, control_number
    return control_number, ""


def _authors(marc: pymarc.Record) -> tuple[str, ...]:
    """The main entry, then other people. A body that is only an added entry counts where there is nobody else."""
    fields = [field for field in marc.get_fields("100", "110", "111", "700") if field.tag < "700" or "t" not in field]
    return distinct(
        spoken_name(text(field, "a")) if field.tag.endswith("00") else text(field, "ab")
        for field in fields or marc.get_fields("710", "711")
    )


def _title(marc: pymarc.Record) -> str:
    """The medium in $h is left out, but not the mark after it, which brings in the subtitle."""
    title = ""
    for code, value in next((field.subfields for field in marc.get_fields("245")), []):
        if code == "h":
            title += "".join(CLOSING_MARK.findall(value))
        elif code == "b" and title.rstrip()[-1:].isalnum() and value[:1].isalnum():
            title += f": {value}"  # Newer records leave the marks out.
        elif code in ("a", "b", "n", "p"):
            title += f" {value}"
    return trimmed(english.clean(title)).replace(" : ", ": ").replace(" ; ", "; ")


def _koha_number(marc: pymarc.Record) -> str:
    """Symphony has a 999$c too, for a copy's number, beside a barcode in $i."""
    numbers = (text(field, "c") for field in marc.get_fields("999") if set(field.subfields_as_dict()) <= set("abcd"))
    return next((number for number in numbers if re.fullmatch("[0-9]{1,12}", number)), "")


def _links(marc: pymarc.Record) -> Iterator[str]:
    for field in marc.get_fields("856"):
        if _is_the_item_itself(field):
            yield from (
                english.clean(url) for url in field.get_subfields("u") if url.startswith(("http://", "https://"))
            )


def _is_the_item_itself(link: pymarc.Field) -> bool:
    """The second indicator is 0 for the item, 1 for a version of it and 2 for something about it.

    $3 names either a supplier or a part, and parts such as the contents are often marked as versions.
    """
    if link.indicator2 == "2" or PART_OF_AN_ITEM.search(text(link, "3")):
        return False
    return "3" not in link or link.indicator2 in ("0", "1")
