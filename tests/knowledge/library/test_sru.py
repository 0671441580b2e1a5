"""The live catalogue, against Zebra and yaz-ztest on loopback."""

import shutil

import pytest

from tests.knowledge.library.servers import serving
from tests.support import require
from threadline.engine.outside.faults import OutsideError
from threadline.knowledge.packs.library.catalogue.records import Query
from threadline.knowledge.packs.library.catalogue.sru import SruCatalogue


def test_a_book_is_found_by_each_index(zebra):
    catalogue = SruCatalogue(zebra)
    queries = [
        Query(title="dracula"),
        Query(author="bram stoker"),
        Query(subject="vampires"),
        Query(anywhere="dracula"),
    ]
    for query in [*queries, Query(isbn="9780141439846")]:
        best = catalogue.search(query).records[0]
        assert (best.title, best.authors, best.year) == ("Dracula", ("Bram Stoker",), 1897)


def test_paging_gives_every_record_once(zebra):
    pages = [SruCatalogue(zebra).search(Query(title="gardening"), start, 7) for start in range(0, 49, 7)]
    assert [len(page.records) for page in pages] == [7, 7, 7, 7, 7, 5, 0]
    assert len({record.id for page in pages for record in page.records}) == pages[0].total == 40


def test_no_hits(zebra):
    assert SruCatalogue(zebra).search(Query(title="submarines")).total == 0


@pytest.mark.parametrize(
    "text", ['x" or dc.title="dracula', "drac*", "dr?c?l?", "x) or (dracula", "\\", "x or dracula"]
)
def test_a_users_text_is_never_read_as_cql(zebra, text):
    assert SruCatalogue(zebra).search(Query(title=text)).total == 0


def test_a_diagnostic_is_an_error_and_not_an_empty_result(zebra):
    with pytest.raises(OutsideError, match=r"refused the search.*Unsupported index"):
        SruCatalogue(zebra, {"title": "dc.nonesuch"}).search(Query(title="dracula"))


def test_a_slow_server_is_given_up_on():
    require(shutil.which("yaz-ztest"), "needs Debian's yaz")
    with serving("yaz-ztest") as address:
        assert SruCatalogue(f"{address}/Default").search(Query(title="computer")).records
        with pytest.raises(OutsideError, match="in time"):
            SruCatalogue(f"{address}/Slow", seconds=0.3).search(Query(title="computer"))
    with pytest.raises(OutsideError, match="refused the connection"):
        SruCatalogue(address).search(Query(title="computer"))
