"""A few public-domain books on made-up shelves, for trying the built-in pack before a catalogue is loaded."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

from threadline.knowledge.packs.library.catalogue.readers.table import read_spreadsheet
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Results
from threadline.knowledge.packs.library.catalogue.search import Condition, search, titles_among
from threadline.knowledge.packs.library.catalogue.terms import indexed


class MemoryCatalogue:
    def __init__(self, records: Iterable[Record]) -> None:
        self.records = {record.id: record for record in records}
        entries = [(record, *indexed(record)) for record in self.records.values()]
        self._terms = [(record, terms) for record, terms, _ in entries]
        self._uses = Counter(word for _, _, words in entries for word in words)

    def search(self, query: Query, start: int = 0, count: int = 5) -> Results:
        return search(self, query, start, count)

    def titles_among(self, texts: Sequence[str]) -> list[str]:
        return titles_among(self, texts)

    def matching(self, condition: Condition, limit: int) -> list[Record]:
        return [record for record, terms in self._terms if not any(map(terms.isdisjoint, condition))][:limit]

    def uses(self, words: Collection[str], /) -> dict[str, int]:
        return {word: self._uses[word] for word in words if word in self._uses}

    def starting(self, prefix: str) -> dict[str, int]:
        return {word: uses for word, uses in self._uses.items() if word.startswith(prefix)}


@cache
def demonstration_catalogue() -> MemoryCatalogue:
    findings = read_spreadsheet(Path(__file__).with_suffix(".csv"))
    return MemoryCatalogue(found for found in findings if isinstance(found, Record))
