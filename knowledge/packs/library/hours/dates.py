"""Dates in a calendar: fixed, yearly, by weekday or by Easter, alone or as a range."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday

from threadline.knowledge.packs.library.hours.names import MONTHS, WEEKDAYS

POSITIONS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
FORMS = "'4 July', '4 July 2030', '2030-07-04', 'last Monday of May', '2 days before Easter' or '1 June to 31 August'"

Rule = Callable[[int], date | None]  # the date in a given year, if it falls in that year


@dataclass(frozen=True)
class Dates:
    first: Rule
    last: Rule

    def __contains__(self, day: date) -> bool:
        return any(start <= day <= end for start, end in self._ranges(day.year - 1, day.year))

    def upcoming(self, today: date) -> tuple[date, date] | None:
        """The range that is under way, or else the next."""
        return next((days for days in self._ranges(today.year - 1, today.year + 1) if days[1] >= today), None)

    def _ranges(self, first_year: int, last_year: int) -> list[tuple[date, date]]:
        ranges = []
        for start in filter(None, map(self.first, range(first_year, last_year + 1))):
            ends = [end for end in map(self.last, (start.year, start.year + 1)) if end and end >= start]
            ranges += [(start, end) for end in ends[:1]]
        return ranges


def read_dates(written: str) -> Dates:
    text = " ".join(written.lower().replace(",", " ").split())
    rules = [_rule(part) for part in re.split(r" (?:to|until|[-\u2013]) ", text, maxsplit=1)]
    # A rule that fits no year is a slip such as "31 June", or a range that runs backwards.
    year = int(stated[0]) if (stated := re.search(r"\b2\d{3}\b", text)) else 2028
    if not (rules[0] and rules[-1] and (dates := Dates(rules[0], rules[-1])).upcoming(date(year, 1, 1))):
        raise ValueError(f"'{written}' is not a date or range that I can read. Write it like {FORMS}.")
    return dates


def say_date(day: date, today: date) -> str:
    year = f" {day.year}" if abs((day - today).days) > 180 and day.year != today.year else ""
    return f"{WEEKDAYS[day.weekday()].title()} {day.day} {MONTHS[day.month - 1].title()}{year}"


def _rule(text: str) -> Rule | None:
    if shifted := re.fullmatch(r"(\d{1,2}|the) days? (before|after) (.+)", text):
        base = _rule(shifted[3])
        shift = timedelta(int(shifted[1].replace("the", "1")) * (1 if shifted[2] == "after" else -1))
        return base and (lambda year: (day := base(year)) and day + shift)
    if text in ("easter", "easter sunday"):
        return easter
    if iso := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", text):
        return _fixed(int(iso[1]), int(iso[2]), int(iso[3]))
    month = next((number for number, name in enumerate(MONTHS, 1) if re.search(rf"\b({name}|{name[:3]})\b", text)), 0)
    if month and (nth := re.fullmatch(rf"(?:the )?({'|'.join(POSITIONS)}) ({'|'.join(WEEKDAYS)}) (?:of|in) \w+", text)):
        position = POSITIONS[nth[1]]
        step = relativedelta(day=1 if position > 0 else 31, weekday=weekday(WEEKDAYS.index(nth[2]), position))
        return lambda year: date(year, month, 1) + step
    if month and (named := re.fullmatch(r"(?:[a-z]+ )?(\d\d?)(?:st|nd|rd|th)?(?: [a-z]+)?(?: (\d{4}))?", text)):
        return _fixed(int(named[2] or 0), month, int(named[1]))
    return None


def _fixed(only_year: int, month: int, day: int) -> Rule:
    def rule(year: int) -> date | None:
        try:
            return date(year, month, day) if only_year in (0, year) else None
        except ValueError:
            return None

    return rule
