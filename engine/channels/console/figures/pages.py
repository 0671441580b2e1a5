"""Figures for any range of dates, as charts and as CSV."""

from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

from starlette.responses import Response

from threadline.engine.channels.console.conversations.listing import Days, subject_title, time_zone
from threadline.engine.channels.console.figures import charts, sheets, tallies
from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.visit import PageError, Visit

section = Section(Path(__file__).parent)

USUAL_DAYS = 30


@section.get("figures", "desk", menu="Figures")
def shown(visit: Visit) -> Response:
    page = partial(visit.page, "figures/figures.html", ranges=_ranges(_today(visit)))
    try:
        days = _days(visit)
    except PageError as error:
        return page(status=400, problem=str(error), first=visit.text("from"), last=visit.text("to"))
    return page(
        first=days.first.isoformat(),
        last=days.last.isoformat(),
        zone=str(days.zone or datetime.now().astimezone().tzname()).replace("_", " "),
        figures=tallies.read(visit.database, days),
        weekdays=tallies.WEEKDAYS,
        daily=sheets.DAILY,
        charts=charts,
        duration=_duration,
        subject_title=partial(subject_title, visit.service.bot.agent),
    )


@section.get("figures/{sheet}.csv", "desk")
def download(visit: Visit) -> Response:
    subjects = partial(sheets.subjects, title=partial(subject_title, visit.service.bot.agent))
    name, days = visit.text("sheet"), _days(visit)
    if name not in ("days", "subjects", "hours"):
        raise PageError(404, "There is no such table.")
    figures = tallies.read(visit.database, days)
    rows = {"days": sheets.days(figures), "subjects": subjects(figures), "hours": sheets.hours(figures)}[name]
    saved_as = f'attachment; filename="{name}-{days.first}-to-{days.last}.csv"'
    return Response(sheets.as_csv(rows), media_type="text/csv", headers={"Content-Disposition": saved_as})


def _today(visit: Visit) -> date:
    return datetime.now(time_zone(visit.service.bot.agent)).date()


def _days(visit: Visit) -> Days:
    today = _today(visit)
    return Days.asked(visit, today - timedelta(USUAL_DAYS - 1), today)


def _ranges(today: date) -> dict[str, tuple[date, date]]:
    last_month = today.replace(day=1) - timedelta(1)
    return {
        "Today": (today, today),
        "7 days": (today - timedelta(6), today),
        f"{USUAL_DAYS} days": (today - timedelta(USUAL_DAYS - 1), today),
        "Last month": (last_month.replace(day=1), last_month),
        "This year": (today.replace(month=1, day=1), today),
    }


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "None"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
