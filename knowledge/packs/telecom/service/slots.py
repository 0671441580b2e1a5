"""Agree a time for a technician: the day, and then the part of it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from threadline import Call, Option, english
from threadline.knowledge.packs.telecom.service.counter import Counter
from threadline.knowledge.packs.telecom.service.wording import appointment, day, hours, sentences
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Slot

EVENING = "Evening"
FIRST_HOUR, LAST_HOUR = 7, 6  # in the morning, and in the afternoon
DAYS_OFFERED = 6  # so that no weekday comes twice
PART = r"(?<!good )(?:morning|afternoon|evening)|noon|\d\d?(?:[:.]\d\d)? ?[ap]m|(?<=at )\d\d?(?::\d\d)?"
SOONEST = re.compile(r"\b(asap|as soon as|soonest|earliest|(first|next) (available|slot))\b", re.IGNORECASE)
# What stands or is past is not what is wanted: "my Monday visit to Friday", "down since Monday".
BEFORE_THE_WISH = re.compile(r"^.*\b(?:to|for|make it|how about|what about)\b(?=.*\w)", re.IGNORECASE)
PAST = re.compile(r"\b(?:since|from)( last| this)? \w+( morning| afternoon)?", re.IGNORECASE)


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
    allowed = _not_ruled_out(call, slots) or slots
    if (
        wished_day
        and any(_is_on(slot, wished_day) for slot in slots)
        and not any(_is_on(s, wished_day) for s in allowed)
    ):
        wished_day = None
    if wished_part and not any(_part(slot) == _part_named(wished_part) for slot in allowed):
        wished_part = None if _part_named(wished_part) != EVENING else wished_part
    named_day, part = call.find("date", date), call.find("part", str, pattern=PART) or wished_part
    chosen = _day(call, slots if named_day else allowed, named_day or wished_day, booked)
    that_day = [slot for slot in slots if _is_on(slot, chosen)]
    if not part:  # Where the morning is ruled out, the afternoon is meant.
        that_day = [slot for slot in that_day if slot in allowed] or that_day
    return _time(call, that_day, part, that_day[0] not in allowed)


def _is_on(slot: Slot, when: date) -> bool:
    return slot.starts.date() == when


def _not_ruled_out(call: Call, slots: Sequence[Slot]) -> Sequence[Slot]:
    """By a clause that names its day, its part of the day, or both."""
    for clause in filter(str.strip, call.ruled_out.split(";")):
        days = english.dates_in(clause, call.today)
        parts = [_part_named(part) for part in re.findall(PART, clause, re.IGNORECASE)]
        if days or parts:
            slots = [s for s in slots if (days and s.starts.date() not in days) or (parts and _part(s) not in parts)]
    return slots


def _wishes(request: str, today: date) -> tuple[date | None, str | None]:
    wanted = PAST.sub("", request)
    for text in (BEFORE_THE_WISH.sub("", wanted), wanted):
        found, part = english.find_date(text, today), re.search(PART, text, re.IGNORECASE)
        if found or part:
            return found, part[0] if part else None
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


def _time(call: Call, slots: Sequence[Slot], wished: str | None, unwelcome: bool) -> Slot:
    part = wished and _part_named(wished)
    fitting = [slot for slot in slots if part in (None, _part(slot))] or slots
    if part and _part(fitting[0]) != part:
        lack = "is not a time for visits" if part == EVENING else "is taken"
        call.say(f"The {part.lower()} of {day(slots[0].starts)} {lack}. You can also name another day.")
    elif len(fitting) == 1 and (part or not unwelcome):
        return fitting[0]
    options = {f"{slot.starts:%H:%M}": slot for slot in fitting}
    listed = [Option(name, f"{_part(slot)}, {hours(slot)}") for name, slot in options.items()]
    return options[call.choose("time", f"What time on {day(slots[0].starts)}?", listed).id]


def _part_named(words: str) -> str:
    """With no "am", three o'clock is in the afternoon."""
    said = words.lower()
    if not said[0].isdigit():
        return "Afternoon" if said == "noon" else said.title()
    hour = int(re.split(r"\D", said)[0])
    if said.endswith("am") or (not said.endswith("pm") and FIRST_HOUR <= hour < 12):
        return "Morning"
    return EVENING if hour % 12 >= LAST_HOUR else "Afternoon"


def _part(slot: Slot) -> str:
    return "Morning" if slot.starts.hour < 12 else "Afternoon"
