"""The usual week and the special dates of each place."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.moments import WEEKDAYS
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.packs.library.hours.dates import say_date
from threadline.training.console.content import standing
from threadline.training.console.content.shared import (
    apply,
    drafted,
    preview,
    saved,
    section,
    show,
    with_content,
)
from threadline.training.editing import answers, hours, hours_table, hours_typed
from threadline.training.editing.content import Content, read
from threadline.training.editing.hours_plan import Holiday
from threadline.training.editing.hours_typed import CLOSED
from threadline.training.editing.typed import TypingError, quoted

MOST_LISTED = 12  # of the answers on hours
NEW_ANSWER = "new"


@section.get("hours", "editor", menu="Hours")
@with_content
def week(visit: Visit, content: Content) -> Response:
    return _week_page(visit, content)


@section.post("hours", "editor")
@with_content
def change_week(visit: Visit, content: Content) -> Response:
    place = _place(visit)

    def edit(folder: Path) -> None:
        hours.change_week(folder, _typed_days(visit), place, visit.text("zone"), visit.text("version"))
        now = read(folder)
        if not hours.has_calendar(now) and not hours_table.is_said(now):
            key, _, subject = (visit.text("said_by") or NEW_ANSWER).partition(" ")
            hours_table.say_in(now, None if key == NEW_ANSWER else answers.current(now, subject, key))

    try:
        apply(visit, f"Changed the opening hours{_of(content, place)}", edit)
    except ThreadlineError as error:
        return _week_page(visit, content, error)
    return saved(visit, "hours", place=visit.text("place"))


@section.get("hours/special", "editor")
@with_content
def holiday(visit: Visit, content: Content) -> Response:
    key = visit.text("key")
    old = hours.find_holiday(hours.plan_of(content, _place(visit)), key) if key else None
    return _holiday_page(visit, content, old or Holiday("", ""), key)


@section.post("hours/special", "editor")
@with_content
def set_holiday(visit: Visit, content: Content) -> Response:
    place, key, typed = _place(visit), visit.text("key"), _typed_holiday(visit)
    others = [one for one in hours.places(content) if one != place and visit.text("everywhere")]

    def edit(folder: Path) -> None:
        new = hours.typed_holiday(typed)
        hours.set_holiday(folder, new, place, key)
        for other in others:
            if hours.is_ready(content, other):
                hours.set_holiday(folder, new, other)

    try:
        where = " for every place" if others else _of(content, place)
        apply(visit, f"{'Changed' if key else 'Added'} the special date {quoted(typed.name)}{where}", edit)
    except ThreadlineError as error:
        still_there = any(one.key == key for one in hours.plan_of(content, place).holidays)
        return _holiday_page(visit, content, typed, key if still_there else "", error)
    return saved(visit, "hours", place=visit.text("place"))


@section.post("hours/special/remove", "editor")
@with_content
def remove_holiday(visit: Visit, content: Content) -> Response:
    place = _place(visit)
    old = hours.find_holiday(hours.plan_of(content, place), visit.text("key"))
    summary = f"Removed the special date {quoted(old.name)}{_of(content, place)}"
    apply(visit, summary, lambda folder: hours.remove_holiday(folder, old.key, place))
    return saved(visit, "hours", "Removed", place=visit.text("place"))


@section.post("hours/preview", "editor")
def as_said(visit: Visit) -> Response:
    content = drafted(visit)
    if "dates" in visit.form:
        return JSONResponse(_holiday_preview(visit, content, _typed_holiday(visit)))
    return JSONResponse(_week_preview(visit, content, _typed_days(visit)))


def _place(visit: Visit) -> str:
    return visit.text("place") or MAIN_PLACE


def _of(content: Content, place: str) -> str:
    return f" of {hours.places(content).get(place, place)}" if content.pack.places else ""


def _typed_hours(visit: Visit, name: str) -> str:
    return CLOSED if visit.text(f"{name}-closed") else visit.text(name)


def _typed_days(visit: Visit) -> tuple[str, ...]:
    return tuple(_typed_hours(visit, day) for day in WEEKDAYS)


def _typed_holiday(visit: Visit) -> Holiday:
    return Holiday(visit.text("name"), visit.text("dates"), _typed_hours(visit, "hours"), _typed_days(visit))


def _week_preview(visit: Visit, content: Content, days: tuple[str, ...]) -> dict[str, object]:
    plan = hours.plan_of(content, _place(visit))
    try:
        hours.typed_week(days, all_days=False)
        if not all(days):
            return preview()
        zone = hours_typed.zone(visit.text("zone")) if visit.text("zone") else ""
        now = hours.now_at(content, _place(visit), zone)
        return preview(hours.preview(content, replace(plan, week=hours.typed_week(days)), now))
    except TypingError as error:
        return preview(problem=str(error))


def _holiday_preview(visit: Visit, content: Content, typed: Holiday) -> dict[str, object]:
    plan, now = hours.plan_of(content, _place(visit)), hours.now_at(content, _place(visit))
    if not (typed.name and typed.dates and hours.is_ready(content, _place(visit))):
        return preview()
    try:
        new = hours.typed_holiday(typed)
    except TypingError as error:
        return preview(problem=str(error))
    old = next((one for one in plan.holidays if one.key == visit.text("key")), None)
    return preview(hours.preview(content, plan.with_holiday(new, old, now.date()), now, new))


def _next_time(one: Holiday, today: date) -> str:
    days = one.upcoming(today)
    return " to ".join(dict.fromkeys(say_date(day, today) for day in days)) if days else ""


def _week_page(visit: Visit, content: Content, error: ThreadlineError | None = None) -> Response:
    place = _place(visit)
    plan, today = hours.plan_of(content, place), hours.now_at(content, place).date()
    days = _typed_days(visit) if error else plan.week
    coming = sorted(plan.holidays, key=lambda one: one.upcoming(today) or (date.max, date.max))
    calendar = hours.has_calendar(content)
    unsaid = not calendar and not hours_table.is_said(content)
    on_hours = hours_table.answers_on_hours(content)
    if not unsaid:
        on_hours = [one for one in on_hours if hours.states_times(content, one)]
    rows = [standing.listed(visit, content, one) for one in on_hours if not standing.is_replaced(visit, content, one)]
    return show(
        visit,
        "hours",
        content,
        error,
        place=place,
        places=hours.places(content),
        days=list(zip(WEEKDAYS, days, strict=True)),
        version=hours.week_version(plan),
        holidays=[(one, _next_time(one, today)) for one in coming],
        ready=hours.is_ready(content, place),
        calendar=calendar,
        zones=hours_typed.zones(),
        unsaid=unsaid,
        unread="" if calendar or any(plan.week) else content.filled_at(place).get(hours_table.FACT, ""),
        rows=rows[:MOST_LISTED],
        reading=_week_preview(visit, content, days),
    )


def _holiday_page(
    visit: Visit, content: Content, shown: Holiday, key: str, error: ThreadlineError | None = None
) -> Response:
    return show(
        visit,
        "special",
        content,
        error,
        reading=_holiday_preview(visit, content, shown),
        place=_place(visit),
        places=hours.places(content),
        holiday=shown,
        key=key,
        days=list(zip(WEEKDAYS, shown.days, strict=True)),
    )
