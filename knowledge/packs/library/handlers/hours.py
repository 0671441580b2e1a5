"""Opening hours for now, a day, a holiday or a season."""

import re
from datetime import date, datetime, timedelta

from engine.handlers import Call, handler
from engine.language.english.moments import WEEKDAYS
from knowledge.packs.library.catalogue.terms import fold
from knowledge.packs.library.handlers.systems import calendar
from knowledge.packs.library.hours import telling
from knowledge.packs.library.hours.calendar import Calendar, Special
from knowledge.packs.library.hours.dates import read_dates

# Patrons ask about these whether or not the library treats them as special. The first to match decides.
NAMED_DAYS = {
    "christmas eve": "24 December",
    "boxing day": "26 December",
    "christmas day": "25 December",
    "new years eve": "31 December",
    "new years day": "1 January",
    "good friday": "2 days before Easter",
    "easter monday": "the day after Easter",
    "easter": "Easter",
    "halloween": "31 October",
    "fourth of july": "4 July",
}
SPELLINGS = {"labour": "labor", "xmas": "christmas", "finals": "exams", "exam": "exams", "years": "year"}
NOT_NAMING = frozenset(["the", "of", "day", "week", "holiday", "closure", "vacation", "break"])
PRESENT = re.compile(r"\b(now|rn|currently|still|yet|moment|present)\b|^(is|are|r) .*\b(open|closed)$")
TODAY = re.compile(
    r"\b(tonight|this (morning|afternoon|evening))\b|\b(when|time|late)\b.*\b(open|close|shut)s?( until)?$"
)
WEEKEND = re.compile(r"\b(this|next|coming) weekend\b")
USUAL = re.compile(rf"\b(({'|'.join(WEEKDAYS)})s|usual(ly)?|normal(ly)?|regular|every)\b")


@handler
def hours(call: Call) -> str | None:
    """Passes on a question about the usual week, and on any time that it cannot place."""
    opening = calendar(call)
    if opening is None:
        return None
    words, now = " ".join(fold(call.text)), call.now.replace(tzinfo=None)
    named = next((read_dates(rule).upcoming(now.date()) for name, rule in NAMED_DAYS.items() if name in words), None)
    if named:
        return telling.on_day(opening, named[0], now)
    if special := _special_named(opening, words, now):
        if re.search(rf"\b(before|after|{'|'.join(WEEKDAYS)})\b", words):
            return None  # "the Friday after Thanksgiving" is neither that holiday nor the coming Friday.
        return telling.during(opening, special, now)
    if weekend := WEEKEND.search(words):
        return telling.on_days(opening, _weekend(now.date(), following=weekend[1] == "next"), now)
    if USUAL.search(words) or sum(name in words for name in WEEKDAYS) > 1:
        return None
    if day := call.find("day", date):
        return telling.on_day(opening, day, now)
    if TODAY.search(words):
        return telling.on_day(opening, now.date(), now)
    return telling.at_present(opening, now) if PRESENT.search(words) else None


def _weekend(today: date, following: bool) -> list[date]:
    """From Friday on, "next weekend" is the one after this. The reply gives the dates."""
    sunday = today + timedelta(6 - today.weekday() + 7 * (following and today.weekday() >= WEEKDAYS.index("friday")))
    return [day for day in (sunday - timedelta(1), sunday) if day >= today]


def _special_named(opening: Calendar, words: str, now: datetime) -> Special | None:
    """The one whose name the message has most of, and among equals the soonest."""
    said = _naming(words)
    ranked = []
    for special in opening.specials:
        name, days = _naming(special.name), special.dates.upcoming(now.date())
        # "during exams" may mean "spring exams", but "spring break" does not.
        if days and name and name[-1] in said and (name[-1] != "year" or "new" in said):
            ranked.append((-len(set(name) & set(said)), days[0], special))
    return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None


def _naming(text: str) -> list[str]:
    return [SPELLINGS.get(word, word) for word in fold(text) if word not in NOT_NAMING]
