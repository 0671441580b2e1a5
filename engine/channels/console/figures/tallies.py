"""The counts of some days, summed by day, by subject and by the hour of the week."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache

from threadline.engine.channels.console.conversations.listing import Days
from threadline.engine.storage import counts, outcomes
from threadline.engine.storage.database import Database

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MOST_DAYS = {"day": 62, "week": 430, "month": 1830}  # A longer range is shown by the year.


class Tally(dict[str, float]):
    """Amounts by their names."""

    def __missing__(self, name: str) -> float:
        return 0

    def add(self, other: "Tally") -> None:
        for name, amount in other.items():
            self[name] += amount

    @property
    def questions(self) -> float:
        return sum(self[name] for name in outcomes.QUESTIONS)

    @property
    def wait(self) -> float | None:
        """The mean, in seconds, among the live chats that were taken."""
        return self["seconds waited"] / self["chats taken"] if self["chats taken"] else None


@dataclass(frozen=True)
class Period:
    title: str
    short: str  # for an axis
    tally: Tally


@dataclass(frozen=True)
class Figures:
    total: Tally
    days: dict[date, Tally]  # every day, in order
    hours: list[list[int]]  # conversations begun, by weekday and hour
    subjects: list[tuple[str, Tally]]  # the most asked first

    @property
    def unit(self) -> str:
        return next((unit for unit, most in MOST_DAYS.items() if len(self.days) <= most), "year")

    def periods(self) -> list[Period]:
        """Few enough for a chart. The first and the last hold only the days that are in the range."""
        found: dict[date, Period] = {}
        unit = self.unit
        for day, tally in self.days.items():
            start = _start(day, unit)
            if start not in found:
                found[start] = Period(*_titles(day, unit), Tally())
            found[start].tally.add(tally)
        return list(found.values())


def read(database: Database, days: Days) -> Figures:
    by_day = {days.first + timedelta(n): Tally() for n in range((days.last - days.first).days + 1)}
    total, hours = Tally(), [[0] * 24 for _ in WEEKDAYS]
    local = cache(lambda at: datetime.fromtimestamp(at, days.zone))
    for at, name, amount in counts.over_time(database, days.start, days.end):
        moment = local(at)
        by_day[min(max(moment.date(), days.first), days.last)][name] += amount  # Clocks may go back over midnight.
        total[name] += amount
        if name == outcomes.CONVERSATIONS:
            hours[moment.weekday()][moment.hour] += int(amount)

    subjects: dict[str, Tally] = defaultdict(Tally)
    for subject, name, amount in counts.by_subject(database, days.start, days.end):
        subjects[subject][name] += amount
    asked = [(subject, tally) for subject, tally in subjects.items() if tally.questions]
    return Figures(total, by_day, hours, sorted(asked, key=lambda pair: (-pair[1].questions, pair[0])))


def _start(day: date, unit: str) -> date:
    if unit == "week":
        return day - timedelta(day.weekday())
    if unit == "month":
        return day.replace(day=1)
    return day.replace(month=1, day=1) if unit == "year" else day


def _titles(day: date, unit: str) -> tuple[str, str]:
    short = f"{day.day} {day:%b}"
    return {
        "day": (f"{day:%a} {short} {day.year}", short),
        "week": (f"Week from {short} {day.year}", short),
        "month": (f"{day:%B %Y}", f"{day:%b %Y}"),
        "year": (str(day.year), str(day.year)),
    }[unit]
