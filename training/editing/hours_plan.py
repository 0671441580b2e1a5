"""One place's opening hours, with every time and date as text that the calendar can read."""

from dataclasses import dataclass, replace
from datetime import date

from threadline.knowledge.packs.library.hours.calendar import Calendar, Special
from threadline.knowledge.packs.library.hours.dates import read_dates
from threadline.knowledge.packs.library.hours.times import read_times
from threadline.training.editing.content import digest
from threadline.training.editing.hours_typed import CLOSED

NO_DAYS = ("",) * 7


@dataclass(frozen=True)
class Holiday:
    """Any day or range with hours of its own."""

    name: str
    dates: str
    hours: str = CLOSED
    days: tuple[str, ...] = NO_DAYS  # from Monday: the hours of those that differ from `hours`

    @property
    def key(self) -> str:
        return digest(self)

    @property
    def special(self) -> Special:
        return Special(self.name, read_dates(self.dates), tuple(read_times(own or self.hours) for own in self.days))

    def upcoming(self, today: date) -> tuple[date, date] | None:
        """Its next first and last days, however far off."""
        dates = read_dates(self.dates)
        later = (dates.upcoming(date(today.year + years, 1, 1)) for years in range(2, 50, 2))
        return dates.upcoming(today) or next(filter(None, later), None)


@dataclass(frozen=True)
class Plan:
    week: tuple[str, ...] = NO_DAYS  # from Monday; empty where not given yet
    holidays: tuple[Holiday, ...] = ()  # The first that covers a day decides.

    @property
    def calendar(self) -> Calendar:
        return Calendar(tuple(map(read_times, self.week)), tuple(holiday.special for holiday in self.holidays))

    def with_holiday(self, new: Holiday, old: Holiday | None, today: date) -> "Plan":
        """It takes the old one's place, but always stands before a longer one that would hide it."""
        others = list(self.holidays)
        position = others.index(old) if old else len(others)
        del others[position : position + 1]
        if (days := new.upcoming(today)) and not (old and old.dates == new.dates):
            hiding = (i for i, other in enumerate(others) if _hides(other.upcoming(days[0]), days))
            position = min(position, next(hiding, position))
        return replace(self, holidays=(*others[:position], new, *others[position:]))


def _hides(other: tuple[date, date] | None, days: tuple[date, date]) -> bool:
    return other is not None and other[0] <= days[1] and other[1] - other[0] >= days[1] - days[0]
