"""Split MARC 21 and MARCXML files into records, so that a damaged one costs only itself."""

import logging
import re
import warnings
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

import pymarc

from threadline.knowledge.packs.library.catalogue.readers.findings import Finding, Skipped
from threadline.knowledge.packs.library.catalogue.readers.marc import read_record

END_OF_RECORD = re.compile(rb"\x1d")
LEADER = re.compile(rb"[\d ]{5}[a-z ]{2}[ -~]{3}[2 ]{2}\d{5}[ -~]{3}4[ -~]{3}")
LONGEST_RECORD = 5_000_000  # bytes
XML_RECORD_START = re.compile(rb"<(?:[\w.-]+:)?record(?:\s[^<>]*)?>")
XML_RECORD_END = re.compile(rb"</(?:[\w.-]+:)?record\s*>")
XML_PREFIX = re.compile(rb"(</?)[\w.-]+:")
XML_DECLARATION = re.compile(rb"<\?xml[^>]*\?>")
CUT_SHORT = "is cut short."
OTHER_CHARACTER_SET = "is in a character set that is neither UTF-8 nor MARC-8. Export it again as UTF-8."
# Bytes that MARC-8 does not have, more accents than a letter can carry, or an accent with no letter after it.
NOT_MARC_8 = re.compile(rb"[\x80-\x87\x8a-\x8c\x8f-\x9f\xc9-\xdf\xfc\xfd\xff]|[\xe0-\xfe]{4}|[\xe0-\xfe][\x1e\x1f]")

logging.getLogger("pymarc").addHandler(logging.NullHandler())  # It warns of faults that it has mended.


def read_marc(blocks: Iterable[bytes]) -> Iterator[Finding]:
    """Records are found by their terminators, since pymarc's reader stops for good at one wrong length."""
    number = 0
    for piece, ended in _pieces(blocks, END_OF_RECORD):
        raw = piece.lstrip(b"\r\n\x00\x1a\xef\xbb\xbf ")
        # A record that has lost its end runs into the next one.
        starts = [0, *(leader.start() for leader in LEADER.finditer(raw, 24))] if _length(raw) != len(raw) + 1 else [0]
        for start, end in zip(starts, [*starts[1:], None], strict=True) if raw else ():
            number += 1
            place = f"record {number}"
            yield _binary_record(raw[start:], place) if ended and not end else Skipped(place, CUT_SHORT, not ended)


def read_marcxml(blocks: Iterable[bytes], opening: bytes) -> Iterator[Finding]:
    """Each record is parsed alone. No document type is ever read, and so no entity is expanded."""
    declaration = b"".join(XML_DECLARATION.findall(opening)[:1])
    number = 0
    for piece, ended in _pieces(blocks, XML_RECORD_END):
        before, *bodies = XML_RECORD_START.split(piece)
        for index, body in enumerate(bodies, 1):
            whole = ended and index == len(bodies)
            if whole or b"field" in body or not ended:  # OAI-PMH and SRU wrap each record in a <record> of their own.
                number += 1
                place = f"record {number}"
                yield _xml_record(declaration, body, place) if whole else Skipped(place, CUT_SHORT, not ended)
        if not ended and not bodies and b"collection" in opening and b"collection" not in before:
            yield Skipped("the end of the file", CUT_SHORT, cut_short=True)


def from_element(element: ElementTree.Element) -> pymarc.Record:
    marc = pymarc.Record()
    marc.leader = pymarc.Leader((element.findtext("{*}leader") or "").ljust(24)[:24])
    for control in element.iterfind("{*}controlfield"):
        marc.fields.append(pymarc.Field(control.get("tag", "000"), data=control.text or ""))
    for field in element.iterfind("{*}datafield"):
        subfields = [pymarc.Subfield(subfield.get("code", ""), subfield.text or "") for subfield in field]
        indicators = pymarc.Indicators(field.get("ind1", " "), field.get("ind2", " "))
        marc.fields.append(pymarc.Field(field.get("tag", "000"), indicators, subfields))
    return marc


def _pieces(blocks: Iterable[bytes], end: re.Pattern[bytes]) -> Iterator[tuple[bytes, bool]]:
    """What lies between the ends, and whether an end followed it."""
    rest = b""
    for block in blocks:
        *pieces, rest = end.split(rest[-LONGEST_RECORD:] + block)
        yield from ((piece, True) for piece in pieces)
    yield rest, False


def _length(raw: bytes) -> int:
    return int(raw[:5]) if raw[:5].isdigit() else 0


def _binary_record(raw: bytes, place: str) -> Finding:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Many systems export UTF-8 and leave the leader saying MARC-8, whose accents are never valid UTF-8.
            unicode = not raw.isascii() and raw.decode(errors="ignore").encode() == raw
            marc = pymarc.Record(raw + b"\x1d", force_utf8=unicode, hide_utf8_warnings=True)
    except UnicodeDecodeError:
        return Skipped(place, "is damaged: it has bytes that are not in its character set.")
    except (pymarc.PymarcException, ValueError, IndexError, TypeError):
        return Skipped(place, "is damaged: its leader or directory is wrong.")
    if not _directory_fits(raw):
        return Skipped(place, "is damaged: its fields are not where its directory says.")
    if not unicode and marc.leader[9] != "a" and not _names_are_marc_8(raw):
        return Skipped(place, OTHER_CHARACTER_SET)
    return read_record(marc, place)


def _names_are_marc_8(raw: bytes) -> bool:
    """Any bytes can be decoded as MARC-8. Only the title and author are judged, so a bad note costs no record."""
    base = int(raw[12:17])
    for at in range(24, base - 1, 12):
        if raw[at : at + 3] in (b"100", b"245"):
            field = raw[base + int(raw[at + 7 : at + 12]) :][: int(raw[at + 3 : at + 7])]
            if b"\x1b" not in field and NOT_MARC_8.search(field):  # An escape brings in another alphabet.
                return False
    return True


def _directory_fits(raw: bytes) -> bool:
    """pymarc trusts the directory, and would give the pieces of other fields as a title."""
    base = int(raw[12:17])
    ends = (base + int(raw[at + 3 : at + 7]) + int(raw[at + 7 : at + 12]) for at in range(24, base - 1, 12))
    return all(raw[end - 1 : end] == b"\x1e" for end in ends)


def _xml_record(declaration: bytes, body: bytes, place: str) -> Finding:
    try:
        element = ElementTree.fromstring(declaration + b"<record>" + XML_PREFIX.sub(rb"\1", body) + b"</record>")
        return read_record(from_element(element), place)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        return Skipped(place, f"is damaged: {str(error).partition(':')[0]}.")
