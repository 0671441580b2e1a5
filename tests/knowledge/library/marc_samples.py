"""Small MARC records for tests, written one field a line: "245 $aDracula"."""

import pymarc


def record(*lines, leader="00000nam a2200000 a 4500"):
    marc = pymarc.Record(leader=leader)
    for line in lines:
        tag, text = line[:3], line[4:]
        subfields = [pymarc.Subfield(part[0], part[1:]) for part in text.split("$")[1:]]
        marc.add_field(pymarc.Field(tag, data=text) if tag < "010" else pymarc.Field(tag, [" ", " "], subfields))
    return marc


def book(number, title, *lines, **options):
    return record(f"001 {number}", f"245 $a{title}", *lines, **options)


def as_marc(*records):
    return b"".join(marc.as_marc() for marc in records)


def as_xml(*records):
    body = b"".join(map(pymarc.record_to_xml, records))
    return b'<?xml version="1.0"?><collection xmlns="http://www.loc.gov/MARC21/slim">' + body + b"</collection>"
