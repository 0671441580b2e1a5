"""Records in the layouts of Koha, Alma, Evergreen and FOLIO, and the untidy parts of real exports."""

from contextlib import closing
from xml.etree import ElementTree

import pymarc
import pytest

from tests.knowledge.library.marc_samples import as_marc, book, record
from threadline.engine.storage.database import Database
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue
from threadline.knowledge.packs.library.catalogue.readers.findings import Skipped
from threadline.knowledge.packs.library.catalogue.readers.holdings import opac_copies
from threadline.knowledge.packs.library.catalogue.readers.marc import read_record
from threadline.knowledge.packs.library.catalogue.records import Copy, Query, Status
from threadline.knowledge.packs.library.catalogue.stored import StoredCatalogue

IN, OUT, AWAY, UNKNOWN = Status.AVAILABLE, Status.ON_LOAN, Status.UNAVAILABLE, Status.UNKNOWN


@pytest.fixture
def load(tmp_path):
    """Returns the report, and the ids of the records with "tale" in their titles."""

    def load(*records):
        url = f"sqlite:///{tmp_path}/store.db"
        (tmp_path / "books.mrc").write_bytes(as_marc(*records))
        report = load_catalogue([tmp_path / "books.mrc"], url)
        with closing(Database(url)) as database:
            found = StoredCatalogue(database).search(Query(title="tale")).records
        return report, {held.title: held.id for held in found}

    return load


@pytest.mark.parametrize(
    ("field", "copies"),
    [
        ("952 $bEAST$p1$71", [Copy("EAST", "", Status.LIBRARY_USE, barcode="1")]),
        ("952 $bEAST$p1$7-1", [Copy("EAST", "", AWAY, barcode="1")]),
        ("AVA $bE$qEast$cLoft$d82 A$eavailable$f3$g2", [Copy("East, Loft", "82 A", it) for it in (IN, AWAY, AWAY)]),
        ("AVA $qEast$cLoft$eunavailable$f1$g1", [Copy("East, Loft", "", AWAY)]),
        ("AVA $qEast$echeck_holdings", [Copy("East", "", UNKNOWN)]),
        ("852 $aLoft$bHQ$c82 A$dEAST$g55$nChecked out", [Copy("EAST, Loft", "82 A", OUT, barcode="55")]),
        ("852 $aLoft$c82 A$g55$nOn holds shelf", [Copy("Loft", "82 A", AWAY, barcode="55")]),
        ("852 $aDLC$bEast$cLoft$h82$iA$nxxu", [Copy("East, Loft", "82 A", UNKNOWN)]),
    ],
)
def test_holdings(field, copies):
    assert list(read_record(book(1, "A tale", "050 $aPR1", field), "").copies) == copies


def test_naming_the_system_leaves_out_what_an_earlier_one_wrote():
    migrated = book(1, "A tale", "942 $n1", "952 $bOLD$p1", "999 $c8")
    read = read_record(migrated, "", "evergreen")
    assert (read.id, read.copies) == (":1", ())


def test_folios_opac_record():
    items = [("1", ""), ("0", "Checked out"), ("0", "Missing")]
    written = "".join(
        f'<circulation><availableNow value="{now}"/><restrictions>{why}</restrictions><itemId>5</itemId></circulation>'
        for now, why in items
    )
    opac = ElementTree.fromstring(
        "<opacRecord><holdings><holding><localLocation>East</localLocation><shelvingLocation>Loft</shelvingLocation>"
        f"<callNumber>82 A</callNumber><circulations>{written}</circulations></holding></holdings></opacRecord>"
    )
    assert list(opac_copies(opac)) == [Copy("East, Loft", "82 A", status, barcode="5") for status in (IN, OUT, AWAY)]


def test_a_record_that_koha_hides_is_left_out_and_taken_away(load):
    load(book(1, "A secret tale"), book(2, "An open tale"))
    report, held = load(book(1, "A secret tale", "942 $n1", "999 $c7"), book(2, "An open tale", "942 $n0"))
    assert list(held) == ["An open tale"] and "1 left out as hidden" in str(report)


def test_kohas_numbers_part_records_with_one_001_and_replace_what_was_loaded_without_them(load):
    load(book(1, "A first tale"))
    report, held = load(book(1, "A first tale", "999 $c7$d7"), book(1, "A second tale", "999 $c8$d8"))
    assert held == {"A first tale": "koha:7", "A second tale": "koha:8"}
    assert (report.added, report.updated, report.total) == (1, 1, 2)


def test_two_books_with_one_001_stay_two_and_a_corrected_title_stays_one(load):
    for _ in range(2):
        assert load(book(1, "A tale of whales"), book(1, "The gardener's tale"))[0].total == 2
    assert load(book(1, "A tale, retitled"))[0].total == 2


def test_symphonys_copy_number_is_no_koha_number():
    assert read_record(book(1, "A tale", "999 $aPR1$c1$i55$lSTACKS"), "").id == ":1"


@pytest.mark.parametrize(
    ("second", "label", "is_the_book"),
    [("0", "Some Supplier", True), ("1", "Full text", True), ("1", "Table of contents", False), ("2", "", False)],
)
def test_a_link_is_the_book_or_only_about_it(second, label, is_the_book):
    marc = book(1, "A tale", f"856 $3{label}$uhttps://example.org/1")
    marc["856"].indicators = pymarc.Indicators("4", second)
    assert bool(read_record(marc, "").url) == is_the_book


@pytest.mark.parametrize("field", ["$aKim$h[sound recording] :$ba tale /$cRK.", "$aKim$ba tale", "$aKim :$ba tale."])
def test_a_subtitle_is_set_off(field):
    assert read_record(record("001 1", f"245 {field}"), "").title == "Kim: a tale"


@pytest.mark.parametrize(("title", "encoding"), [("Тихий вечер", "cp1251"), ("Ιστορία", "cp1253"), ("Café", "latin-1")])
def test_a_record_in_another_character_set_is_reported(read, title, encoding):
    raw = as_marc(book(1, "?" * len(title))).replace(b"?" * len(title), title.encode(encoding))
    [found] = read(raw[:9] + b" " + raw[10:])
    assert isinstance(found, Skipped) and "UTF-8" in found.problem


def test_co_authors_in_columns_of_their_own(read):
    [found] = read('Title,Author,Author 2,Co-authors\nA tale,Ann Ash,"Birch, Bo","Cy Cedar, Di Damson"')
    assert found.authors == ("Ann Ash", "Bo Birch", "Cy Cedar", "Di Damson")


@pytest.mark.parametrize("cell", ["9,780,141,441,146", "9.780.141.441.146", "9 780 141 441 146", "141,441,143.00"])
def test_an_isbn_that_a_spreadsheet_grouped_in_thousands(cell):
    assert isbn.from_cell(cell) == ["9780141441146"]


def test_one_status_beside_several_copies_is_said_of_one(read):
    assert [copy.status for copy in read("title,copies,status\nA tale,3,on shelf")[0].copies] == [IN, UNKNOWN, UNKNOWN]


def test_a_row_of_totals_is_no_book(read):
    found = read("title,author,copies\nTotal,Ann Ash,1\nTotal Recall,,1\nGRAND TOTAL:,,2")
    assert [isinstance(row, Skipped) for row in found] == [False, False, True]
