"""Say when the library is open."""

from datetime import date, datetime, time, timedelta
from itertools import groupby

from threadline import english
from threadline.knowledge.packs.library.hours.calendar import HORIZON_DAYS, Calendar, Day, Special, Week
from threadline.knowledge.packs.library.hours.dates import say_date
from threadline.knowledge.packs.library.hours.names import WEEKDAYS
from threadline.knowledge.packs.library.hours.times import say_time, say_times

WEEK_DAYS = 7
LONG_STRETCH = timedelta(days=WEEK_DAYS)


def at_present(calendar: Calendar, now: datetime) -> str:
    opening = calendar.next_opening(now)
    if opening and opening[0] <= now:
        until = "round the clock" if opening[1] - now > LONG_STRETCH else f"until {_moment(opening[1], now)}"
        return f"The library is open now, {until}."
    today = calendar.day(now.date())
    reason = f" for {today.special}" if today.special and not today.spans else ""
    return f"The library is closed now{reason}." + (f" It next opens at {_moment(opening[0], now)}." if opening else "")


def on_day(calendar: Calendar, when: date, now: datetime) -> str:
    day, today = calendar.day(when), now.date()
    named = {0: "Today, {},", 1: "Tomorrow, {},"}.get((when - today).days, "On {}").format(say_date(when, today))
    verb = "was" if when < today else "is"
    if day.spans:
        hours = f"{named} the library {verb} open {say_times(day.spans)}" + (
            f" ({day.special})." if day.special else "."
        )
        opening = calendar.next_opening(now)
        return (
            f"{hours} {at_present(calendar, now)}" if when == today and not (opening and opening[0] <= now) else hours
        )
    sentences = [f"{named} the library {verb} closed" + (f" for {day.special}." if day.special else ".")]
    if opening := calendar.next_opening(max(now, datetime.combine(when, time(23, 59)))):
        sentences.append(f"It next opens at {_moment(opening[0], now)}.")
    if usual := calendar.week[when.weekday()]:
        sentences.append(f"The usual hours on a {WEEKDAYS[when.weekday()].title()} are {say_times(usual)}.")
    return " ".join(sentences)


def on_days(calendar: Calendar, days: list[date], now: datetime) -> str:
    """A weekend or a week day by day. Of a longer time, only what differs from the usual."""
    if len(days) > WEEK_DAYS:
        usual = f"The library is usually {week(calendar.week)}."
        return " ".join(filter(None, (changes(calendar, days, now), usual)))
    told = f"The library is {english.in_words([_run(run, now.date()) for run in _runs(calendar, days)])}."
    if not any(calendar.day(day).spans for day in days):
        told += _next_opening(calendar, days[-1], now)
    changed = [day for day in days if calendar.day(day).special and calendar.week[day.weekday()]]
    usual_hours = [
        f"{say_times(calendar.week[day.weekday()])} on a {WEEKDAYS[day.weekday()].title()}" for day in changed
    ]
    return f"{told} The usual hours are {english.in_words(usual_hours)}." if 0 < len(changed) <= 2 else told


def changes(calendar: Calendar, days: list[date], now: datetime) -> str | None:
    """Those of the days on which the library does not keep its usual hours."""
    changed = [day for day in days if calendar.day(day).spans != calendar.week[day.weekday()]]
    if not changed:
        return None
    reopens = "" if calendar.day(changed[-1]).spans else _next_opening(calendar, changed[-1], now)
    return f"The library is {english.in_words([_run(run, now.date()) for run in _runs(calendar, changed)])}.{reopens}"


def changes_ahead(calendar: Calendar, now: datetime) -> str | None:
    """Closures in the coming week, each to its end, and a season's hours."""
    today = calendar.day(now.date())
    season = next((own for own in calendar.specials if own.name == today.special and any(own.week)), None)
    if season:
        return during(calendar, season, now)
    days = [now.date() + timedelta(offset) for offset in range(WEEK_DAYS)]
    while len(days) < HORIZON_DAYS and _is_closure(calendar.day(days[-1])):
        days.append(days[-1] + timedelta(1))
    return changes(calendar, [day for day in days if day in days[:WEEK_DAYS] or not calendar.day(day).spans], now)


def closed_on(calendar: Calendar, days: list[date], now: datetime) -> str | None:
    """Where it is closed on all the days, as it usually is."""
    return None if any(calendar.day(day).spans for day in days) else on_days(calendar, days, now)


def reopening(calendar: Calendar, after: datetime, now: datetime) -> str | None:
    opening = calendar.next_opening(after)
    return f"After that the library next opens at {_moment(opening[0], now)}." if opening else None


def during(calendar: Calendar, special: Special, now: datetime) -> str | None:
    days = special.dates.upcoming(now.date())
    if days is None:
        return None
    if days[0] == days[1]:
        return on_day(calendar, days[0], now)
    first, last = (say_date(day, now.date()) for day in days)
    return f"From {first} to {last} ({special.name}) the library is {week(special.week)}."


def week(hours: Week) -> str:
    """Such as "open 9 am to 5 pm Monday to Friday and closed Saturday and Sunday"."""
    parts = []
    for spans, run in groupby(zip(hours, WEEKDAYS, strict=True), lambda pair: pair[0]):
        names = [name.title() for _, name in run]
        days = (
            "every day"
            if len(names) == 7
            else f"{names[0]} to {names[-1]}"
            if len(names) > 2
            else f"on {english.in_words(names)}"
        )
        parts.append(f"open {say_times(spans)} {days}" if spans else f"closed {days}")
    return english.in_words(parts)


def _is_closure(day: Day) -> bool:
    return bool(day.special) and not day.spans


def _runs(calendar: Calendar, days: list[date]) -> list[list[Day]]:
    """Three or more days in a row with the same hours, and each other day by itself."""
    runs: list[list[Day]] = []
    for day in map(calendar.day, days):
        if runs and runs[-1][-1].spans == day.spans and (day.date - runs[-1][-1].date).days == 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    return [part for run in runs for part in ([run] if len(run) > 2 else [[day] for day in run])]


def _run(run: list[Day], today: date) -> str:
    state = f"open {say_times(run[0].spans)}" if run[0].spans else "closed"
    dates = [say_date(day.date, today) for day in run]
    when = f"on {dates[0]}" if len(run) == 1 else f"from {dates[0]} to {dates[-1]}"
    reasons = english.in_words(list(dict.fromkeys(day.special for day in run if day.special)))
    return f"{state} {when} ({reasons})" if reasons else f"{state} {when}"


def _next_opening(calendar: Calendar, after: date, now: datetime) -> str:
    opening = calendar.next_opening(max(now, datetime.combine(after, time(23, 59))))
    return f" It next opens at {_moment(opening[0], now)}." if opening else ""


def _moment(moment: datetime, now: datetime) -> str:
    clock = say_time(moment.hour * 60 + moment.minute)
    day = (moment - timedelta(minutes=1)).date()  # Midnight ends the day before.
    return f"{clock} " + {0: "today", 1: "tomorrow"}.get((day - now.date()).days, f"on {say_date(day, now.date())}")
