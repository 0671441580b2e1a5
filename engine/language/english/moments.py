"""Find dates and times of day. A date that names no year or week is the next such one."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, time, timedelta

from engine.language.english.numbers import IN_WORDS, number

# The standard library's names follow the machine's locale.
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "this": 0, "day": 2}

MONTH = "(?P<month>" + "|".join(f"{name}|{name[:3]}" for name in MONTHS) + "|sept)"
WEEKDAY = "(?P<weekday>" + "|".join(WEEKDAYS) + r"|mon|tues?|weds?|thur?s?|fri|sat|sun)"
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
YEAR = r"(?:,? (?P<year>(?:19|20)\d\d))?"
LEAD = rf"(?:{WEEKDAY},? )?(?:the )?"
HOUR = rf"(?P<hour>\d\d?|{IN_WORDS})"
HALF = r"(?P<half>[ap]\.?m\.?|in the (?:morning|afternoon|evening)|at night)"

Found = tuple[str, tuple[int, int]]  # a value, and where it stands


def _on_calendar(match: re.Match[str], today: date) -> date:
    parts = match.groupdict()
    month = parts["month"]
    month = int(month) if month.isdigit() else [name[:3] for name in MONTHS].index(month[:3].lower()) + 1
    if parts.get("year"):
        return date(int(parts["year"]) + 2000 * (len(parts["year"]) == 2), month, int(parts["day"]))
    return _next(today, ((today.year + ahead, month, int(parts["day"])) for ahead in range(9)))


def _in_figures(match: re.Match[str], today: date) -> date:
    """4/7 is April in one country and July in another, so it is read only where one reading is possible."""
    first, second = int(match["first"]), int(match["second"])
    if first != second and max(first, second) <= 12:
        raise ValueError
    month, day = sorted((first, second))
    if match["year"]:
        return date(int(match["year"]) + 2000 * (len(match["year"]) == 2), month, day)
    return _next(today, ((today.year + ahead, month, day) for ahead in range(9)))


def _of_month(match: re.Match[str], today: date) -> date:
    months = (divmod(12 * today.year + today.month - 1 + ahead, 12) for ahead in range(3))
    return _next(today, ((year, month + 1, int(match["day"])) for year, month in months))


def _of_week(match: re.Match[str], today: date) -> date:
    ahead = [name[:3] for name in WEEKDAYS].index(match["weekday"][:3].lower()) - today.weekday()
    said = match[0].lower()
    if "week" in said:
        return today + timedelta(ahead + 7)
    if said.startswith("last"):
        return today - timedelta(-ahead % 7 or 7)
    return today + timedelta(ahead % 7 or 7 * said.startswith("next"))


def _near(match: re.Match[str], today: date) -> date:
    return today + timedelta(NEAR_DAYS.get(match[1].lower().split()[0], 1))


def _ahead(match: re.Match[str], today: date) -> date:
    count = 1 if match[1].lower() == "a" else int(number(match[1]))
    return today + timedelta(count * (7 if match[2].lower() == "week" else 1))


def _next(today: date, days: Iterator[tuple[int, int, int]]) -> date:
    for day in days:
        with suppress(ValueError):
            if date(*day) >= today:
                return date(*day)
    raise ValueError


def _bounded(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w$/:.-])(?:{pattern})(?![\w/:])", re.IGNORECASE)


DATES: list[tuple[re.Pattern[str], Callable[[re.Match[str], date], date]]] = [
    (_bounded(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)"), _on_calendar),
    (_bounded(rf"{LEAD}{DAY} ?(?:of )?{MONTH}{YEAR}"), _on_calendar),
    (_bounded(rf"{LEAD}{MONTH}\.? (?:the )?{DAY}{YEAR}(?! ?[ap]m)"), _on_calendar),
    (_bounded(r"(?P<first>\d\d?)(?:/|[.-](?=\d\d?[.-]))(?P<second>\d\d?)(?:[/.-](?P<year>\d{4}|\d\d))?"), _in_figures),
    (_bounded(rf"{LEAD}(?P<day>\d\d?)(?:st|nd|rd|th)(?! (?:one|floor|option))"), _of_month),
    (_bounded(r"(?:the )?(day after tomorrow|tomm?orr?ow|tmrw|today|tonight|yesterday)"), _near),
    (_bounded(r"(this (?:morning|afternoon|evening))"), _near),
    (_bounded(rf"(?:(?:next week(?: on)?|next|last|this|coming) )?{WEEKDAY}s?(?: next week)?"), _of_week),
    (_bounded(rf"in (a|\d{{1,3}}|{IN_WORDS}) (day|week)s?"), _ahead),
]
TIMES = [
    _bounded(r"(?:12 )?(?P<named>noon|midday|midnight)"),
    _bounded(rf"(?P<part>half past|quarter past|quarter to) {HOUR}(?: ?{HALF})?"),
    _bounded(rf"{HOUR}(?:[:.](?P<minute>\d\d))?(?: o'?clock)? ?{HALF}"),
    _bounded(r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::00)?"),
    _bounded(rf"{HOUR} o'?clock"),
    _bounded(
        rf"(?:at|around) {HOUR}(?:\.(?P<minute>\d\d))?(?![.,]\d| (?!on|for|to|and|please|then|this|next|\w+day)\w)"
    ),
]
BARE_TIME = _bounded(rf"{HOUR}(?:[. ]?(?P<minute>\d\d))?")
AFTERNOON_UNTIL = 7  # "At 3" is in the afternoon, and "at 9" in the morning.


def find_date(text: str, today: date) -> Found | None:
    for pattern, read in DATES:
        if match := pattern.search(text):
            try:
                return read(match, today).isoformat(), match.span()
            except (ValueError, OverflowError):  # "31 June" is not to be read as the 31st of some other month.
                return None
    return None


def find_time(text: str, asked: bool) -> Found | None:
    """A bare number is a time only where a time was asked for."""
    for pattern in [*TIMES, BARE_TIME] if asked else TIMES:
        if match := pattern.search(text):
            try:
                return _clock(match.groupdict("")).isoformat("minutes"), match.span()
            except ValueError:
                return None
    return None


def without_moments(text: str) -> str:
    """With dates and times blanked, so that their figures are not taken for a number. Positions stay."""
    for pattern in [*(pattern for pattern, _ in DATES), *TIMES]:
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    return text


def _clock(parts: dict[str, str]) -> time:
    if "named" in parts:
        return time(0 if parts["named"].lower() == "midnight" else 12)
    said, half = number(parts["hour"]), parts.get("half", "").lower()
    hour, minute = int(said), int(parts.get("minute") or said % 1 * 100)
    if half and hour <= 12:
        hour = hour % 12 + 12 * (not half.startswith(("a.", "am", "in the m")))
    elif 1 <= hour <= AFTERNOON_UNTIL and not parts["hour"].startswith("0"):
        hour += 12
    part = parts.get("part", "").lower()
    minute += {"half past": 30, "quarter past": 15, "quarter to": 45}.get(part, 0)
    return time((hour - 1) % 24 if part == "quarter to" else hour, minute)
