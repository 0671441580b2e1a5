"""Values that go by a name, values that are only mentioned, and values as they are said back."""

from datetime import date, time

from threadline.engine.language.english.moments import MONTHS, WEEKDAYS, Found
from threadline.engine.language.english.values import find_value
from threadline.engine.language.english.words import WORD
from threadline.engine.types.tasks import Detail

LONGEST_VALUE = 3  # words
MOST_WORDS = 30


def named_value(detail: Detail, text: str) -> Found | None:
    """The value for the one of the detail's `names` that stands in the text, as "half" does for an amount."""
    found = [match for match in WORD.finditer(text) if match[0].lower() in detail.names]
    if len({detail.names[match[0].lower()] for match in found}) != 1:
        return None
    return detail.names[found[0][0].lower()], found[0].span()


def values_in(detail: Detail, text: str, today: date) -> list[str]:
    """Every value of the detail's kind that a text mentions, wanted or not."""
    said = text.split()[:MOST_WORDS]
    runs = {" ".join(said[i : i + n]) for i in range(len(said)) for n in range(1, LONGEST_VALUE + 1)}
    found = (find_value(detail, run, today, asked=False) or named_value(detail, run) for run in sorted(runs))
    return list(dict.fromkeys(value for value, _ in filter(None, found)))


def said_as(detail: Detail, value: str, typed: str) -> str:
    """An amount is said as it was typed, for only the handler knows the currency."""
    if detail.kind == "date":
        day = date.fromisoformat(value)
        return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]}".title()
    if detail.kind == "time":
        return time.fromisoformat(value).isoformat("minutes")
    return typed.strip() if detail.kind == "money" else value
