"""The grammar of dates. A date that names no year or week is the next such one."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta, weekday

from threadline.engine.language.english.numbers import GRAMMAR

# The standard library's names follow the machine's locale.
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
MONTH_NAMES = {name[:size]: n for n, name in enumerate(MONTHS, 1) for size in (3, None)} | {"sept": 9, "febuary": 2}
WEEKDAY_NAMES = {name[:size]: n for n, name in enumerate(WEEKDAYS) for size in (3, None)}
WEEKDAY_NAMES |= {"tues": 1, "weds": 2, "wensday": 2, "thur": 3, "thurs": 3}
TOMORROW = ("tomorrow", "tomorow", "tommorow", "tommorrow", "tmrw", "tmr", "tomoz")
NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0} | dict.fromkeys(TOMORROW, 1)
UNITS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "wk": relativedelta(weeks=1),
    "fortnight": relativedelta(weeks=2),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
UNITS |= {name + ending: unit for name, unit in UNITS.items() for ending in ("s", "'s")}
YEARS_TRIED = 9  # enough to reach a 29 February
LAST = -1

Month = tuple[int | None, int]  # its year, where that was said, and its number

GRAMMAR.words("MONTH_NAME", MONTH_NAMES)
GRAMMAR.words("WEEKDAY", WEEKDAY_NAMES)
GRAMMAR.words("NEAR", NEAR_DAYS | {f"{name}'s": days for name, days in NEAR_DAYS.items()})
GRAMMAR.words("UNIT", UNITS)
GRAMMAR.words("WHICH", {"this": 0, "next": 1, "last": LAST})
GRAMMAR.words("WAY", {"after": 1, "from": 1, "following": 1, "before": -1})
GRAMMAR.words("LAST", {"last": LAST, "final": LAST})
GRAMMAR.words("FEAST", {"christmas": (12, 25), "xmas": (12, 25), "boxing": (12, 26), "valentine's": (2, 14)})
GRAMMAR.words("EVE", {"eve": -1, "day": 0})

GRAMMAR.same("DAY", "ORDINAL", "WHOLE")
GRAMMAR.same("POSITION", "ORDINAL", "LAST")
GRAMMAR.same("DATE", "CALENDAR", "DAY_OF_MONTH")
GRAMMAR.same("ANCHOR", "DATE", "TODAY now")


@GRAMMAR.token("YEAR")
def _year(token: str) -> int | None:
    return int(token) if len(token) == 4 and token.isdecimal() and token.startswith(("19", "20")) else None


@GRAMMAR.rule("YEAR", "of? WHICH year TODAY")
def _near_year(ahead: int, today: date) -> int:
    return today.year + ahead


@GRAMMAR.token("FIGURES")
def _figures(token: str) -> tuple[str, ...] | None:
    """The two or three numbers of 25/12 or 2030-12-25."""
    for mark in "/-.":
        parts = token.split(mark)
        sizes = [len(part) for part in parts]
        if all(map(str.isdecimal, parts)) and (len(parts) == 3 or (len(parts) == 2 and mark == "/")):
            year_first = sizes[0] == 4 and len(parts) == 3 and max(sizes[1:]) <= 2
            return tuple(parts) if year_first or (max(sizes[:2]) <= 2 and sizes[2:] in ([], [2], [4])) else None
    return None


@GRAMMAR.rule("DATE", "WEEKDAY? ,|the? FIGURES TODAY")
def _in_figures(named: int | None, parts: tuple[str, ...], today: date) -> date:
    """4/7 is April in one country and July in another, so it is read only where one reading is possible."""
    first, second, *rest = map(int, parts)
    readings: list[tuple[int | None, int, int]] = [(first, second, *rest[:1])]  # type: ignore[list-item]
    if len(parts[0]) < 4:
        year = rest[0] + 2000 * (rest[0] < 100) if rest else None
        readings = [(year, first, second), (year, second, first)]
    days = set()
    for year, month, day in readings:
        with suppress(ValueError):
            days.add(_agreeing(named, _on_calendar(day, (year, month), today)))
    (only,) = days
    return only


@GRAMMAR.rule("MONTH", "MONTH_NAME", "MONTH_NAME ,|-|/? YEAR")
def _month(number: int, year: int | None = None) -> Month:
    return year, number


@GRAMMAR.rule("MONTH", "WHICH month TODAY")
def _near_month(ahead: int, today: date) -> Month:
    day = today + relativedelta(months=ahead)
    return day.year, day.month


@GRAMMAR.rule("CALENDAR", "the? LAST day of the month TODAY END")
def _end_of_month(_: int, today: date, __: bool) -> date:
    return today + relativedelta(day=31)


@GRAMMAR.rule("CALENDAR", "the? DAY of|-|/|.? MONTH TODAY", "the? POSITION day of|in MONTH TODAY")
def _on_calendar(day: int, month: Month, today: date) -> date:
    years, number = _years(month, today), month[1]
    if day == LAST:
        return _first_due([date(year, number, 1) + relativedelta(day=31) for year in years], month, today)
    return _first_due(_existing((year, number, day) for year in years), month, today)


@GRAMMAR.rule("CALENDAR", "MONTH_NAME .|-|the? DAY TODAY", "MONTH_NAME .|-|the? DAY TODAY ,? YEAR")
def _month_first(number: int, day: int, today: date, year: int | None = None) -> date | None:
    return _on_calendar(day, (year, number), today) if day <= 31 else None


@GRAMMAR.rule("CALENDAR", "FEAST EVE TODAY")
def _feast(feast: tuple[int, int], shift: int, today: date) -> date:
    return _on_calendar(feast[1] + shift, (None, feast[0]), today)


@GRAMMAR.rule("CALENDAR", "new year's|years EVE TODAY")
def _new_year(shift: int, today: date) -> date:
    return _feast((12, 32) if shift else (1, 1), shift, today)


@GRAMMAR.rule("DAY_OF_MONTH", "the? NTH TODAY END")
@GRAMMAR.rule("LOOSE_DATE", "the? ORDINAL_WORD TODAY END")
@GRAMMAR.rule("DATE", "on the ORDINAL_WORD TODAY END")
def _of_month(day: int, today: date, _: bool = True) -> date:
    months = (today + relativedelta(months=ahead) for ahead in range(3))
    return min(found for found in _existing((m.year, m.month, day) for m in months) if found >= today)


@GRAMMAR.rule("DATE", "this|next? WEEKDAY ,|.? CALENDAR", "this|next? WEEKDAY ,|.? DAY_OF_MONTH")
def _agreeing(named: int | None, day: date) -> date:
    if named not in (None, day.weekday()):
        raise ValueError
    return day


@GRAMMAR.rule("DATE", "the? POSITION WEEKDAY of|in MONTH TODAY")
def _weekday_of_month(position: int, named: int, month: Month, today: date) -> date:
    step = relativedelta(day=31 if position == LAST else 1, weekday=weekday(named, position))
    day = _first_due([date(year, month[1], 1) + step for year in _years(month, today)], month, today)
    if day.month != month[1]:
        raise ValueError  # It has no fifth Monday.
    return day


@GRAMMAR.rule("DATE", "NEAR TODAY")
def _near(days: int, today: date) -> date:
    return today + timedelta(days)


GRAMMAR.same("DATE", "this TODAY morning|afternoon|evening", "later TODAY today")


@GRAMMAR.rule("DATE", "WHICH? coming? WEEKDAY TODAY")
def _of_week(which: int | None, named: int, today: date) -> date:
    ahead = (named - today.weekday()) % 7
    if which == LAST:
        return today + timedelta(ahead - 7)
    return today + timedelta(ahead or 7 * bool(which))


@GRAMMAR.rule("DATE", "WHICH week ,|on? WEEKDAY TODAY")
def _in_week(which: int, named: int, today: date) -> date:
    day = today + timedelta(named - today.weekday() + 7 * which)
    if day < today and not which:
        raise ValueError  # Said on a Saturday, "Monday this week" may be either Monday.
    return day


@GRAMMAR.rule("DATE", "WEEKDAY ,|of? WHICH week TODAY")
def _weekday_first(named: int, which: int, today: date) -> date:
    return _in_week(which, named, today)


@GRAMMAR.rule("DATE", "the? WEEKDAY after next TODAY END")
def _after_next(named: int, today: date, _: bool) -> date:
    return _of_week(1, named, today) + timedelta(7)


@GRAMMAR.rule("DATE", "the? WEEKDAY WAY DATE")
def _weekday_beside(named: int, way: int, day: date) -> date:
    return day + relativedelta(days=way, weekday=weekday(named, way))


@GRAMMAR.rule("SPAN", "WHOLE UNIT '? MORE?", "ONE UNIT MORE?")
def _span(count: int, unit: relativedelta, more: relativedelta | None) -> relativedelta:
    return unit * count + (more or relativedelta())


GRAMMAR.same("MORE", "and SPAN")


@GRAMMAR.rule("DATE", "in? SPAN WAY ANCHOR")
def _offset(span: relativedelta, way: int, day: date) -> date:
    return day + span * way


@GRAMMAR.rule("DATE", "the? day WAY DATE")
def _day_beside(way: int, day: date) -> date:
    return day + timedelta(way)


@GRAMMAR.rule("DATE", "in SPAN time? TODAY", "SPAN time TODAY")
def _ahead(span: relativedelta, day: date) -> date:
    return day + span


@GRAMMAR.rule("DATE", "SPAN ago TODAY")
def _ago(span: relativedelta, today: date) -> date:
    return today - span


@GRAMMAR.rule("DATE", "ONE week on? DATE", "ONE? week from DATE", "SPELLED weeks on? DATE", "INTEGER weeks on DATE")
def _weeks_on(weeks: int | None, day: date) -> date:
    return day + timedelta(weeks=weeks or 1)


def _years(month: Month, today: date) -> range:
    return range(month[0], month[0] + 1) if month[0] else range(today.year, today.year + YEARS_TRIED)


def _existing(days: Iterable[tuple[int, int, int]]) -> list[date]:
    existing = []
    for day in days:
        with suppress(ValueError):
            existing.append(date(*day))
    return existing


def _first_due(days: list[date], month: Month, today: date) -> date:
    """Raises ValueError where there is none, so that 31 June is not read as some other 31st."""
    return min(day for day in days if month[0] or day >= today)
