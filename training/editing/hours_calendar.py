"""Opening hours in a pack that extends the library pack: three facts for the usual week, and a calendar over them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any

from threadline.engine.language.english.moments import WEEKDAYS
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.packs.library.hours.settings import WEEK_FACTS
from threadline.knowledge.packs.library.hours.times import read_times, say_times
from threadline.knowledge.places import pack_at
from threadline.training.editing import facts
from threadline.training.editing.content import Content
from threadline.training.editing.hours_plan import Holiday, Plan
from threadline.training.editing.hours_typed import CLOSED
from threadline.training.editing.yaml_editing import Values, editing, listed, part, put, spelt


def read_plan(content: Content, place: str) -> Plan:
    settings, filled = pack_at(content.pack, place).settings.get("hours") or {}, content.filled_at(place)
    week = (_text(settings, day) or filled.get(fact, "") for day, fact in zip(WEEKDAYS, WEEK_FACTS, strict=True))
    return Plan(tuple(map(_said, week)), tuple(map(_holiday, listed(settings, "special"))))


def write_plan(content: Content, place: str, plan: Plan) -> None:
    """Whatever already means the same stays as it is written."""
    filled = content.filled_at(place)
    weekdays = Counter(plan.week[:5])
    usual = max(
        weekdays, key=lambda hours: (hours != CLOSED, weekdays[hours], hours == _said(filled.get(WEEK_FACTS[0], "")))
    )
    stated = dict(zip(WEEK_FACTS, [usual] * 5 + list(plan.week[5:]), strict=True))
    with _calendar(content, place) as calendar:
        for day, fact, hours in zip(WEEKDAYS, WEEK_FACTS, plan.week, strict=True):
            _put_times(calendar, day, hours if hours != stated[fact] else "")
        written = listed(calendar, "special")
        known = {_holiday(entry): entry for entry in written}
        changed = [entry for holiday, entry in known.items() if holiday not in plan.holidays]
        entries = [
            known.get(holiday) or _entry(holiday, changed.pop(0) if changed else {}) for holiday in plan.holidays
        ]
        if entries != written:
            put(calendar, "special", entries)
    for fact, hours in stated.items():
        if _said(filled.get(fact, "")) != hours:
            facts.write(content, {fact: hours}, facts.holder(content, fact, place))


def write_zone(content: Content, zone: str) -> None:
    if content.pack.settings.get("time_zone") != zone:
        with editing(content.folder / "pack.yaml") as values:
            part(values, "settings")["time_zone"] = zone


@contextmanager
def _calendar(content: Content, place: str) -> Iterator[Values]:
    """An inherited one is replaced whole, so it starts as a copy."""
    entry = content.pack.places.get(place)
    at_place = entry is not None and (place != MAIN_PLACE or "hours" in entry.settings)
    with facts.editing_place(content, place) if at_place else editing(content.folder / "pack.yaml") as values:
        settings = part(values, "settings")
        settings.setdefault("hours", deepcopy(pack_at(content.pack, place).settings.get("hours")) or {})
        yield part(settings, "hours")


def _holiday(entry: Values) -> Holiday:
    days = tuple(_said(_text(entry, day)) for day in WEEKDAYS)
    return Holiday(_text(entry, "name"), _text(entry, "dates"), _said(_text(entry, "hours")) or CLOSED, days)


def _entry(holiday: Holiday, old: Values) -> Values:
    entry = dict(old)
    put(entry, "name", holiday.name)
    put(entry, "dates", holiday.dates)
    _put_times(entry, "hours", holiday.hours if holiday.hours != CLOSED else "")
    for day, hours in zip(WEEKDAYS, holiday.days, strict=True):
        _put_times(entry, day, hours)
    return entry


def _put_times(values: Values, key: str, hours: str) -> None:
    if _said(_text(values, key)) != hours:
        put(values, key, hours)


def _text(values: dict[str, Any], key: str) -> str:
    return " ".join(str(values.get(spelt(values, key), "")).split())


def _said(written: str) -> str:
    """As the bot says it. A fact may be in words that only people can read, while there is no calendar."""
    with suppress(ValueError):
        return say_times(read_times(written)) or CLOSED
    return written
