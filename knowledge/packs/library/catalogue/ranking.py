"""Put the records that match a query in the order a patron expects."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

from threadline.knowledge.packs.library.catalogue.records import Query, Record
from threadline.knowledge.packs.library.catalogue.terms import (
    AUTHOR,
    SERIES_NOTE,
    SUBJECT,
    fold,
    term,
    title_key,
    title_keys,
)

NEAR_TITLE = 0.8


def closeness(text: str, record: Record) -> float:
    """From 0 to 1, how near a text comes to being the record's title."""
    key = title_key(text)
    return max((OSA.normalized_similarity(key, other) for other in title_keys(record)), default=0.0)


def ranked(query: Query, records: Iterable[Record]) -> list[Record]:
    """Best first. Equals stay in the catalogue's own order."""
    if query.title or query.anywhere:
        text = query.title or query.anywhere
        return sorted(records, key=lambda record: _title_fit(text, record), reverse=True)
    if query.subject:
        wanted = {term(SUBJECT, word) for word in fold(query.subject)}
        return sorted(records, key=lambda record: _share(wanted, SUBJECT, record.subjects), reverse=True)
    wanted = {term(AUTHOR, word) for word in fold(query.author)}
    return sorted(records, key=lambda record: _share(wanted, AUTHOR, record.authors[:1]), reverse=True)


def _title_fit(text: str, record: Record) -> tuple[float, bool, bool]:
    words, key = fold(text), title_key(text)
    near = closeness(text, record)
    if near >= NEAR_TITLE:
        # "Dune" before "Dune: the graphic novel", and "The Host" before "Host".
        whole = SERIES_NOTE.sub("", record.title)
        return near, OSA.normalized_similarity(key, title_key(whole)) >= near, words == fold(whole)
    if set(words) <= set(fold(" ".join(record.authors))):
        return NEAR_TITLE, set(words) <= set(fold(record.authors[0])) if record.authors else False, False
    title = fold(record.title)
    return 0.0, f" {' '.join(words)} " in f" {' '.join(title)} ", set(words) <= set(title)


def _share(wanted: set[str], field: str, texts: Iterable[str]) -> int:
    return len(wanted & {term(field, word) for word in fold(" ".join(texts))})
