"""Find a detail of a given kind in a text."""

import re
from datetime import date

from engine.language import redaction
from engine.language.english.moments import Found, find_date, find_time, without_moments
from engine.language.english.numbers import NUMBER, number
from engine.types.kinds import CONTACT
from engine.types.tasks import LONGEST_TEXT, Detail

EMAIL = re.compile(redaction.EMAIL)
PHONE = re.compile(r"(?<![\w.+-])[+(]{0,2}\d(?:[ ().-]{0,2}\d){6,14}(?![ .-]?\d|\w)")
CURRENCY = r"dollars?|bucks?|pounds?|quid|euros?|usd|gbp|eur"
MONEY = re.compile(
    rf"(?<![\w.,])(?P<minus>-|minus )?(?:[$£€] ?(?P<below>-)?(?P<before>{NUMBER})(?![.,]?\w)"
    rf"|(?P<after>{NUMBER}) ?(?:[$£€]|(?:{CURRENCY})\b|(?P<cents>cents?|pence)\b))",
    re.IGNORECASE,
)
# Not part of a code ("4G"), nor of a name for something else ("the blue one", "ending in 4242").
BARE = re.compile(
    rf"(?<![\w.,/:$£€-])(?<!ending )(?<!ending in )(?P<minus>-|minus )?(?P<value>{NUMBER})(?![.,/:-]?\w| ?(?:[gm]b|%))",
    re.IGNORECASE,
)
PRONOUN_ONE = re.compile(r"(?<!\bfor )(?<!\bjust )(?<!\bonly )(?<=\w )(?<!ty )one\b(?! (?:hundred|thousand))", re.I)
LEAD_IN = re.compile(
    r"(?:(?:sure|ok|okay|yes|well|um|oh),? )?"
    r"(?:(?:my|the) (?:\w+ ){0,2}?\w+(?: is|'s)|it'?s|it is|i'?m called|call me) ",
    re.IGNORECASE,
)
EXAMPLES = {
    "count": "a whole number",
    "number": "a number",
    "money": "an amount, such as 20 or 12.50",
    "date": "a date, such as tomorrow, Friday or 4 July",
    "time": "a time, such as 3 pm",
    "email": "an e-mail address",
    "phone": "a phone number",
    CONTACT: "an e-mail address or a phone number",
}


def find_value(detail: Detail, text: str, today: date, asked: bool) -> Found | None:
    """`asked` where the text answers the question for this very detail, which allows a looser reading."""
    if detail.pattern:
        match = re.search(rf"(?<!\w)(?:{detail.pattern})(?!\w)", text, re.IGNORECASE)
        if not match or detail.kind == "text":
            return (match[0][:LONGEST_TEXT], match.span()) if match else None
        text, asked = " " * match.start() + match[0], True
    if detail.kind == "date":
        return find_date(text, today)
    if detail.kind == "time":
        return find_time(text, asked)
    if detail.kind in ("count", "number", "money"):
        return _find_number(detail.kind, text, asked)
    if detail.kind in ("email", "phone", CONTACT):
        return _find_contact(detail.kind, text)
    return _whole(detail, text) if asked and detail.kind == "text" else None


def blanked(text: str, span: tuple[int, int]) -> str:
    return f"{text[: span[0]]};{text[span[1] :]}"


def _find_number(kind: str, text: str, asked: bool) -> Found | None:
    if kind != "count" and (money := MONEY.search(text)):
        value = number(money["before"] or money["after"]) / (100 if money["cents"] else 1)
        return f"{-value if money['minus'] or money['below'] else value:f}", money.span()
    plain = without_moments(text)
    for pattern in (EMAIL, PHONE, MONEY) if asked else (EMAIL, PHONE, MONEY, PRONOUN_ONE):
        plain = pattern.sub(lambda match: " " * len(match[0]), plain)
    matches = list(BARE.finditer(plain))
    if len(matches) != 1:
        return None
    value = number(matches[0]["value"]) * (-1 if matches[0]["minus"] else 1)
    if (kind == "count" and value % 1) or (kind == "money" and value * 100 % 1):
        return None
    return str(int(value)) if kind == "count" else f"{value:f}", matches[0].span()


def _find_contact(kind: str, text: str) -> Found | None:
    if kind != "phone" and (match := EMAIL.search(text)) and len(match[0]) <= 254:
        return match[0].lstrip("'"), match.span()
    if kind != "email" and (match := PHONE.search(without_moments(text))):
        return re.sub(r"[^+\d]", "", match[0]), match.span()
    return None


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
