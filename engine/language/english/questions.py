"""Tell English from other languages, and tidy an author's example into a question to show."""

from collections.abc import Callable

from threadline.engine.language.english.words import STOP_WORDS, WORD, words

OPENERS = frozenset(
    """am are can could did do does how is may must should was what what's whats when where which who whom whose
    why will would""".split()  # noqa: SIM905
)
# Other languages spell words of their own like these.
SHARED_WORDS = frozenset("a also am an as be do had has her i im in is me on so to u was we".split())  # noqa: SIM905
OWN_WORDS = (STOP_WORDS | {"not", "need", "want", "up", "out"}) - SHARED_WORDS
FOREIGN_FROM = 0.25  # of a message's words. The encoder knows the commonest words of other languages too.
FOREIGN_WORDS, TELLING_LENGTH = 2, 3


def as_question(example: str) -> str:
    """With a capital, and with a question mark if it opens as a question does."""
    asks = not OPENERS.isdisjoint(words(example)[:1]) and example[-1].isalnum()
    return example[:1].upper() + example[1:] + "?" * asks


def names_in(text: str) -> set[str]:
    """The numbers and capitalised words after the first, other than "I" and abbreviations."""
    return {word for word in WORD.findall(text)[1:] if word.isdigit() or (word.istitle() and len(word) > 1)}


def is_foreign(text: str, knows: Callable[[str], bool]) -> bool:
    """Whether a message has none of English's own small words, and several words or letters that English lacks."""
    found = [word for word in words(text) if word.isalpha()]
    if not OWN_WORDS.isdisjoint(found):
        return False
    strange = [word for word in found if not knows(word) or not word.isascii()]
    enough = len(strange) >= FOREIGN_WORDS and len(found) >= TELLING_LENGTH
    return (enough or not "".join(strange).isascii()) and len(strange) >= FOREIGN_FROM * len(found)
