"""Find a detail of a given kind in a text."""

import re
from datetime import date

from threadline.engine.language.english.contacts import EMAIL, find_contact
from threadline.engine.language.english.moments import Found, find_date, find_time
from threadline.engine.language.english.quantities import find_quantity, speaks_of_amount
from threadline.engine.language.english.times import PARTS_OF_DAY
from threadline.engine.language.english.words import words
from threadline.engine.types.kinds import CONTACT
from threadline.engine.types.tasks import LONGEST_TEXT, Detail

__all__ = ["EMAIL", "EXAMPLES", "blanked", "find_value", "speaks_of_amount"]

LEAD_IN = re.compile(
    r"(?:(?:sure|ok|okay|yes|well|um|oh),? )?"
    r"(?:(?:my|the) (?:\w+ ){0,2}?\w+(?: is|'s)|it'?s|it is|i'?m called|call me) ",
    re.IGNORECASE,
)
EXAMPLES = {
    "count": "a whole number, such as 4 or 1,500",
    "number": "a number, such as 2.5 or 1,500",
    "money": "an amount, such as 20, 12.50 or 1,500",
    "date": "a date, such as tomorrow, Friday or 4 July",
    "time": "a time, such as 9:30 am or 3 pm",
    "email": "an e-mail address",
    "phone": "a phone number",
    CONTACT: "an e-mail address or a phone number",
}


def find_value(detail: Detail, text: str, today: date, asked: bool) -> Found | None:
    """The value and its place, or None unless the text gives exactly one, whole.

    `asked` where the text answers the question for this very detail, which allows a looser reading.
    """
    if detail.pattern:
        match = re.search(rf"(?<!\w)(?:{detail.pattern})(?!\w)", text, re.IGNORECASE)
        if not match or detail.kind == "text":
            return (match[0][:LONGEST_TEXT], match.span()) if match else None
        text, asked = " " * match.start() + match[0], True
    question = frozenset(words(f"{detail.name} {detail.question}"))
    if detail.kind == "date":
        return find_date(text, today, asked, question)
    if detail.kind == "time":
        return find_time(text, asked, question)
    if detail.kind in ("count", "number", "money"):
        return find_quantity(detail.kind, text, asked, question)
    if detail.kind in ("email", "phone", CONTACT):
        return find_contact(detail.kind, text, asked)
    return _whole(detail, text) if asked and detail.kind == "text" else None


def blanked(text: str, span: tuple[int, int]) -> str:
    """The text without a value that was taken. The evening of "this evening" stays, for a time may depend on it."""
    taken = words(text[span[0] : span[1]])
    kept = "".join(f" {word.removeprefix('to')}" for word in taken[-1:] if word in PARTS_OF_DAY and len(taken) <= 2)
    return f"{text[: span[0]]};{kept}{text[span[1] :]}"


def _whole(detail: Detail, text: str) -> Found | None:
    """All of the text, less "my name is" or "it's" before a short answer."""
    lead = LEAD_IN.match(text)
    names_it = lead and (not re.search(r"\b(my|the)\b", lead[0], re.I) or _shares_a_word(lead[0], detail))
    value = text[lead.end() :] if lead and names_it and len(text[lead.end() :].split()) <= 6 else text
    value = value.strip().removesuffix(".")[:LONGEST_TEXT]
    return (value, (0, len(text))) if any(map(str.isalnum, value)) else None


def _shares_a_word(lead: str, detail: Detail) -> bool:
    asked_for = set(re.findall(r"[a-z]{4,}", f"{detail.name} {detail.question}".lower()))
    return bool(asked_for.intersection(re.findall(r"[a-z]+", lead.lower())))
