"""Clean text, and the words and stems in it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import Stemmer

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n+")

STOP_WORDS = frozenset(
    """a about after again all also am an and any are as at be been before being both but by can could did do
    does doing for from get got had has have having he her here hers him his how i i'd i'll i'm i've if im in
    into is it it's its just me might more most must my of on or our ours please shall she should so some such
    than that that's the their theirs them then there these they this those to too u us very was we were what
    what's whats when where which while who whom whose why will with would you your yours""".split()  # noqa: SIM905
)

_stemmer = Stemmer.Stemmer("english", 0)


def clean(text: str) -> str:
    """One line of printable text, with compatibility forms and curly apostrophes made plain."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).replace("\u2019", "'").split())
    return spaced if spaced.isprintable() else " ".join("".join(filter(str.isprintable, spaced)).split())


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def word_set(listed: str) -> frozenset[str]:
    """The words of a list that is written with spaces."""
    return frozenset(listed.split())


def sentences(text: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(text.strip()) if sentence]


@lru_cache(16384)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def keywords(text: str) -> tuple[str, ...]:
    """The distinct stems of the words that are not stop words, in order."""
    return tuple(dict.fromkeys(stem(word) for word in words(text) if word not in STOP_WORDS))


def in_words(items: Sequence[str], conjunction: str = "and") -> str:
    """A list as it is written in a sentence: a, b and c."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
