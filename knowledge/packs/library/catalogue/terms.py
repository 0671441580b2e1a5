"""The terms under which a record is indexed: one letter for the field, then a word."""

import re
import unicodedata

from threadline import english
from threadline.knowledge.packs.library.catalogue.records import Record

TITLE, AUTHOR, SUBJECT, ISBN, WHOLE_TITLE, CONSONANTS = "tasiwc"
LONGEST_TERM = 100
ARTICLES = ("the", "a", "an")
SMALL_WORDS = frozenset([*ARTICLES, "and", "of", "in", "on", "to", "for", "by", "with", "or", "at", "from"])
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
NUMERALS = {word: str(number) for number, word in enumerate(NUMBERS)}
SERIES_NOTE = re.compile(r"\s*\([^()]*\)\s*$")
SERIES_NAME = re.compile(r"\(([^()#]+?),? #[^()]*\)\s*$")
SUBTITLE = re.compile(r"\s*[:;]\s|, or,? |\s[-\u2013\u2014/]\s")
UNMARKED = re.compile(r"['`\u2018\u2019\u02b9-\u02bc\u0300-\u036f\ufe20-\ufe2f]")
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i", "&": " and "})


def fold(text: str) -> list[str]:
    """The words of a text, without the case, accents and apostrophes that people leave out."""
    plain = UNMARKED.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(PLAIN_LETTERS)
    return [word[:LONGEST_TERM] for word in re.findall(r"[^\W_]+", plain)]


def title_key(title: str) -> str:
    """The same for every way of typing one title: "The Three Musketeers" and "3 musketeers"."""
    words = fold(title)
    words = words[1:] if len(words) > 1 and words[0] in ARTICLES else words
    return "".join(NUMERALS.get(word, word) for word in words)[:LONGEST_TERM]


def title_forms(title: str) -> list[str]:
    """A title in full, without a note of its series, and without its subtitle."""
    bare = SERIES_NOTE.sub("", title) or title
    return list(dict.fromkeys([title, bare, SUBTITLE.split(bare)[0] or bare]))


def title_keys(record: Record) -> list[str]:
    forms = [form for title in (record.title, *record.other_titles) for form in title_forms(title)]
    return [key for key in dict.fromkeys(map(title_key, forms + SERIES_NAME.findall(record.title))) if key]


def consonants(key: str) -> str:
    """What most misspellings of a title leave alone."""
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiouy]", "", key))


def term(field: str, word: str) -> str:
    return field + (word if field == AUTHOR else english.stem(NUMERALS.get(word, word)))


def indexed(record: Record) -> tuple[set[str], set[str]]:
    """A record's terms, and its words as they are spelt."""
    fields = {
        TITLE: fold(" ".join((record.title, *record.other_titles))),
        AUTHOR: fold(" ".join(record.authors)),
        SUBJECT: fold(" ".join(record.subjects)),
    }
    terms = {term(field, word) for field, words in fields.items() for word in words}
    for key in title_keys(record):
        terms.update([WHOLE_TITLE + key, CONSONANTS + consonants(key)])
    terms.update(ISBN + isbn for isbn in record.isbns)
    return terms, {word for words in fields.values() for word in words}
