"""`threadline.english`: read a message as the engine does."""

from datetime import date
from decimal import Decimal

from threadline.engine.language.english import moments
from threadline.engine.language.english.mentions import values_in
from threadline.engine.language.english.moments import without_moments
from threadline.engine.language.english.negation import clauses
from threadline.engine.language.english.phrases import NEGATION
from threadline.engine.language.english.places import other_place
from threadline.engine.language.english.values import speaks_of_amount
from threadline.engine.language.english.vocabulary import IT_WORKS
from threadline.engine.language.english.words import STOP_WORDS, clean, in_words, keywords, stem, words
from threadline.engine.language.public_numbers import public_number
from threadline.engine.types.tasks import Detail

__all__ = [
    "IT_WORKS",
    "STOP_WORDS",
    "amounts_in",
    "clauses",
    "clean",
    "dates_in",
    "find_date",
    "in_words",
    "is_negated",
    "keywords",
    "other_place",
    "public_number",
    "speaks_of_amount",
    "stem",
    "without_moments",
    "words",
]


def is_negated(text: str) -> bool:
    """Whether it has "not", "never" or the like."""
    return bool(NEGATION.search(text))


def find_date(text: str, today: date) -> date | None:
    """The date that a text asks for. None unless it gives exactly one."""
    found = moments.find_date(text, today)
    return date.fromisoformat(found[0]) if found else None


def dates_in(text: str, today: date) -> list[date]:
    """Every date that a text mentions, wanted or not."""
    return list(map(date.fromisoformat, values_in(Detail("day", "date", ""), text, today)))


def amounts_in(text: str) -> list[Decimal]:
    """Every amount of money that a text mentions, wanted or not."""
    return list(map(Decimal, values_in(Detail("charge", "money", ""), text, date.today())))
