"""Dates and amounts, whose form SIP2 leaves to each server."""

import re
from datetime import date
from decimal import Decimal

from dateutil import parser

YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)(?:\D|\d{6}|$)")
YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)")
NAMED_MONTH = re.compile(r"(\d\d?[ -][a-z]{3,9}|[a-z]{3,9}\.? \d\d?),?[ -]\d{4}", re.IGNORECASE)
AMOUNT = re.compile(
    r"[^\d.,-]{0,4}(-?)[^\d.,]?(\d{1,3}(?:[,. ]\d{3})+(?=[.,]\d\d\b)|\d*)(?:(?:\.|,(?!\d{3}\b))(\d+))?\D{0,4}"
)


def read_date(written: str, order: str | None) -> date | None:
    """None where it is no date, or where it could be two and `order` does not say "day first" or "month first"."""
    try:
        if found := YEAR_FIRST.match(written):
            return date(*map(int, found.groups()))
        if found := NAMED_MONTH.search(written):
            return parser.parse(found[0]).date()
        if not (found := YEAR_LAST.match(written)):
            return None
        first, second, year = map(int, found.groups())
        if order is None and first != second and max(first, second) <= 12:
            return None
        day, month = (first, second) if order == "day first" or (order is None and first > 12) else (second, first)
        return date(year if year > 99 else 2000 + year, month, day)
    except ValueError:
        return None


def read_amount(written: str) -> Decimal | None:
    """Such as 1.50, "1,50", "$1,200.00" or -3. None for "1,200", which could be two amounts."""
    found = AMOUNT.fullmatch(written)
    if not found or not (found[2] or found[3]):
        return None
    whole = re.sub(r"\D", "", found[2])
    return Decimal(f"{found[1]}{whole or 0}.{found[3] or 0}")
