"""A library's live catalogue, searched over SRU 1.2 for MARCXML records."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from xml.etree import ElementTree

import httpx

from engine.errors import ThreadlineError
from engine.files import MEGABYTE
from engine.language.english.words import clean, words
from knowledge.packs.library.catalogue import isbn
from knowledge.packs.library.catalogue.ranking import ranked
from knowledge.packs.library.catalogue.readers.marc import read_record
from knowledge.packs.library.catalogue.readers.marc_files import from_element
from knowledge.packs.library.catalogue.records import Query, Record, Results
from knowledge.packs.library.catalogue.search import MOST_WORDS
from knowledge.packs.library.catalogue.terms import SMALL_WORDS

INDEXES = {
    "title": "dc.title",
    "author": "dc.creator",
    "subject": "dc.subject",
    "isbn": "bath.isbn",
    "anywhere": "cql.serverChoice",
}
WINDOW = 30  # Records are fetched and ranked this many at a time, since few servers put the exact title first.
LIMIT_MB = 10
PAST_THE_END = "info:srw/diagnostic/1/61"


class CatalogueError(ThreadlineError):
    """The live catalogue failed, or refused a search."""


@dataclass(frozen=True)
class SruCatalogue:
    url: str
    indexes: Mapping[str, str] = field(default_factory=dict)  # those that differ from INDEXES
    seconds: float = 3.0

    def search(self, query: Query, start: int = 0, count: int = 5) -> Results:
        cql = self.cql(query)
        if not cql:
            return Results()
        deadline = time.monotonic() + self.seconds
        first = start - start % WINDOW
        records: list[Record] = []
        for position in range(first, start + count, WINDOW):
            total, window = self._window(cql, position, deadline)
            records += ranked(query, window)
            if position + WINDOW >= total:
                break
        return Results(tuple(records[start - first :][:count]), total)

    def titles_among(self, texts: Sequence[str]) -> list[str]:
        return []

    def cql(self, query: Query) -> str:
        """Each word is a quoted term of letters and digits, so nothing that a user types is read as CQL."""
        indexes = INDEXES | dict(self.indexes)
        if query.isbn:
            number = isbn.normalise(query.isbn)
            forms = filter(None, [number, isbn.ten_digit_form(number)])
            return " or ".join(f'{indexes["isbn"]}="{form}"' for form in forms)
        clauses = []
        for part, text in vars(query).items():
            typed = words(text)
            needed = [word for word in typed if word not in SMALL_WORDS] or typed
            clauses += [f'{indexes[part]}="{word}"' for word in needed[:MOST_WORDS]]
        return " and ".join(clauses)

    def _window(self, cql: str, position: int, deadline: float) -> tuple[int, list[Record]]:
        elements: list[ElementTree.Element] = []
        while True:  # A server may send fewer records at a time than were asked for.
            response = self._request(cql, position + len(elements), WINDOW - len(elements), deadline)
            total = self._total(response)
            sent = response.findall("{*}records/{*}record/{*}recordData")
            elements += sent
            if not sent or len(elements) >= min(WINDOW, total - position):
                break
        marc = [element for data in elements for element in data.iterfind("{*}record")]
        found = (read_record(from_element(element), "") for element in marc)
        records = [record for record in found if isinstance(record, Record)]
        if total > position and not marc:
            raise CatalogueError(f"The catalogue at {self._host} found records but sent none as MARCXML.")
        return total, records

    def _total(self, response: ElementTree.Element) -> int:
        total = (response.findtext("{*}numberOfRecords") or "").strip()
        diagnostic = response.find("{*}diagnostics/{*}diagnostic")
        fatal = diagnostic is not None and response.find("{*}records/{*}record") is None
        if diagnostic is not None and fatal and diagnostic.findtext("{*}uri") != PAST_THE_END:
            said = clean(" ".join(diagnostic.itertext()))[:200]
            raise CatalogueError(f"The catalogue at {self._host} refused the search: {said}")
        if not total.isdecimal():
            raise CatalogueError(f"The catalogue at {self._host} did not answer in SRU. Check its address.")
        return int(total)

    def _request(self, cql: str, position: int, count: int, deadline: float) -> ElementTree.Element:
        asked = {"query": cql, "startRecord": str(position + 1), "maximumRecords": str(count)}
        usual = {"operation": "searchRetrieve", "version": "1.2", "recordSchema": "marcxml", "recordPacking": "xml"}
        try:
            url = httpx.URL(self.url)
            url = url.copy_with(params=usual | dict(url.params) | asked)
            return ElementTree.fromstring(self._download(url, deadline))
        except httpx.TimeoutException as error:
            raise CatalogueError(f"The catalogue at {self._host} took more than {self.seconds:g} s.") from error
        except (httpx.HTTPError, httpx.InvalidURL, ElementTree.ParseError) as error:
            # The error's own text would put the address, with the patron's search in it, into the log.
            cause = error.response.status_code if isinstance(error, httpx.HTTPStatusError) else type(error).__name__
            raise CatalogueError(f"The catalogue at {self._host} cannot be used ({cause}).") from None

    def _download(self, url: httpx.URL, deadline: float) -> bytes:
        content = bytearray()
        with _client().stream("GET", url, timeout=max(deadline - time.monotonic(), 0.001)) as response:
            for block in response.raise_for_status().iter_bytes():
                content += block
                if time.monotonic() > deadline:  # httpx times each read, not the whole.
                    raise httpx.ReadTimeout("The deadline passed.")
                if len(content) > LIMIT_MB * MEGABYTE:
                    raise CatalogueError(f"The catalogue at {self._host} sent more than {LIMIT_MB} MB.")
        return bytes(content)

    @property
    def _host(self) -> str:
        return self.url.partition("://")[2].partition("/")[0].rpartition("@")[2] or self.url


@cache
def _client() -> httpx.Client:
    return httpx.Client(follow_redirects=True)
