"""The grammar of numbers and amounts of money, in figures or in words. Dates and times build on it."""

import re
from decimal import Decimal

from threadline.engine.language.english.words import word_set
from threadline.engine.language.grammar import Grammar

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
SMALL = {word: value for value, word in enumerate(_SMALL.split())}
TENS = {word: 10 * value for value, word in enumerate(_TENS.split(), 2)} | {"fourty": 40}
DIGITS = {word: value for word, value in SMALL.items() if value < 10} | {"oh": 0, "o": 0, "nought": 0}
SCALES = {"dozen": 12, "k": 1000, "grand": 1000, "thousand": 1000, "million": 10**6, "billion": 10**9}
SIGNS = word_set("$ £ € usd gbp eur")
CURRENCIES = SIGNS | word_set("dollar dollars buck bucks pound pounds quid euro euros")
CENTS = word_set("cent cents c ¢ pence penny pennies p")

POINT_DECIMAL = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{0,12})(?:\.\d{1,6})?")
COMMA_DECIMAL = re.compile(r"(?:[1-9]\d{0,2}(?:\.\d{3}){1,3}|\d{1,12}),\d\d?")
HALF = Decimal("0.5")

GRAMMAR = Grammar()
GRAMMAR.words("SMALL", SMALL)
GRAMMAR.words("TENS", TENS)
GRAMMAR.words("DIGIT", DIGITS)
GRAMMAR.words("SCALE", SCALES)
GRAMMAR.words("ORDINAL_WORD", {word: n for n, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30})
GRAMMAR.words("ONE", {"a": 1, "an": 1})
GRAMMAR.words("SHARE", {"half": HALF, "quarter": HALF / 2, "quarters": HALF / 2})
GRAMMAR.words("SLASHED", {"1/2": HALF, "1/4": HALF / 2, "3/4": 3 * HALF / 2})
GRAMMAR.words("SIGN", dict.fromkeys(SIGNS, True))
GRAMMAR.words("CURRENCY", dict.fromkeys(CURRENCIES, True))
GRAMMAR.words("CENT", dict.fromkeys(CENTS, True))
GRAMMAR.words("NOTE", {"fiver": Decimal(5), "tenner": Decimal(10)})

GRAMMAR.same("SPELLED", "SMALL", "TENS")  # below a hundred
GRAMMAR.same("WHOLE", "SPELLED", "INTEGER")
GRAMMAR.same("ORDINAL", "ORDINAL_WORD", "NTH")
GRAMMAR.same("NTH", "INTEGER st|nd|rd|th")
GRAMMAR.same("PLAIN", "SPELLED", "FIGURE")
GRAMMAR.same("HUNDREDS", "PLAIN")
GRAMMAR.same("FACTOR", "HUNDREDS", "ONE", "FRACTION of? a|an")
GRAMMAR.same("NUMBER", "HUNDREDS")
GRAMMAR.same("REST", "and? NUMBER")
GRAMMAR.same("AMOUNT", "FACTOR CURRENCY", "NUMBER CURRENCY", "a? NOTE")
GRAMMAR.same("MONEY", "AMOUNT")


@GRAMMAR.token("INTEGER")
def _integer(token: str) -> int | None:
    return int(token) if token.isdecimal() and len(token) <= 4 else None


@GRAMMAR.token("FIGURE")
def _figure(token: str) -> Decimal | None:
    if POINT_DECIMAL.fullmatch(token):
        return Decimal(token.replace(",", ""))
    if COMMA_DECIMAL.fullmatch(token):
        return Decimal(token.replace(".", "").replace(",", "."))
    whole, slash, below = token.partition("\N{FRACTION SLASH}")  # Cleaning turns 2½ into 21, this slash and 2.
    if slash and whole.isdecimal() and below in ("2", "4") and len(whole) < 10:
        return int(whole[:-1] or 0) + Decimal(whole[-1]) / int(below)
    return None


@GRAMMAR.rule("SPELLED", "TENS SMALL")
@GRAMMAR.rule("ORDINAL_WORD", "TENS ORDINAL_WORD")
def _tens_and_units(tens: int, units: int) -> int | None:
    return tens + units if 0 < units < 10 else None


@GRAMMAR.rule("FRACTION", "ONE? SHARE", "SMALL SHARE")
def _fraction(count: int | None, share: Decimal) -> Decimal | None:
    fraction = (count or 1) * share
    return fraction if fraction < 1 else None


@GRAMMAR.rule("PLAIN", "WHOLE and FRACTION", "INTEGER and? SLASHED")
def _with_fraction(whole: int, fraction: Decimal) -> Decimal:
    return whole + fraction


@GRAMMAR.rule("PLAIN", "WHOLE? point DIGIT DIGIT? DIGIT?")
def _with_point(whole: int | None, *digits: int | None) -> Decimal:
    return Decimal(f"{whole or 0}.{''.join(str(digit) for digit in digits if digit is not None)}")


@GRAMMAR.rule("HUNDREDS", "PLAIN hundred REST?", "ONE? hundred REST?")
def _hundreds(count: Decimal | None, rest: Decimal | None) -> Decimal | None:
    return _scaled(count, 100, rest)


@GRAMMAR.rule("NUMBER", "FACTOR? SCALE REST?")
def _scaled(count: Decimal | None, scale: int, rest: Decimal | None) -> Decimal | None:
    if rest is not None and (not 1 <= rest < scale or scale < 100):
        return None
    if rest is not None and rest < 10 and scale > 1000:
        raise ValueError  # "One million two" may be 1,200,000.
    total = Decimal(1 if count is None else count) * scale + (rest or 0)
    return Decimal(int(total)) if total == int(total) else total


@GRAMMAR.rule("NUMBER", "FACTOR SCALE and a half")
def _and_a_half(count: Decimal, scale: int) -> Decimal | None:
    return _scaled(count + HALF, scale, None)


@GRAMMAR.rule("AMOUNT", "SIGN NUMBER CURRENCY?")
def _signed(_: bool, amount: Decimal, __: bool | None) -> Decimal:
    return amount


@GRAMMAR.rule("MONEY", "NUMBER CENT", "ONE CENT")
def _cents(cents: Decimal, _: bool) -> Decimal:
    return Decimal(cents) / 100


@GRAMMAR.rule("MONEY", "AMOUNT and|,|&? WHOLE CENT", "WHOLE and WHOLE CENT", "AMOUNT WHOLE END")
def _with_cents(amount: Decimal, cents: int, _: bool) -> Decimal:
    if amount % 1 or cents > 99:
        raise ValueError
    return amount + Decimal(cents).scaleb(-2)


@GRAMMAR.rule("MONEY", "AMOUNT and FRACTION")
def _and_a_share(amount: Decimal, share: Decimal) -> Decimal:
    return _with_cents(amount, int(100 * share), True)


@GRAMMAR.rule("PRICE", "SPELLED SPELLED")
def _as_prices_are_said(amount: int, cents: int) -> Decimal | None:
    """As in "twelve fifty". "One fifty" is as likely to be 150."""
    return _with_cents(Decimal(amount), cents, True) if min(amount, cents) >= 10 else None
