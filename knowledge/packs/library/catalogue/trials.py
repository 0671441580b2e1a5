"""Try a live catalogue for `threadline check --connect`, with searches made from one of its own records."""

import re
import time
from collections.abc import Iterator, Sequence

from threadline import outside
from threadline.knowledge.packs.library.catalogue import cql
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Status
from threadline.knowledge.packs.library.catalogue.sru import SruCatalogue
from threadline.knowledge.packs.library.catalogue.sru_server import RefusedSearchError

SECONDS = 10.0
SLOW_SECONDS = 2.0
SAMPLE = 20  # records
COMMON_WORDS = ("history", "life", "book", "the", "of", "in", "and")
PARTS = {"title": "title", "author": "author", "subject": "subject", "isbn": "ISBN", "anywhere": "keyword"}
NO_AVAILABILITY = {
    "koha": "Ask your Koha host to include items (field 952) in SRU records, or connect Koha's REST API.",
    "alma": "Ask your Alma administrator to tick 'Add availability' in the SRU integration profile.",
    "evergreen": "Ask your Evergreen host whether /opac/extras/sru/LIBRARY/holdings is open to this machine.",
    "folio": "Ask your FOLIO host whether its SRU server gives the 'opac' schema.",
    "": "Set 'system' under 'catalogue' if yours is Koha, Alma, Evergreen or FOLIO.",
}


def try_catalogue(catalogue: SruCatalogue) -> Iterator[outside.Trial]:
    """Whether it answers, whether each kind of search works, and whether patrons can be told what is on the shelf."""
    sample, seconds = _sample(catalogue)
    if sample:
        yield outside.Trial("works", f'It answers, with records such as "{sample[0].title[:60]}".')
    else:
        yield outside.Trial(
            "note", "It answers, but finds nothing for common words.", "Check the database's name in the address."
        )
    if seconds > SLOW_SECONDS:
        yield outside.Trial(
            "note", f"A search took {seconds:.1f} s, and patrons wait only 3.", "Consider loading an export."
        )
    for part in PARTS:
        yield _search_by(catalogue, part, sample)
    if catalogue.vendor.visible and not catalogue.server.visible:
        remedy = f"Ask your vendor why the search {catalogue.vendor.visible} is refused."
        yield outside.Trial("fails", "Records that are hidden from the public cannot be left out.", remedy)
    if sample:
        yield from _holdings(catalogue, sample)


def _sample(catalogue: SruCatalogue) -> tuple[list[Record], float]:
    refusals = []
    for query in [Query(**{part: word}) for part in ("anywhere", "title") for word in COMMON_WORDS]:
        started = time.monotonic()
        try:
            if records := _found(catalogue, query):
                return records, time.monotonic() - started
        except RefusedSearchError as error:
            refusals.append(error)
    if len(refusals) > len(COMMON_WORDS):
        raise outside.OutsideError(
            refusals[0].cause, "Check 'system' under 'catalogue'. " + catalogue.vendor.switching_on
        )
    return [], 0


def _search_by(catalogue: SruCatalogue, part: str, sample: Sequence[Record]) -> outside.Trial:
    name = PARTS[part]
    remedy = f"Ask your vendor for the name of the {name} index, and set it as '{part}' under 'indexes'."
    known = [value for record in sample if (value := _value(part, record))]
    try:
        found = _found(catalogue, Query(**{part: known[0] if known else "9780140449136"}))
    except RefusedSearchError as error:
        return outside.Trial("fails", f"Searching by {name} does not work. {error.cause}", remedy)
    if found:
        return outside.Trial("works", f"Searching by {name} works.")
    if known:
        return outside.Trial(
            "fails", f'Searching by {name} did not find "{known[0][:60]}", which is in the catalogue.', remedy
        )
    return outside.Trial("note", f"Searching by {name} is accepted, but the records tried had none to search for.")


def _value(part: str, record: Record) -> str:
    values = {"author": record.authors, "subject": record.subjects, "isbn": record.isbns}.get(part, [record.title])
    return re.split(r": | -- ", values[0])[0] if values else ""


def _found(catalogue: SruCatalogue, query: Query) -> list[Record]:
    vendor = catalogue.vendor
    for text in cql.by_isbn(query.isbn, vendor) if query.isbn else [cql.as_typed(query, vendor)]:
        if records := catalogue.server.window(text, 0, SAMPLE, time.monotonic() + SECONDS).records:
            return records
    return []


def _holdings(catalogue: SruCatalogue, sample: Sequence[Record]) -> Iterator[outside.Trial]:
    copies = [copy for record in sample for copy in record.copies]
    try:
        copies += [copy for record in sample[:3] for copy in catalogue.copies(record) or ()]
    except outside.OutsideError as error:
        yield outside.Trial("note", error.cause)
    if any(copy.status is not Status.UNKNOWN for copy in copies):
        yield outside.Trial("works", "Its records say whether a copy is on the shelf.")
    else:
        remedy = NO_AVAILABILITY[catalogue.server.system]
        yield outside.Trial("note", "Its records do not say whether a copy is on the shelf.", remedy)
    parts = {part for copy in copies for part in copy.named(catalogue.names).location.split(", ")}
    if codes := sorted(part for part in parts if re.fullmatch(r"[A-Z][A-Z0-9_-]+", part)):
        remedy = "Give each a name under 'locations'."
        yield outside.Trial("note", f"Patrons would be told codes for places: {', '.join(codes[:12])}.", remedy)
