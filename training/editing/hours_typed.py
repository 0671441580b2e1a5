"""Read times, dates and time zones as people type them, into the forms that a pack's calendar takes."""

import re
from functools import cache
from itertools import pairwise
from zoneinfo import available_timezones

from threadline.engine.language.english.moments import MONTHS, WEEKDAYS
from threadline.knowledge.packs.library.hours.dates import read_dates
from threadline.knowledge.packs.library.hours.times import Span, read_times, say_times
from threadline.training.editing.typed import TypingError

CLOSED = "closed"
DASH = r"\s*(?:[-\u2010-\u2015]|\b(?:to|until|till|til|through|thru)\b)\s*"
ALL_DAY = re.compile(r"24 ?(h|hrs?|hours?|/7)( a day)?|all day")
BARE = re.compile(r"([1-9]|1[01])([:.]\d\d)? to ([1-9]|1[0-2])([:.]\d\d)?")  # with no am or pm, nor of 24 hours
EARLIEST_OPENING = 6 * 60  # "2 to 5" is the afternoon.
MOVABLE = {"good friday": "2 days before Easter", "easter monday": "the day after Easter", "easter": "Easter"}
FIXED = {
    "christmas eve": "24 december",
    "christmas day": "25 december",
    "boxing day": "26 december",
    "new years eve": "31 december",
    "new years day": "1 january",
}
FROM_A_SHEET = re.compile(r"\b(\d\d?)-([a-z]{3,9})\b(?:-(?:20)?(\d\d)\b(?!-))?(?! ?\d)")  # "25-Dec-31"
ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth"}
DATE_FORMS = "Write it like 25 December, 3 May 2031, 24 December to 2 January or last Monday of May."


def times(typed: str) -> str:
    """Such as "9 am to noon and 1 pm to 5 pm" for "9-12, 1-5"."""
    text = " ".join(typed[:200].lower().split()).removeprefix("open ").rstrip(".")
    if text in (CLOSED, "close", "shut", "closed all day"):
        return CLOSED
    if ALL_DAY.fullmatch(text):
        return "24 hours"
    text = re.sub(r"\b([012]?\d)h?([0-5]\d)(?!\d)", r"\1:\2", re.sub(DASH, " to ", text))
    text = re.sub(r"(?<=\d:\d\d):00\b", "", re.sub(r"(?<=\d)([ap])\b(?!\.)", r"\1m", text))
    text = re.sub(r"\b12 ?(?=noon|midnight)|(?<=\d)h\b", "", text)
    spans: list[Span] = []
    try:
        for period in re.split(r" ?(?:,? and |, then |[,;&/+]) ?", text):
            (span,) = read_times(period)
            if (bare := BARE.fullmatch(period)) and span[0] < (spans[-1][1] if spans else EARLIEST_OPENING):
                (span,) = read_times(f"{bare[1]}{bare[2] or ''} pm to {bare[3]}{bare[4] or ''}")
            spans.append(span)
    except ValueError:
        remedy = "Write them like 9 am to 5 pm, 9-12 and 1-5, 09:00-17:00 or closed."
        raise TypingError(f"“{typed[:60]}” cannot be read as opening times. {remedy}") from None
    if any(one[1] > other[0] for one, other in pairwise(sorted(spans))):
        raise TypingError(f"The periods in “{typed[:60]}” overlap. Add am or pm to each time.")
    return say_times(tuple(sorted(spans)))


def dates(typed: str) -> str:
    """Such as "24 December to 26 December" for "Dec 24-26"."""
    text = " ".join(typed[:200].lower().replace(",", " ").split()).removeprefix("from ").removesuffix(" every year")
    text = re.sub("|".join(FIXED), lambda m: FIXED[m[0]], re.sub("['\u2019]", "", text))
    text = FROM_A_SHEET.sub(lambda m: f"{m[1]} {m[2]} 20{m[3]}" if m[3] else f"{m[1]} {m[2]}", text)
    text = re.sub(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b", lambda m: _day(m[0], int(m[3]), int(m[2]), m[1]), text)
    text = re.sub(r"\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b|\b(\d\d?)/(\d\d?)\b", _in_figures, text)
    ends = [_one_date(end) for end in re.split(DASH, text)]
    if len(ends) == 2:
        ends = _completed(*ends)
    written = " to ".join(dict.fromkeys(ends))
    try:
        if len(ends) <= 2 and all(ends):
            read_dates(written)
            return written
    except (ValueError, OverflowError):
        pass
    raise TypingError(f"“{typed[:60]}” cannot be read as a date, or as a range that runs forwards. {DATE_FORMS}")


@cache
def zones() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


def zone(typed: str) -> str:
    """Also by its city alone."""
    wanted = "_".join(typed.lower().split())
    found = [name for name in available_timezones() if name.lower() == wanted]
    found += [name for name in zones() if name.lower().endswith(f"/{wanted}")]
    if not found:
        raise TypingError("Choose your time zone from the list, such as Europe/London, so that the bot knows the time.")
    return found[0]


def _in_figures(match: re.Match[str]) -> str:
    one, other, year = int(match[1] or match[5]), int(match[3] or match[6]), match[4] or ""
    if one != other and min(one, other) > 0 and max(one, other) <= len(MONTHS):
        either = f"{one} {MONTHS[other - 1].title()} or {other} {MONTHS[one - 1].title()}"
        raise TypingError(f"“{match[0]}” could be {either}. Write the month as a word.")
    return _day(match[0], max(one, other), min(one, other), f"20{year}" if len(year) == 2 else year)


def _day(typed: str, day: int, month: int, year: str) -> str:
    if not 1 <= month <= len(MONTHS):
        raise TypingError(f"“{typed}” is not a date. {DATE_FORMS}")
    return f"{day} {MONTHS[month - 1]} {year}".strip()


def _one_date(text: str) -> str:
    """Empty where it is none. One end of a range may be a bare day."""
    text = text.strip().removeprefix("the ") if "day after" not in text and "day before" not in text else text.strip()
    if shifted := re.fullmatch(r"((?:\d\d?|the) days? (?:before|after)) (.+)", text):
        return (base := _one_date(shifted[2])) and f"{shifted[1]} {base}"
    if text.removesuffix(" sunday") in MOVABLE:
        return MOVABLE[text.removesuffix(" sunday")]
    words = [_in_full(word) for word in re.findall(r"\d+(?:st|nd|rd|th)?|[^\W\d]+", text) if word not in ("of", "in")]
    if len(words) == 3 and words[1] in WEEKDAYS and words[2] in MONTHS:
        return f"{ORDINALS.get(words[0], words[0])} {words[1].title()} of {words[2].title()}"
    rest = [re.sub(r"(?<=\d)\D+", "", word) for word in words if word not in (*WEEKDAYS, "the")]
    if rest and rest[0] in MONTHS:
        rest[:2] = reversed(rest[:2])
    plain = " ".join(rest)
    return plain.lstrip("0").title() if re.fullmatch(rf"\d\d?( ({'|'.join(MONTHS)}))?( \d{{4}})?", plain) else ""


def _in_full(word: str) -> str:
    return next((name for name in (*MONTHS, *WEEKDAYS) if len(word) >= 3 and name.startswith(word)), word)


def _completed(first: str, last: str) -> list[str]:
    """Each end with the month and the year that only the other states."""
    one, other = (re.fullmatch(r"(\d\d?)(?: ([A-Z][a-z]+))?(?: (\d{4}))?", end) for end in (first, last))
    if not (one and other and (one[2] or other[2])):
        return [first, last]
    days = [(MONTHS.index((end[2] or one[2] or other[2]).lower()) + 1, int(end[1])) for end in (one, other)]
    crosses_new_year = days[1] < days[0]
    if crosses_new_year and days[0][0] == days[1][0] and not (one[3] and other[3]):
        return ["", ""]  # A slip, far more likely than a closure of nearly a year.
    years = [one[3] or (other[3] and int(other[3]) - crosses_new_year), other[3]]
    years[1] = years[1] or (one[3] and int(one[3]) + crosses_new_year)
    return [
        f"{day} {MONTHS[month - 1].title()} {year or ''}".strip()
        for (month, day), year in zip(days, years, strict=True)
    ]
