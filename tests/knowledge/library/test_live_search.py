"""A live search finds what a loaded one finds, and each system is asked in its own words."""

import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pymarc
import pytest

from tests.knowledge.library.marc_samples import book
from tests.knowledge.library.servers import zebra_with
from tests.support import require
from threadline.knowledge.packs.library.catalogue.demonstration import MemoryCatalogue
from threadline.knowledge.packs.library.catalogue.readers.marc import read_record
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Status
from threadline.knowledge.packs.library.catalogue.sru import SruCatalogue

BOOKS = [
    *(book(f"k{number}", f"Kim and the kite, part {number}") for number in range(150)),
    *(book(f"r{number}", f"Ruth at the fair, part {number}") for number in range(60)),
    book(1, "Kim /", "100 $aKipling, Rudyard"),
    book(2, "Ruth :$ba novel", "100 $aGaskell, Elizabeth"),
    book(3, "Gulliver's travels", "020 $a978-0-14-143949-5"),
    book(4, "The time machine", "100 $aWells, H. G.", "020 $a0-14-143997-1"),
    book(5, "Three men in a boat", "650 $aBoating"),
    book(6, "The third policeman", "100 $aO'Brien, Flann"),
    book(7, "Don't look now"),
    book(8, "The staff's own machine", "942 $n1"),
]


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    require(shutil.which("zebrasrv"), "needs Debian's idzebra-2.0")
    with zebra_with(b"".join(marc.as_marc() for marc in BOOKS), tmp_path_factory.mktemp("koha")) as url:
        yield SruCatalogue(url, seconds=30, system="koha")


@pytest.fixture(scope="module")
def loaded():
    return MemoryCatalogue(found for marc in BOOKS if isinstance(found := read_record(marc, ""), Record))


@pytest.mark.parametrize(
    ("query", "number"),
    [
        (Query(anywhere="kim"), 1),
        (Query(title="ruth"), 2),
        (Query(anywhere="gullivers travels"), 3),
        (Query(title="Gulliver's Travel"), 3),
        (Query(anywhere="hg wells"), 4),
        (Query(author="h.g. wells"), 4),
        (Query(isbn="0141439491"), 3),
        (Query(isbn="9780141439976"), 4),
        (Query(title="3 men in a boat"), 5),
        (Query(subject="boats"), 5),
        (Query(author="flann obrien"), 6),
        (Query(title="dont look now"), 7),
        (Query(title="the time mashine"), 4),
        (Query(author="kippling rudyard"), 1),
        (Query(title="machine"), 4),
        (Query(title="staff's own machine"), None),
        (Query(title="the time traders"), None),
    ],
    ids=str,
)
def test_the_best_record_is_the_loaded_catalogues(live, loaded, query, number):
    here, there = loaded.search(query), live.search(query)
    assert [found.id for found in there.records[:1]] == ([f":{number}"] if number else [])
    assert (there.records[:1], there.approximate, there.total) == (here.records[:1], here.approximate, here.total)


def test_paging_past_a_title_that_was_brought_forward(live):
    pages = [live.search(Query(title="kim"), start, 25) for start in range(0, 125, 25)]
    assert len({found.id for page in pages for found in page.records}) == 100 and pages[-1].capped


@contextmanager
def recording(reply):
    """A server that notes each request, and answers with the records that `reply` makes of its parameters."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked = dict(parse_qsl(urlsplit(self.path).query), path=urlsplit(self.path).path)
            requests.append(asked)
            self.send_response(200)
            self.end_headers()
            records = f"<records><record><recordData>{reply(asked)}</recordData></record></records>"
            self.wfile.write(f"<response><numberOfRecords>1</numberOfRecords>{records}</response>".encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def xml(*fields):
    return pymarc.record_to_xml(book("in07", "Kim", *fields), namespace=True).decode()


def test_alma():
    with recording(lambda asked: xml("AVA $qEast$eavailable")) as (address, requests):
        [found] = SruCatalogue(f"{address}/view/sru/INST", system="alma").search(Query(title="kim")).records
    assert requests[0]["query"] == '(alma.title="kim") and alma.mms_tagSuppressed=false'
    assert found.copies[0].status is Status.AVAILABLE


@pytest.mark.parametrize(("path", "asked"), [("sru", "sru/-/holdings"), ("sru/BR1/", "sru/BR1/holdings")])
def test_evergreen(path, asked):
    with recording(lambda asked: xml("852 $aLoft$c82$g5$nAvailable")) as (address, requests):
        catalogue = SruCatalogue(f"{address}/opac/extras/{path}", system="evergreen")
        assert catalogue.search(Query(title="kims", author="kipling")).records[0].copies[0].status is Status.AVAILABLE
        catalogue.search(Query(isbn="0141439491"))
    assert [sent["query"] for sent in requests] == [
        'eg.title="kims" and eg.author="kipling"',
        'eg.isbn="9780141439495"',
    ]
    assert requests[0]["path"] == f"/opac/extras/{asked}"


def test_folio():
    item = '<circulations><circulation><availableNow value="1"/></circulation></circulations>'
    opac = f"<opacRecord><holdings><holding>{item}</holding></holdings></opacRecord>"
    with recording(lambda asked: opac if asked["recordSchema"] == "opac" else xml("952 $y2001")) as (address, requests):
        catalogue = SruCatalogue(f"{address}/TENANT", system="folio")
        [found] = catalogue.search(Query(anywhere="kim")).records
        assert found.copies == () and catalogue.copies(found)[0].status is Status.AVAILABLE
    sent = [(request["query"], request["recordSchema"]) for request in requests]
    assert sent == [('keyword="kim"', "usmarc"), ('hrid=="in07"', "opac")]
