"""Which days a question about opening hours is about."""

import re
from datetime import date, timedelta

from threadline.knowledge.packs.library.catalogue.terms import fold
from threadline.knowledge.packs.library.hours.calendar import Calendar, Special
from threadline.knowledge.packs.library.hours.dates import read_dates
from threadline.knowledge.packs.library.hours.names import MONTHS, WEEKDAYS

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
    "presidents day": "third Monday of February",
    "veterans day": "11 November",
}
SPELLINGS = {"labour": "labor", "xmas": "christmas", "finals": "exams", "exam": "exams", "years": "year"}
NOT_NAMING = frozenset(["the", "of", "day", "week", "holiday", "closure", "vacation", "break", "jr"])
WEEKDAY = "|".join(WEEKDAYS)
BESIDE = re.compile(rf"\b(day|{WEEKDAY}) (before|after)\b")
STRETCH = re.compile(r"\b(?:(this|next|coming|the|following|that) )?(weekend|week)\b(?! (?:from|after|of|on \w+day)\b)")
MONTH = re.compile(rf"\b(?:in|during|through|throughout|over) ({'|'.join(MONTHS)})\b(?! \d\d?(?!\d))")


def named_day(words: str, today: date) -> date | None:
    """A day such as Easter Monday."""
    days = next((read_dates(rule).upcoming(today) for name, rule in NAMED_DAYS.items() if name in words), None)
    return days[0] if days else None


def special_named(calendar: Calendar, words: str, today: date) -> Special | None:
    """The one whose name the message has most of, and among equals the soonest."""
    said = _naming(words)
    ranked = []
    for special in calendar.specials:
        name, days = _naming(special.name), special.dates.upcoming(today)
        by_initials = len(name) > 2 and "".join(word[0] for word in name) in said
        # "during exams" may mean "spring exams", but "spring break" does not.
        by_last_word = name and name[-1] in said and (name[-1] != "year" or "new" in said)
        if days and (by_initials or by_last_word):
            ranked.append((-len(set(name) & set(said)), days[0], special))
    return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None


def day_beside(words: str, first: date, last: date) -> date | None:
    """As in "the Friday after Thanksgiving", given that holiday's first and last day."""
    found = BESIDE.search(words)
    if not found:
        return None
    days = [last + timedelta(n) if found[2] == "after" else first - timedelta(n) for n in range(1, 8)]
    return next(day for day in days if found[1] in ("day", WEEKDAYS[day.weekday()]))


def stretch(words: str, today: date) -> list[date]:
    """The days of a week, a weekend or a month, or of several weekdays. None that has passed."""
    named = [index for index, name in enumerate(WEEKDAYS) if re.search(rf"\b{name}\b", words)]
    if len(named) > 1:
        first = today + timedelta((named[0] - today.weekday()) % 7)
        spans = re.search(rf"({WEEKDAY}) (to|through|until) ({WEEKDAY})", words)
        return [first + timedelta(i - named[0]) for i in (range(named[0], named[-1] + 1) if spans else named)]
    if month := MONTH.search(words):
        year = (today + timedelta(offset) for offset in range(365))
        days = [day for day in year if MONTHS[day.month - 1] == month[1]]
        return [day for day in days if day.year == days[0].year]
    found = STRETCH.search(words)
    if not found or named or (found[2] == "week" and found[1] in (None, "the")):
        return []
    is_weekend = found[2] == "weekend"
    # From Friday on, "next weekend" is the one after this. The reply gives the dates.
    following = found[1] in ("next", "following") and (not is_weekend or today.weekday() >= WEEKDAYS.index("friday"))
    sunday = today + timedelta(6 - today.weekday() + 7 * following)
    return [day for n in range(1 if is_weekend else 6, -1, -1) if (day := sunday - timedelta(n)) >= today]


def _naming(text: str) -> list[str]:
    return [SPELLINGS.get(word, word) for word in fold(text) if word not in NOT_NAMING]
