"""Opening hours for now, a day, a week, a holiday or a season. No written answer is left to contradict the calendar."""

import re
from datetime import date, datetime, time

from threadline import Call, claim, english, handler
from threadline.knowledge.packs.library.catalogue.terms import fold
from threadline.knowledge.packs.library.handlers.systems import calendar
from threadline.knowledge.packs.library.hours import asked, telling
from threadline.knowledge.packs.library.hours.calendar import Calendar

PRESENT = re.compile(r"\b(now|rn|currently|still|yet|moment|present)\b|^(is|are|r) .*\b(open|closed)$")
TODAY = re.compile(
    r"\b(tonight|this (morning|afternoon|evening))\b|\b(when|time|late)\b.*\b(open|close|shut)s?( until)?$"
)
AGAIN = re.compile(r"\b(re ?open\w*|open\w* (again|back)|back open|next open\w*|open next$|closed (until|till)$)")
USUAL = re.compile(rf"\b(({asked.WEEKDAY})s|usual(ly)?|normal(ly)?|regular|every)\b")
COMING = re.compile(r"\b(come|coming|visit|visiting|(drop|stop|pop|swing|walk) (in|by|round|over)|be there)\b")
IN_PERSON = re.compile(
    rf"{COMING.pattern}|\b(open|pick ?up|pick \w+ up|collect|return|bring|print|scan|study|use|borrow|desk|room)\b"
)


@handler
def hours(call: Call) -> str | None:
    """On the usual week it gives the written answer, with any closure or change of the coming days."""
    words, now = " ".join(fold(call.text)), call.now.replace(tzinfo=None)
    if branch := _other_branch(call):
        listed = f" The others are at {call.pack.facts['hours_url']}." if "hours_url" in call.pack.facts else ""
        return f"I only have the hours of {call.pack.facts['library_name']}, not of the {branch}.{listed}"
    opening = calendar(call)
    if opening is None:
        return None
    return _from_calendar(call, opening, words, now) or _as_written(call, opening, now)


@handler
def after_answer(call: Call) -> str | None:
    """What the calendar adds to any other answer, where the patron means to come in or is told of opening times."""
    opening, words, now = calendar(call), " ".join(fold(call.text)), call.now.replace(tzinfo=None)
    times = (value for name, value in call.pack.facts.items() if "hours" in name.split("_") and "_url" not in name)
    tells_times = call.destination.endswith("/hours") or any(value in call.written for value in times)
    if opening is None or not (tells_times or IN_PERSON.search(words)):
        return None
    days = _days(call, opening, words, now.date())
    if days:
        return telling.changes(opening, days, now) or telling.closed_on(opening, days, now)
    return telling.changes_ahead(opening, now) if tells_times or COMING.search(words) else None


def _may_be_for_the_calendar(call: Call) -> bool:
    if call.confidence:
        return call.destination.endswith("/hours")
    words = " ".join(fold(call.text))
    if AGAIN.search(words):
        return bool(re.search(r"\b(you|u|library)\b", words))
    return bool(re.match(r"(can|could|may) (i|we) ", words) and COMING.search(words)) and len(words.split()) <= 8


@claim(when=_may_be_for_the_calendar)
def particular_days(call: Call) -> str | None:
    """No written answer knows the hours on a day, or whether one can come in then. The calendar does."""
    opening, words = calendar(call), " ".join(fold(call.text))
    return "hours" if opening and (AGAIN.search(words) or _days(call, opening, words, call.today)) else None


def _from_calendar(call: Call, opening: Calendar, words: str, now: datetime) -> str | None:
    today = now.date()
    named, special = asked.named_day(words, today), asked.special_named(opening, words, today)
    dates = (named, named) if named else special.dates.upcoming(today) if special else None
    if dates and (beside := asked.day_beside(words, *dates)):
        return telling.on_day(opening, beside, now)
    if dates and (AGAIN.search(words) or " after " in words):
        return telling.reopening(opening, max(now, datetime.combine(dates[1], time(23, 59))), now)
    if named:
        return telling.on_day(opening, named, now)
    if special and not re.search(rf"\b(before|{asked.WEEKDAY})\b", words):
        return telling.during(opening, special, now)
    if special or USUAL.search(words):
        return None
    if days := asked.stretch(words, today):
        dated = re.search(r"\b(this|next|coming|following)\b", words) or telling.changes(opening, days, now)
        return telling.on_days(opening, days, now) if dated else None
    if day := call.find("day", date):
        return telling.on_day(opening, day, now)
    if AGAIN.search(words):
        return telling.at_present(opening, now)
    if TODAY.search(words):
        return telling.on_day(opening, today, now)
    return telling.at_present(opening, now) if PRESENT.search(words) else None


def _as_written(call: Call, opening: Calendar, now: datetime) -> str | None:
    """The calendar's own week stands in for written hours that it overrides."""
    week = [call.pack.facts.get(f"hours_{part}") for part in ("weekdays", "saturday", "sunday")]
    gives_week = not all(week) or any(text and text in call.written for text in week)
    outdated = opening.overrides_facts and gives_week
    usual = f"The library is usually {telling.week(opening.week)}." if outdated else call.written
    ahead = telling.changes_ahead(opening, now)
    if not ahead:
        return usual if outdated else None
    return f"{ahead} At other times:\n{usual}" if gives_week and not outdated else f"{ahead}\n{usual}"


def _days(call: Call, opening: Calendar, words: str, today: date) -> list[date]:
    """Those that the message names."""
    special = asked.special_named(opening, words, today)
    dates = special.dates.upcoming(today) if special else None
    day = asked.named_day(words, today) or (max(dates[0], today) if dates else None)
    if not day and (days := asked.stretch(words, today)):
        return days
    day = day or call.find("day", date)
    return [day] if day else [today] if re.search(r"\b(now|tonight|this (morning|afternoon|evening))\b", words) else []


def _other_branch(call: Call) -> str | None:
    """A branch that the pack knows nothing of. Where it lists its places, they are told apart before this."""
    name = call.pack.facts.get("library_name")
    branch = english.other_place(call.text, [name]) if name and not call.pack.place else None
    return branch if branch and branch not in " ".join(fold(call.written)) else None
