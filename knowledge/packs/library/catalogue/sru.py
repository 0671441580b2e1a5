"""A library's live catalogue. The server supplies candidates, and they are ranked as loaded records are."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from threadline import outside
from threadline.knowledge.packs.library.catalogue import cql
from threadline.knowledge.packs.library.catalogue.demonstration import MemoryCatalogue
from threadline.knowledge.packs.library.catalogue.ranking import closeness, ranked
from threadline.knowledge.packs.library.catalogue.records import Copy, Query, Record, Results
from threadline.knowledge.packs.library.catalogue.search import MOST_RESULTS
from threadline.knowledge.packs.library.catalogue.sru_server import SruServer
from threadline.knowledge.packs.library.catalogue.vendors import VENDORS

WINDOW = 34  # Records are fetched this many at a time, so three requests bring all that can be paged through.
SPARE_SECONDS = 2.5  # of a handler's time, which a search that is only worth a try leaves for those that are needed
APOLOGY = "Sorry, I can't reach the catalogue just now."


class SruCatalogue:
    """`indexes` are those that differ from the system's. `link` is offered to patrons when the server fails."""

    def __init__(
        self, url: str, indexes: Mapping[str, str] | None = None, seconds: float = 3.0, system: str = "", link: str = ""
    ) -> None:
        vendor = VENDORS[system]
        self.vendor = replace(vendor, indexes={**vendor.indexes, **(indexes or {})})
        self.server = SruServer(url, system, self.vendor)
        self.heading = f"Catalogue: SRU at {self.server.url.netloc.decode()}"
        self.names: Mapping[str, str] = {}  # for the codes of places, in lower case
        self._seconds = seconds
        self._apology = f"{APOLOGY} You can search it yourself at {link}" if link else f"{APOLOGY} Please try later."

    def search(self, query: Query, start: int = 0, count: int = 5) -> Results:
        """One page of the first hundred matches."""
        deadline = time.monotonic() + min(self._seconds, outside.seconds_left())
        with self._apologising():
            for text in cql.by_isbn(query.isbn, self.vendor) if query.isbn else [cql.as_typed(query, self.vendor)]:
                if text and (results := self._page(query, text, start, count, deadline)).total:
                    return results
            return Results() if query.isbn else self._near(query, start, count, deadline)

    def titles_among(self, texts: Sequence[str]) -> list[str]:
        """None, since asking would send the server nearly every message."""
        return []

    def copies(self, record: Record) -> tuple[Copy, ...] | None:
        """Where they take a request of their own, as in FOLIO. Its records have their HRID in 001."""
        hrid = record.id.rpartition(":")[2]
        if self.server.system != "folio" or not hrid.isalnum():
            return None
        deadline = time.monotonic() + min(self._seconds, outside.seconds_left())
        return self.server.opac_copies(f'hrid=="{hrid}"', deadline) or None

    def trials(self) -> Iterator[outside.Trial]:
        """For `threadline check --connect`."""
        from threadline.knowledge.packs.library.catalogue.trials import try_catalogue

        return try_catalogue(self)

    def _page(self, query: Query, text: str, start: int, count: int, deadline: float) -> Results:
        matches = _Matches(self.server, text, deadline)
        records = ranked(query, self._with_the_title(query, matches, deadline))
        while len(records) < start + count and matches.has_more:
            shown = {record.id for record in records}
            records += ranked(query, [record for record in matches.next() if record.id not in shown])
        total = max(matches.visible if matches.fetched < matches.total else 0, len(records))
        capped = total > MOST_RESULTS or (matches.fetched < matches.total and not matches.has_more)
        return Results(tuple(records[:MOST_RESULTS][start : start + count]), min(total, MOST_RESULTS), capped)

    def _with_the_title(self, query: Query, matches: "_Matches", deadline: float) -> Iterable[Record]:
        """The first matches, and the very title if it lies further on. Zebra gives matches in no useful order."""
        records = {record.id: record for record in matches.next()}
        title = query.title or query.anywhere

        def is_lost() -> bool:
            return bool(title) and matches.has_more and all(closeness(title, held) < 1 for held in records.values())

        for text in cql.narrower(query, self.vendor):
            if is_lost():
                found = self._attempt(text, deadline)
                records |= {record.id: record for record in found if closeness(title, record) == 1}
        while is_lost() and _spare(deadline) > time.monotonic():
            try:
                records |= {record.id: record for record in matches.next(_spare(deadline))}
            except outside.OutsideError:
                break
        return records.values()

    def _near(self, query: Query, start: int, count: int, deadline: float) -> Results:
        """What the loaded catalogue's search finds among the records of ever looser searches."""
        for text in dict.fromkeys(filter(None, cql.looser(query, self.vendor))):
            results = MemoryCatalogue(self._attempt(text, deadline)).search(query, start, count)
            if results.total:
                return results
        return Results()

    def _attempt(self, text: str, deadline: float) -> list[Record]:
        """A search that the server may refuse or have no time for, since the patron's own has been answered."""
        try:
            return self.server.window(text, 0, WINDOW, _spare(deadline)).records
        except outside.OutsideError:
            return []

    @contextmanager
    def _apologising(self) -> Iterator[None]:
        try:
            yield
        except outside.OutsideError as error:
            error.apology = self._apology
            raise


class _Matches:
    """The matches of one search, fetched a window at a time."""

    def __init__(self, server: SruServer, text: str, deadline: float) -> None:
        self._server, self._text, self._deadline = server, text, deadline
        self.total = self.fetched = self._hidden = 0

    @property
    def has_more(self) -> bool:
        return self.fetched < min(self.total, MOST_RESULTS)

    @property
    def visible(self) -> int:
        return self.total - self._hidden

    def next(self, deadline: float | None = None) -> list[Record]:
        window = self._server.window(self._text, self.fetched, WINDOW, deadline or self._deadline)
        self.total = window.total if window.found else self.fetched
        self.fetched += WINDOW
        self._hidden += len(window.found) - len(window.records)
        return window.records


def _spare(deadline: float) -> float:
    return min(deadline, time.monotonic() + outside.seconds_left() - SPARE_SECONDS)
