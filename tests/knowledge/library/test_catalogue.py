"""Loading and searching the stored catalogue, on each kind of database."""

import os
from datetime import date, datetime

import pytest

from tests.knowledge.library.marc_samples import as_marc, book
from threadline.engine.errors import FileError, StoreError
from threadline.engine.storage.database import Database
from threadline.knowledge.packs.library.catalogue import loading
from threadline.knowledge.packs.library.catalogue.loading import Load, load_catalogue
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Status
from threadline.knowledge.packs.library.catalogue.stored import StoredCatalogue

BOOKS = """id,title,author,isbn,subjects
1,Dracula's Guest,Bram Stoker,,Ghost stories
2,Dracula,Bram Stoker,014143984X,Vampires
3,War and Peace,Leo Tolstoy,,Russia
4,The Three Musketeers,Alexandre Dumas,,France
5,Les Misérables,Victor Hugo,,France
6,The Time Machine,H. G. Wells,,Time travel
7,She,Henry Rider Haggard,,Africa
"""


@pytest.fixture
def load(store, tmp_path):
    def load(*contents, replace=False):
        paths = [tmp_path / f"export-{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            os.utime(path, (0, datetime(2024, 3, 9, 12).timestamp()))
        return load_catalogue(paths, store, replace=replace)

    return load


@pytest.fixture
def catalogue(store):
    database = Database(store)
    yield StoredCatalogue(database)
    database.close()


def titles(catalogue, **query):
    return [record.title for record in catalogue.search(Query(**query)).records]


def test_search_forgives_typing_errors(load, catalogue):
    load(BOOKS)
    for query, title, approximate in [
        (Query(title="DRACULA"), "Dracula", False),
        (Query(title="draculas guest"), "Dracula's Guest", False),
        (Query(title="3 musketeers"), "The Three Musketeers", False),
        (Query(title="les miserables"), "Les Misérables", False),
        (Query(title="she"), "She", False),
        (Query(author="hg wells"), "The Time Machine", False),
        (Query(subject="vampire"), "Dracula", False),
        (Query(isbn="978-0-14-143984-6"), "Dracula", False),
        (Query(anywhere="tolstoy war and peace"), "War and Peace", False),
        (Query(title="drakula"), "Dracula", True),
        (Query(title="war and piece"), "War and Peace", True),
        (Query(title="teh time machine"), "The Time Machine", True),
        (Query(author="alexander dumas"), "The Three Musketeers", True),
    ]:
        results = catalogue.search(query)
        assert ([record.title for record in results.records[:1]], results.approximate) == ([title], approximate), query


def test_search_finds_nothing_that_was_not_asked_for(load, catalogue):
    load(BOOKS)
    assert titles(catalogue, title="dracula", author="tolstoy") == []
    for text in [
        "the war of the worlds",
        "",
        "*",
        'zebra" OR "tdracula',
        "zebra' | 'tdracula",
        "'; DROP TABLE x; --",
        "\0",
    ]:
        assert titles(catalogue, anywhere=text) == []


def test_paging(load, catalogue):
    load("title\n" + "\n".join(f"Sermons volume {number}" for number in range(120)))
    pages = [catalogue.search(Query(title="sermons"), start, 40) for start in (0, 40, 80)]
    assert len({record.id for page in pages for record in page.records}) == pages[0].total == 100
    assert pages[0].capped


def test_a_second_load_updates_and_replace_drops(load, catalogue):
    assert not catalogue.is_loaded()
    load(BOOKS)
    report = load(BOOKS.replace("She,", "She: a history of adventure,"))
    assert (report.added, report.updated, report.total) == (0, 7, 7)
    assert titles(catalogue, title="she") == ["She: a history of adventure"]
    report = load("id,title\n3,War and Peace", replace=True)
    assert (report.dropped, report.total, titles(catalogue, title="dracula")) == (6, 1, [])


def test_two_spreadsheets_that_number_their_rows_alike_keep_their_books(load):
    load(BOOKS)
    assert [load("id,title,author\n1,Emma,Jane Austen").total for _ in range(2)] == [8, 8]


def test_a_row_for_each_copy_makes_one_record_dated_by_its_file(load, catalogue):
    for _ in range(2):
        load("title,author,barcode,status\nEmma,Jane Austen,1,Checked out\nEmma,Jane Austen,2,Available")
    [record] = catalogue.search(Query(title="emma")).records
    assert ([copy.status for copy in record.copies], record.as_of) == ([Status.ON_LOAN, Status.AVAILABLE], "2024-03-09")


def test_a_marc_record_marked_as_deleted_is_dropped(load, catalogue):
    load(as_marc(book(1, "Emma"), book(2, "Persuasion")))
    assert load(as_marc(book(1, "Emma", leader="00000dam a2200000 a 4500"))).total == 1
    assert titles(catalogue, title="emma") == []


def test_a_failed_load_changes_nothing(load, catalogue, monkeypatch):
    monkeypatch.setattr(loading, "BATCH", 2)
    load(BOOKS)
    with pytest.raises(FileError, match="no record that can be read"):
        load(BOOKS.replace("Dracula", "Carmilla"), "title,author\n,Nobody", replace=True)
    assert (titles(catalogue, title="carmilla"), len(titles(catalogue, title="dracula"))) == ([], 2)
    assert load("title\nEmma").total == 8
    assert (titles(catalogue, title="carmilla"), len(titles(catalogue, title="dracula"))) == ([], 2)


def test_replace_drops_nothing_when_a_file_is_cut_short(load):
    whole = as_marc(book(1, "Emma"), book(2, "Persuasion"), book(3, "Sanditon"))
    load(whole)
    report = load(whole[:-80], replace=True)
    assert (report.total, report.skipped) == (3, 1)
    assert "dropped nothing" in str(report)


def test_a_load_that_is_overtaken_stops(load, catalogue, tmp_path):
    slow = Load(catalogue.database)
    slow.take(tmp_path, [Record("1", "Carmilla")], date.today())
    load(BOOKS)
    with pytest.raises(StoreError, match="Another load"):
        slow.finish(drop_others=True)
    assert (titles(catalogue, title="carmilla"), titles(catalogue, title="she")) == ([], ["She"])
