"""Search an index of terms: first for the words as typed, then for what may have been meant."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase
from typing import Protocol

from rapidfuzz.distance import OSA

from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.ranking import NEAR_TITLE, closeness, ranked
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Results
from threadline.knowledge.packs.library.catalogue.terms import (
    AUTHOR,
    CONSONANTS,
    ISBN,
    SMALL_WORDS,
    SUBJECT,
    TITLE,
    WHOLE_TITLE,
    consonants,
    fold,
    term,
    title_key,
    title_keys,
)

MOST_RESULTS = 100  # Ranking no more than these keeps a search as quick in a large catalogue as in a small one.
MOST_WORDS = 12  # of each part of a query
MOST_SPELLINGS = 5
TWO_SLIPS_FROM = 6  # letters
LONGEST_MENDED = 20
SHORT_KEY = 10
ONE_WORD_WRONG = 0.7  # how close a title must come when a word of the query is left out

Condition = Sequence[Collection[str]]  # A record must have one term from each group.
Spell = Callable[[str], Collection[str]]


class Index(Protocol):
    def matching(self, condition: Condition, limit: int) -> list[Record]: ...

    def uses(self, words: Collection[str], /) -> dict[str, int]:
        """How many records have each of those words that any record has."""

    def starting(self, prefix: str) -> dict[str, int]:
        """The same for the words that start so."""


@dataclass(frozen=True)
class Word:
    text: str
    fields: str

    def terms(self, spell: Spell) -> set[str]:
        return {term(field, spelling) for field in self.fields for spelling in spell(self.text)}


def search(index: Index, query: Query, start: int, count: int) -> Results:
    for attempt, records in enumerate(_attempts(index, query)):
        if records:
            best = ranked(query, {record.id: record for record in records}.values())
            page = tuple(best[:MOST_RESULTS][start : start + count])
            return Results(page, min(len(best), MOST_RESULTS), len(best) > MOST_RESULTS, approximate=attempt > 0)
    return Results()


def titles_among(index: Index, texts: Sequence[str]) -> list[str]:
    keys = {text: title_key(text) for text in texts}
    found = []
    # The longer go first, and apart, so that a one-word title with a hundred records cannot crowd them out.
    for short in (False, True):
        terms = {WHOLE_TITLE + key for key in keys.values() if key and (len(key) < SHORT_KEY) == short}
        records = index.matching([terms], MOST_RESULTS) if terms else []
        held = {key for record in records for key in title_keys(record)}
        found += [text for text, key in keys.items() if key in held]
    return found


def _attempts(index: Index, query: Query) -> Iterator[list[Record]]:
    if query.isbn:
        yield index.matching([[ISBN + isbn.normalise(query.isbn)]], MOST_RESULTS + 1)
        return
    text = query.title or query.anywhere
    named = _words(query.title, TITLE) + _words(query.anywhere, TITLE + AUTHOR + SUBJECT)
    limits = _words(query.author, AUTHOR) + _words(query.subject, SUBJECT + TITLE)
    if not named + limits:
        return

    def matching(words: list[Word], spell: Spell, *also: Collection[str], most: int = MOST_RESULTS + 1) -> list[Record]:
        return index.matching([*also, *(word.terms(spell) for word in words)], most)

    def titled(title: str, spell: Spell) -> list[Record]:
        return matching(limits, spell, [WHOLE_TITLE + title_key(title)]) if named else []

    yield titled(text, _as_typed) + matching(named + limits, _as_typed)

    known = index.uses({word.text for word in named + limits})
    near = cache(lambda word: _spellings(index, word))

    def mended(word: str) -> Collection[str]:
        return [word] if word in known else near(word)

    if any(word.text not in known for word in named + limits):
        slips = {word.text: near(word.text)[0] for word in named if word.text not in known}
        likeliest = " ".join(slips.get(word, word) for word in fold(text))
        yield titled(likeliest, mended) + matching(named + limits, mended)

    # A slip that makes another word, or a wrong word, is forgiven only where the rest is plainly a title or a name.
    if len(fold(text)) > 1:
        alike = matching(limits, mended, [CONSONANTS + consonants(title_key(text))])
        yield _near_titles(text, alike + matching(named + limits, near), NEAR_TITLE)
    if len(named) > 2:
        fewer = [named[:place] + named[place + 1 :] for place in range(min(len(named), 5))]
        found = [record for words in fewer for record in matching(words + limits, mended, most=10)]
        yield _near_titles(text, found, ONE_WORD_WRONG)
    if len(name := _words(query.author, AUTHOR)) > 1 and not query.subject:
        found = matching(named, mended, *(word.terms(near) for word in name))
        yield [record for record in found if _has_author_like(query.author, record)]


def _as_typed(word: str) -> Collection[str]:
    return [word]


def _near_titles(text: str, records: list[Record], least: float) -> list[Record]:
    return [record for record in records if closeness(text, record) >= least]


def _has_author_like(name: str, record: Record) -> bool:
    return any(OSA.normalized_similarity(title_key(name), title_key(author)) >= NEAR_TITLE for author in record.authors)


def _words(text: str, fields: str) -> list[Word]:
    return [Word(word, fields) for word in needed_words(text, fields)]


def needed_words(text: str, fields: str) -> list[str]:
    """The words of a text that a record must have in one of these fields."""
    words = list(dict.fromkeys(fold(text)))
    # People run initials together ("jk rowling") or give ones that the record spells out.
    needed = [word for word in words if word not in SMALL_WORDS and not (AUTHOR in fields and _initials(word))]
    return (needed or words)[:MOST_WORDS]


def _initials(word: str) -> bool:
    return word.isalpha() and word.isascii() and (len(word) == 1 or (len(word) <= 3 and not set(word) & set("aeiouy")))


def _spellings(index: Index, word: str) -> list[str]:
    """The catalogue's words that lie a slip or two from this one, likeliest first, and then the word itself."""
    if not 2 < len(word) <= LONGEST_MENDED or not word.isalpha():
        return [word]
    uses = index.uses(_slips(word))
    if len(word) >= TWO_SLIPS_FROM:
        uses |= {other: count for other, count in index.starting(word[:3]).items() if 0 < OSA.distance(word, other) < 3}
    # A second slip is about a hundred times rarer than the first.
    likeliest = sorted(uses, key=lambda other: (-uses[other] / 100 ** OSA.distance(word, other), other))
    return [*likeliest[:MOST_SPELLINGS], word]


def _slips(word: str) -> set[str]:
    slips = set()
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        slips.update([head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]])
        slips.update(head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:]))
    return slips - {word}
