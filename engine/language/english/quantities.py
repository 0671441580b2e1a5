"""Find the count, the number or the amount of money that a text gives."""

from collections.abc import Sequence, Set
from dataclasses import replace
from decimal import Decimal

from threadline.engine.language.english import whole
from threadline.engine.language.english.contacts import EMAIL, PHONE
from threadline.engine.language.english.dates import UNITS
from threadline.engine.language.english.moments import ANY_DAY, Found, pieces_of
from threadline.engine.language.english.numbers import CURRENCIES
from threadline.engine.language.english.whole import BOUNDS, OPEN_ENDS, Bearing, text_at
from threadline.engine.language.english.words import stem, word_set
from threadline.engine.language.grammar import Piece

ON_A_NUMBER = Bearing(
    anywhere=word_set(
        """half halves quarter quarters thirds fifths tenths double triple twice times plus + * % percent point couple
        few several dozens hundreds thousands millions mil bn trillion lakh crore score gross"""
    ),
    beside=(BOUNDS | OPEN_ENDS | word_set("less fewer off minus x something odd < > m ORDINAL NUMBER MONEY")),
    counts=True,
)
ON_MONEY = Bearing(
    anywhere=ON_A_NUMBER.anywhere | CURRENCIES | word_set("¥ ₹ yen rupees pesos francs cents pence"),
    # "$20 off my bill" is $20.
    beside=(ON_A_NUMBER.beside - {"off"}) | word_set("each per every more week month year monthly weekly"),
)
ON_A_COUNT = Bearing(
    anywhere=ON_A_NUMBER.anywhere,
    beside=ON_A_NUMBER.beside
    | word_set("each more extra other others pairs couples boxes packs sets lots reams excluding"),
    counts=True,
)
LENGTHS_OF_TIME = frozenset(map(stem, [*UNITS, "minute", "min", "hour", "hr", "night"]))
SIZES = word_set("gb mb tb g")
NAMING = word_set("ending ends #")  # "the card ending in 4242"
BEFORE_ONE = word_set("for just only pay")  # After other words of a request, "one" is a pronoun: "the blue one".
POINTING = word_set("the this that which no any some other")
COMPANY = word_set("a an me my myself our his her")
LONGEST_AMOUNT = 9  # figures in a row. More are a phone number.


def find_quantity(kind: str, text: str, asked: bool, question: Set[str] = frozenset()) -> Found | None:
    """`question` has the words of the detail's name and question, which tell what is being counted."""
    pieces = _pieces(kind, text, asked, question)
    has_currency = kind != "count" and whole.wanted(pieces, {"MONEY"})
    symbols = {"MONEY"} if has_currency else {"NUMBER", "PRICE"}
    bearing = {"money": ON_MONEY, "count": ON_A_COUNT}.get(kind, ON_A_NUMBER)
    asked_for = set(map(stem, question))
    repeated = {piece.text for piece in pieces if stem(piece.text) in asked_for}
    if kind == "number":
        repeated |= {"%", "percent"}
    piece = whole.the_one(pieces, symbols, bearing.without(repeated).expecting(question), asked)
    if not piece or (kind == "count" and _has_company(pieces, pieces.index(piece))):
        return None
    value = Decimal(piece.value)
    # 1.000 is one in some countries and a thousand in others.
    decimals = -int(value.as_tuple().exponent)
    if (kind == "count" and (value % 1 or decimals > 2)) or (kind == "money" and decimals > 2):
        return None
    return str(int(value)) if kind == "count" else f"{value:f}", (piece.start, piece.end)


def speaks_of_amount(text: str) -> bool:
    """Whether the text has an amount of money, be it readable or not. If not, a default overrides nobody's wish."""
    pieces = _pieces("money", text, False, frozenset())
    return any(piece.symbol in ("MONEY", "NUMBER", "PRICE") or piece.text in CURRENCIES for piece in pieces)


def _pieces(kind: str, text: str, asked: bool, question: Set[str]) -> list[Piece]:
    text = EMAIL.sub(lambda match: ";".ljust(len(match[0])), text)
    text = PHONE.sub(lambda match: match[0] if _is_amount(match[0]) else ";".ljust(len(match[0])), text)
    also = ["PRICE"] * (kind == "money") + ["ROUGH_TIME"] * (not asked and kind != "money")
    scanned = pieces_of(text, ANY_DAY, *also)
    pieces: list[Piece] = []
    for place, piece in enumerate(scanned):
        if piece.symbol == "NUMBER" and _counts_something_else(scanned, place, asked, question):
            pieces.append(Piece("it", piece.start, piece.end))
        elif piece.symbol in ("NUMBER", "MONEY") and _is_negative(scanned, place):
            sign = pieces.pop()
            value = -piece.value if isinstance(piece.value, int | Decimal) else piece.value
            pieces.append(replace(piece, start=sign.start, value=value))
        else:
            pieces.append(piece)
    return pieces


def _is_amount(figures: str) -> bool:
    units, _, cents = figures.strip().partition(".")
    return (units + cents).isdecimal() and len(units) <= LONGEST_AMOUNT and len(cents) <= 2 and units[0] != "0"


def _is_negative(pieces: Sequence[Piece], place: int) -> bool:
    sign = text_at(pieces, place - 1)
    follows_a_value = place > 1 and bool(pieces[place - 2].symbol)
    if sign in ("-", "\N{MINUS SIGN}"):
        is_hyphen = place > 1 and pieces[place - 2].end == pieces[place - 1].start and pieces[place - 2].text != "$"
        return pieces[place - 1].end == pieces[place].start and not follows_a_value and not is_hyphen
    return sign in ("minus", "negative") and not follows_a_value


def _counts_something_else(pieces: Sequence[Piece], place: int, asked: bool, question: Set[str]) -> bool:
    word, after = pieces[place].text, text_at(pieces, place + 1)
    before = [text_at(pieces, place - 2), text_at(pieces, place - 1)]
    if after in SIZES - question or NAMING.intersection(before) or word in ("k", "grand"):
        return True
    if before[1] == "-" and before[0].isalpha() and pieces[place - 2].end + 1 == pieces[place].start:
        return True  # "COVID-19"
    if stem(after) in LENGTHS_OF_TIME:
        units = LENGTHS_OF_TIME.intersection(map(stem, question))
        return stem(after) not in units and (bool(units) or not asked)
    if word == "one":
        return bool(POINTING.intersection(before)) if asked else place > 0 and before[1] not in BEFORE_ONE
    return False


def _has_company(pieces: Sequence[Piece], place: int) -> bool:
    """Parties such as "me and 3 friends" and "2 adults and a child" are more than the number says."""
    if text_at(pieces, place - 1) in ("and", "&", "with") and text_at(pieces, place - 2).isalpha():
        return not pieces[place - 2].symbol
    for at in range(place + 1, place + 4):
        after = text_at(pieces, at + 1)
        if text_at(pieces, at) in ("and", "&") and (after in COMPANY or (after == "i" and at + 2 == len(pieces))):
            return True
    return False
