"""Change a place's usual week and its holidays, and tell what the bot would then say."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from threadline.engine.language.english.moments import WEEKDAYS
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.facts import fill
from threadline.knowledge.pack import BUILT_IN
from threadline.knowledge.packs.library.hours import telling
from threadline.knowledge.packs.library.hours.settings import WEEK_FACTS
from threadline.knowledge.places import pack_at
from threadline.training.editing import hours_calendar, hours_table, hours_typed
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import Answer, Content, digest, read
from threadline.training.editing.hours_plan import Holiday, Plan
from threadline.training.editing.typed import TypingError, line

MOST_HOLIDAYS, LONGEST_NAME = 200, 100
TIMES = re.compile(r"\d ?[ap]\.?m\b|\d:\d\d|\d ?(-|to) ?\d|\b(noon|midnight|closed on)\b", re.IGNORECASE)
HOLIDAY_GONE = "That date has been changed or removed since this page was opened, so nothing was changed."


def has_calendar(content: Content) -> bool:
    """Whether the bot works out its hours for any day. Otherwise it can only list them."""
    handled = any(answer.entry.handler == "hours" for answer in content.answers)
    return handled and BUILT_IN / "library" in content.pack.folders


def places(content: Content) -> dict[str, str]:
    """The name of each that can have hours of its own, the main one first."""
    return {MAIN_PLACE: content.pack.title} | {place: entry.name for place, entry in content.pack.places.items()}


def plan_of(content: Content, place: str = MAIN_PLACE) -> Plan:
    if place not in places(content):
        raise ConflictError("That place is no longer there.")
    return (hours_calendar if has_calendar(content) else hours_table).read_plan(content, place)


def week_version(plan: Plan) -> str:
    return digest(plan.week)


def now_at(content: Content, place: str, zone: str = "") -> datetime:
    """On the place's wall clock."""
    zone = zone or str(pack_at(content.pack, place).settings.get("time_zone", ""))
    return datetime.now(ZoneInfo(zone) if zone else UTC).replace(tzinfo=None)


def typed_week(typed: Sequence[str], all_days: bool = True) -> tuple[str, ...]:
    week = []
    for day, text in zip(WEEKDAYS, typed, strict=True):
        if all_days and not text.strip():
            raise TypingError(f"{day.title()} has no hours. Type them, or tick Closed.")
        try:
            week.append(hours_typed.times(text) if text.strip() else "")
        except TypingError as error:
            raise TypingError(f"{day.title()}: {error}") from None
    return tuple(week)


def typed_holiday(typed: Holiday) -> Holiday:
    name = line(typed.name, "The name")
    if not name or len(name) > LONGEST_NAME:
        raise TypingError("Give it a short name, such as “Christmas Day” or “staff training”. The bot says it.")
    if not typed.dates.strip():
        raise TypingError(f"Type its date. {hours_typed.DATE_FORMS}")
    if not typed.hours.strip():
        raise TypingError("Type the hours on these dates, or tick Closed.")
    days = typed_week(typed.days, all_days=False)
    return Holiday(name, hours_typed.dates(typed.dates), hours_typed.times(typed.hours), days)


def change_week(
    folder: Path, typed: Sequence[str], place: str = MAIN_PLACE, zone: str = "", version: str | None = None
) -> None:
    """`typed` are the hours from Monday. A calendar needs a time zone, unless the pack has one."""
    content = read(folder)
    plan, week = plan_of(content, place), typed_week(typed)
    if version not in (None, week_version(plan)):
        problem = "These hours have been changed since this page was opened, so nothing was saved."
        raise ConflictError(f"{problem} Save again to put yours in their place.")
    if has_calendar(content):
        hours_calendar.write_zone(content, hours_typed.zone(zone or str(content.pack.settings.get("time_zone", ""))))
    _write(content, place, replace(plan, week=week))


def set_holiday(folder: Path, holiday: Holiday, place: str = MAIN_PLACE, key: str = "") -> None:
    """Add it, or put it in the place of the one with this key."""
    content = read(folder)
    plan = plan_of(content, place)
    old = find_holiday(plan, key) if key else None
    if not is_ready(content, place):
        raise TypingError(f"Save the usual week of {places(content)[place]} first. Special dates are laid over it.")
    if len(plan.holidays) >= MOST_HOLIDAYS and not old:
        raise TypingError(f"There are {MOST_HOLIDAYS} special dates already. Remove some that are past.")
    if holiday not in plan.holidays:
        _write(content, place, plan.with_holiday(holiday, old, now_at(content, place).date()))


def remove_holiday(folder: Path, key: str, place: str = MAIN_PLACE) -> Holiday:
    content = read(folder)
    plan = plan_of(content, place)
    old = find_holiday(plan, key)
    _write(content, place, replace(plan, holidays=tuple(one for one in plan.holidays if one != old)))
    return old


def find_holiday(plan: Plan, key: str) -> Holiday:
    found = next((holiday for holiday in plan.holidays if holiday.key == key), None)
    if found is None:
        raise ConflictError(HOLIDAY_GONE)
    return found


def is_ready(content: Content, place: str) -> bool:
    """Whether it has a usual week to lay holidays over."""
    try:
        typed_week(plan_of(content, place).week)
    except TypingError:
        return False
    return not has_calendar(content) or "time_zone" in pack_at(content.pack, place).settings


def states_times(content: Content, answer: Answer) -> bool:
    """Whether it gives times or closures that do not follow the week and the special dates."""
    following = WEEK_FACTS if has_calendar(content) else [hours_table.FACT]
    others = content.filled | dict.fromkeys(following, "")
    return bool(TIMES.search(fill(answer.entry.text, others, answer.entry.details)))


def preview(content: Content, plan: Plan, now: datetime, holiday: Holiday | None = None) -> list[tuple[str, str]]:
    """Questions, each with the bot's words for these hours."""
    if not has_calendar(content):
        return [("When are you open?", f"{hours_table.OPENING}\n{hours_table.table(plan)}")]
    calendar = plan.calendar
    if holiday:
        days = holiday.upcoming(now.date())
        said = telling.during(calendar, holiday.special, now) or (days and telling.on_day(calendar, days[0], now))
        return [(f"Are you open during {holiday.name}?", said or "These dates are past, so the bot will not use them.")]
    monday = now.date() + timedelta(7 - now.weekday())
    return [
        ("Are you open now?", telling.at_present(calendar, now)),
        ("What are your hours next week?", telling.on_days(calendar, [monday + timedelta(i) for i in range(7)], now)),
    ]


def _write(content: Content, place: str, plan: Plan) -> None:
    (hours_calendar if has_calendar(content) else hours_table).write_plan(content, place, plan)
