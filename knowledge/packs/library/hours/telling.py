"""Say when the library is open."""

from datetime import date, datetime, time, timedelta
from itertools import groupby

from engine.language.english.moments import WEEKDAYS
from engine.language.english.words import in_words
from knowledge.packs.library.hours.calendar import Calendar, Special, Week
from knowledge.packs.library.hours.dates import say_date
from knowledge.packs.library.hours.times import say_time, say_times

LONG_STRETCH = timedelta(days=7)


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
    parts, usual = [], []
    for day in map(calendar.day, days):
        state = f"open {say_times(day.spans)}" if day.spans else "closed"
        parts.append(f"{state} on {say_date(day.date, now.date())}" + (f" ({day.special})" if day.special else ""))
        if day.special and (spans := calendar.week[day.date.weekday()]):
            usual.append(f"{say_times(spans)} on a {WEEKDAYS[day.date.weekday()].title()}")
    return f"The library is {in_words(parts)}." + (f" The usual hours are {in_words(usual)}." if usual else "")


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
            else f"on {in_words(names)}"
        )
        parts.append(f"open {say_times(spans)} {days}" if spans else f"closed {days}")
    return in_words(parts)


def _moment(moment: datetime, now: datetime) -> str:
    clock = say_time(moment.hour * 60 + moment.minute)
    day = (moment - timedelta(minutes=1)).date()  # Midnight ends the day before.
    return f"{clock} " + {0: "today", 1: "tomorrow"}.get((day - now.date()).days, f"on {say_date(day, now.date())}")
