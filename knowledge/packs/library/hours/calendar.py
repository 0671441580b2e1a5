"""The usual week, and the holidays and seasons that differ from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from threadline.knowledge.packs.library.hours.dates import Dates
from threadline.knowledge.packs.library.hours.times import Span

HORIZON_DAYS = 120  # how far ahead the next opening or closing is looked for

Week = tuple[tuple[Span, ...], ...]  # from Monday


@dataclass(frozen=True)
class Special:
    name: str
    dates: Dates
    week: Week


@dataclass(frozen=True)
class Day:
    date: date
    spans: tuple[Span, ...]
    special: str = ""  # the name of what makes it differ from the usual


@dataclass(frozen=True)
class Calendar:
    """Times are on the library's wall clock, with no zone attached."""

    week: Week
    specials: tuple[Special, ...] = ()  # The first that covers a day decides.
    overrides_facts: bool = False  # Its week is not the one that the written answers give.

    def day(self, day: date) -> Day:
        for special in self.specials:
            if day in special.dates:
                return Day(day, special.week[day.weekday()], special.name)
        return Day(day, self.week[day.weekday()])

    def next_opening(self, moment: datetime) -> tuple[datetime, datetime] | None:
        """The stretch of opening that is under way, or else the next."""
        stretches = (stretch for stretch in self._stretches(moment.date() - timedelta(1)) if stretch[1] > moment)
        first = next(stretches, None)
        if first is None:
            return None
        opens, closes = first
        for start, end in stretches:
            if start > closes:
                break
            closes = max(closes, end)
        return opens, closes

    def _stretches(self, first: date) -> Iterator[tuple[datetime, datetime]]:
        for offset in range(HORIZON_DAYS):
            midnight = datetime.combine(first + timedelta(offset), time())
            for opens, closes in self.day(midnight.date()).spans:
                yield midnight + timedelta(minutes=opens), midnight + timedelta(minutes=closes)
