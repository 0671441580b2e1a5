"""Agree a time for a technician: the day, and then the part of it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from engine.handlers import Call, Option
from engine.language.english.moments import find_date
from knowledge.packs.telecom.service.counter import Counter
from knowledge.packs.telecom.service.wording import appointment, day, hours, sentences
from knowledge.packs.telecom.systems.interface import RefusedError
from knowledge.packs.telecom.systems.records import Slot

DAYS_OFFERED = 6  # so that no weekday comes twice
PART = r"(?<!good )(?:morning|afternoon|evening)|\d\d?(?:[:.]\d\d)? ?[ap]m"
SOONEST = re.compile(r"\b(asap|as soon as|soonest|earliest|(first|next) (available|slot))\b", re.IGNORECASE)
# What is ruled out or past is not what is wanted: "from Monday to Friday", "can't do Monday, make it Friday".
BEFORE_THE_WISH = re.compile(r"^.*\b(?:to|for|make it|how about|what about)\b(?=.*\w)", re.IGNORECASE)
RULED_OUT = re.compile(
    r"\b(?:since|from|instead of|not|can'?t (?:do|make))( on| last| this)? \w+( morning| afternoon)?", re.I
)


def names_time(request: str, today: date) -> bool:
    return any(_wishes(request, today))


def pick_slot(counter: Counter, request: str, booked: Slot | None = None) -> Slot:
    """The day and the part of it come from a correction, from the request, or else by asking."""
    call, slots = counter.call, counter.system.slots(counter.customer)
    if not slots:
        raise RefusedError(
            sentences("No technician is free at the moment.", counter.fact("Please call {support_phone}."))
        )
    call.ignore_request()
    wished_day, wished_part = _wishes(request, call.today)
    if booked and wished_day in (None, booked.starts.date()):
        wished_day = booked.starts.date() if wished_part else None
    elif SOONEST.search(request):
        wished_day, wished_part = slots[0].starts.date(), wished_part or _part(slots[0])
    if wished_day == call.today and f"{wished_day:%A}".lower() in request.lower() and "today" not in request.lower():
        wished_day += timedelta(weeks=1)
    part = call.find("part", str, pattern=PART) or wished_part
    chosen = _day(call, slots, call.find("date", date) or wished_day, booked)
    return _time(call, [slot for slot in slots if slot.starts.date() == chosen], part)


def _wishes(request: str, today: date) -> tuple[date | None, str | None]:
    wanted = RULED_OUT.sub("", request)
    for text in (BEFORE_THE_WISH.sub("", wanted), wanted):
        found, part = find_date(text, today), re.search(PART, text, re.IGNORECASE)
        if found or part:
            return date.fromisoformat(found[0]) if found else None, part[0] if part else None
    return None, None


def _day(call: Call, slots: Sequence[Slot], wished: date | None, booked: Slot | None) -> date:
    days = list(dict.fromkeys(slot.starts.date() for slot in slots))
    if wished and wished in days:
        return wished
    if wished:
        call.say(f"No technician is free on {day(wished)}. I can book up to {day(days[-1])}.")
    question = f"Your visit is on {appointment(booked)}. Which day is better?" if booked else "Which day suits you?"
    options = [Option(free.isoformat(), day(free)) for free in days[:DAYS_OFFERED]]
    return date.fromisoformat(call.choose("day", question, options).id)


def _time(call: Call, slots: Sequence[Slot], wished: str | None) -> Slot:
    part = wished and ("Morning" if wished.lower().endswith(("morning", "am")) else "Afternoon")
    fitting = [slot for slot in slots if part in (None, _part(slot))] or slots
    if part and _part(fitting[0]) != part:
        call.say(f"The {part.lower()} is taken.")
    if len(fitting) == 1:
        return fitting[0]
    options = {f"{slot.starts:%H:%M}": slot for slot in fitting}
    listed = [Option(name, f"{_part(slot)}, {hours(slot)}") for name, slot in options.items()]
    return options[call.choose("time", f"What time on {day(slots[0].starts)}?", listed).id]


def _part(slot: Slot) -> str:
    return "Morning" if slot.starts.hour < 12 else "Afternoon"
