"""Write a query in CQL, so that a server finds what the loaded catalogue's more forgiving search would.

Every term is quoted and made of letters, digits, spaces and apostrophes, so nothing that a user types is read as CQL.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from threadline import english
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.records import Query
from threadline.knowledge.packs.library.catalogue.search import MOST_WORDS, needed_words
from threadline.knowledge.packs.library.catalogue.terms import AUTHOR, NUMERALS, TITLE, fold
from threadline.knowledge.packs.library.catalogue.vendors import Vendor

SHORTEST_PREFIX = 4
MOST_LEFT_OUT = 3
NUMBER_WORDS = {numeral: word for word, numeral in NUMERALS.items()}
# Where an apostrophe may have been left out: "obrien", "dont".
LOST_APOSTROPHE = re.compile(r"^(o(?=[^aeiou]\w{3}))|^((?:do|does|did|ca|wo|is|ai|was|could|would|should)n(?=t$))")


@dataclass(frozen=True)
class Term:
    index: str
    word: str  # without accents and apostrophes
    typed: str


def as_typed(query: Query, vendor: Vendor) -> str:
    """Every word, in any of the forms that a catalogue may hold it in. Empty where there is nothing to search for."""
    return _joined(_terms(query, vendor), lambda term: _forms(term) if vendor.has_or else [term.typed])


def by_isbn(number: str, vendor: Vendor) -> list[str]:
    """The searches to try in turn. Zebra splits a hyphenated ISBN into words, so only that form finds it."""
    normal = isbn.normalise(number)
    clauses = [f'{vendor.indexes["isbn"]}="{form}"' for form in isbn.written_forms(normal)] if normal else []
    return [" or ".join(clauses)] if clauses and vendor.has_or else clauses[:2]


def narrower(query: Query, vendor: Vendor) -> Iterator[str]:
    """Searches that bring forward a title which is lost among many matches."""
    title = query.title or query.anywhere
    if vendor.whole_title:
        whole = vendor.whole_title.format(
            index=vendor.indexes["title"], title=" ".join(english.words(title)[: 2 * MOST_WORDS])
        )
        yield " and ".join(filter(None, [whole, as_typed(Query(author=query.author), vendor)]))
    if query.anywhere:
        yield as_typed(Query(title=title, author=query.author), vendor)


def looser(query: Query, vendor: Vendor) -> Iterator[str]:
    """Searches for what may have been meant: other endings, then one word wrong, then only the words' beginnings."""
    terms = _terms(query, vendor)
    yield _joined(
        terms, lambda term: [_truncated(term, english.stem(term.word).rstrip("ie"))]
    )  # "histori" for "history"
    if len(terms) > 1:
        for doubted in sorted(terms, key=lambda term: -len(term.word))[:MOST_LEFT_OUT]:
            others = [term for term in terms if term is not doubted]
            yield _joined(others, lambda term: _forms(term) if vendor.has_or else [term.typed])
    yield _joined(terms, lambda term: [_truncated(term, term.word[:SHORTEST_PREFIX])])


def _terms(query: Query, vendor: Vendor) -> list[Term]:
    terms = []
    for part in ("title", "author", "subject", "anywhere"):
        text = getattr(query, part)
        typed = {"".join(fold(word)): word for word in english.words(text)}
        for word in needed_words(text, AUTHOR if part in ("author", "anywhere") else TITLE):
            terms.append(Term(vendor.indexes[part], word, typed.get(word, word)))
    return terms


def _forms(term: Term) -> list[str]:
    """Many servers know no word endings, and split a word at its apostrophe."""
    word = term.word
    forms = [term.typed, word, NUMERALS.get(word) or NUMBER_WORDS.get(word), LOST_APOSTROPHE.sub(r"\g<0>'", word)]
    if word.isalpha() and len(word) > 3:
        forms += [word[:-1], word[:-1] + "'s"] if word.endswith("s") else [word + "s"]
    return list(dict.fromkeys(filter(None, forms)))


def _truncated(term: Term, prefix: str) -> str:
    return f"{prefix}*" if len(prefix) >= SHORTEST_PREFIX else term.typed


def _joined(terms: Sequence[Term], forms: Callable[[Term], list[str]]) -> str:
    clauses = []
    for term in terms:
        either = [f'{term.index}="{form}"' for form in forms(term)]
        clauses.append(f"({' or '.join(either)})" if len(either) > 1 else either[0])
    return " and ".join(clauses)
