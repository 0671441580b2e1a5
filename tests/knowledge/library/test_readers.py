import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.knowledge.library.marc_samples import as_marc, as_xml, book
from threadline.engine.errors import FileError
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.readers.files import read_catalogue
from threadline.knowledge.packs.library.catalogue.readers.findings import Note, Skipped
from threadline.knowledge.packs.library.catalogue.readers.marc_files import read_marc, read_marcxml
from threadline.knowledge.packs.library.catalogue.records import Copy, Record, Status

THREE = [book(1, "First"), book(2, "Second"), book(3, "Third")]


def titles(findings):
    return [found.title if isinstance(found, Record) else None for found in findings]


@pytest.mark.parametrize("save", [as_marc, as_xml, lambda marc: as_xml(marc).decode().encode("utf-16")])
def test_a_marc_record_is_read_as_people_would_say_it(read, save):
    fields = ["100 $aBrontë, Charlotte,$d1816-1855.", "260 $bSmith, Elder,$cc1847.", "020 $a0141441143 (pbk.)"]
    [record] = read(save(book(7, "Jane Eyre :$ban autobiography /$cedited by Currer Bell.", *fields)))
    assert (record.title, record.authors) == ("Jane Eyre: an autobiography", ("Charlotte Brontë",))
    assert (record.year, record.publisher, record.isbns) == (1847, "Smith, Elder", ("9780141441146",))
    assert record.copies == ()


@pytest.mark.parametrize("spelt", [b"Bront\xe8e", "Brontë".encode()], ids=["MARC-8", "UTF-8 marked as MARC-8"])
def test_accents_survive(read, spelt):
    raw = as_marc(book(1, "Bront??")).replace(b"Bront??", spelt)
    assert titles(read(raw[:9] + b" " + raw[10:])) == ["Brontë"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: b"xxxxx" + raw[5:],
        lambda raw: raw[:30] + b"??" + raw[32:],
        lambda raw: raw.replace(b"Second", b"Sec\xff\xfed"),
        lambda raw: raw.replace(b"Second", b"Second, made longer"),
        lambda raw: raw[:40],
    ],
    ids=["leader", "directory", "bytes", "length", "no end"],
)
def test_a_damaged_marc_record_costs_only_itself(read, damage):
    findings = read(as_marc(THREE[0]) + b"\r\n" + damage(as_marc(THREE[1])) + as_marc(THREE[2]))
    assert titles(findings) == ["First", None, "Third"]
    assert findings[1].place == "record 2"


def test_a_damaged_xml_record_costs_only_itself(read):
    assert titles(read(as_xml(*THREE).replace(b"Second", b"Q & A"))) == ["First", None, "Third"]


def test_xml_entities_are_never_expanded(read):
    declared = b'<!DOCTYPE c [<!ENTITY e "expanded">]><collection'
    content = as_xml(*THREE).replace(b"Second", b"&e;").replace(b"<collection", declared)
    assert titles(read(content)) == ["First", None, "Third"]


@pytest.mark.parametrize("content", [as_marc(*THREE)[:-9], as_xml(*THREE)[:-40], as_xml(*THREE[:2])[:-13]])
def test_a_file_that_is_cut_short_is_noticed(read, content):
    *whole, last = read(content)
    assert (titles(whole), last.cut_short) == (["First", "Second"], True)


@settings(max_examples=150, deadline=None)
@given(st.integers(0, 600), st.integers(0, 4), st.binary(max_size=4))
def test_no_damage_stops_a_reader(place, lost, junk):
    for save, reader in [(as_marc, read_marc), (as_xml, lambda blocks: read_marcxml(blocks, b""))]:
        content = save(*THREE)
        findings = list(reader([content[:place] + junk + content[place + lost :]]))
        assert {"First", "Second", "Third"} & set(titles(findings))


@pytest.mark.parametrize(
    ("field", "copy"),
    [
        ("852 $bMain$cStacks$hPR6037$i.T617", Copy("Main, Stacks", "PR6037 .T617", Status.UNKNOWN)),
        ("952 $00$10$bMAIN$o823 STO$p1", Copy("MAIN", "823 STO", Status.AVAILABLE, barcode="1")),
        ("952 $bMAIN$p1$q2030-01-05", Copy("MAIN", "", Status.ON_LOAN, "2030-01-05", "1")),
        ("952 $11$bMAIN$p1", Copy("MAIN", "", Status.UNAVAILABLE, barcode="1")),
        ("999 $aPR1$i1$lSTACKS$mMAIN", Copy("MAIN, STACKS", "PR1", Status.AVAILABLE, barcode="1")),
        ("999 $aPR1$i1$kCHECKEDOUT$lSTACKS$mMAIN", Copy("MAIN, STACKS", "PR1", Status.ON_LOAN, barcode="1")),
        ("999 $aPR1$i1$lWITHDRAWN$mMAIN", Copy("MAIN", "PR1", Status.UNAVAILABLE, barcode="1")),
    ],
)
def test_holdings_are_taken_from_the_record(read, field, copy):
    assert read(as_marc(book(1, "Dracula", field)))[0].copies == (copy,)


def test_a_spreadsheet_is_read_by_its_headers(read):
    [record] = read("Stock list\nShelfmark;Book Title;Writer;Pub. Year;Status\n823 STO;Dracula;Stoker, Bram;1897,0;Out")
    assert (record.title, record.authors, record.year) == ("Dracula", ("Bram Stoker",), 1897)
    assert record.copies == (Copy("", "823 STO", Status.ON_LOAN),)


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Neil Gaiman, Terry Pratchett", ("Neil Gaiman", "Terry Pratchett")),
        ("Le Guin, Ursula K.", ("Ursula K. Le Guin",)),
        ("Marx, Karl, 1818-1883; Engels, Friedrich", ("Karl Marx", "Friedrich Engels")),
        ("Martin Luther King, Jr.", ("Martin Luther King Jr.",)),
        ("Homer", ("Homer",)),
    ],
)
def test_commas_in_names(read, cell, names):
    assert read(f'title,author\nA book,"{cell}"')[0].authors == names


@pytest.mark.parametrize("cell", ["141441143", "141441143.0", '="0141441143"', "978-0-14-144114-6", "9780141441146.0"])
def test_an_isbn_is_restored_from_what_a_spreadsheet_made_of_it(cell):
    assert isbn.from_cell(cell) == ["9780141441146"]


@pytest.mark.parametrize("cell", ["9.78014144117e+12", "9,78014E+12", "9780200000000", "0141441144", "0000000000"])
def test_a_rounded_or_mistyped_isbn_is_never_indexed(cell):
    assert isbn.from_cell(cell) == []


def test_rows_that_cannot_be_used_are_reported(read):
    findings = read("title,isbn\nDracula,9.78014E+12\n,141441143\nWar, and Peace,141441143")
    assert [found.place for found in findings if isinstance(found, Skipped)] == ["line 3", "line 4"]
    assert isinstance(findings[-1], Note)


def test_a_table_with_no_titles_is_refused(read):
    with pytest.raises(FileError, match="headed 'title'"):
        read("author,year\nStoker,1897")


def test_three_exports_of_one_real_collection_agree(shared):
    def summary(name):
        records = read_catalogue(shared / "data/catalogues/gpo" / f"nist_special_publication{name}")
        return [(record.id, record.authors, record.year) for record in records]

    assert summary("_marc8.mrc") == summary("_utf8.mrc") == summary(".xml")
