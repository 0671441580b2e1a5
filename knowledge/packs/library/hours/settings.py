"""Build the calendar from a pack's facts and settings."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, InstanceOf

from threadline import files
from threadline.knowledge.packs.library.hours.calendar import Calendar, Special, Week
from threadline.knowledge.packs.library.hours.dates import Dates, read_dates
from threadline.knowledge.packs.library.hours.names import WEEKDAYS
from threadline.knowledge.packs.library.hours.times import Span, read_times

Times = Annotated[tuple[Span, ...], BeforeValidator(lambda written: read_times(str(written)))]
WEEK_FACTS = ["hours_weekdays"] * 5 + ["hours_saturday", "hours_sunday"]


class Days(files.Strict):
    monday: Times | None = None
    tuesday: Times | None = None
    wednesday: Times | None = None
    thursday: Times | None = None
    friday: Times | None = None
    saturday: Times | None = None
    sunday: Times | None = None

    def over(self, week: Week) -> Week:
        own = [getattr(self, name) for name in WEEKDAYS]
        return tuple(usual if spans is None else spans for spans, usual in zip(own, week, strict=True))


class SpecialEntry(Days):
    name: str
    dates: Annotated[InstanceOf[Dates], BeforeValidator(lambda written: read_dates(str(written)))]
    hours: Times = ()


class HoursSettings(Days):
    special: list[SpecialEntry] = []  # noqa: RUF012

    def calendar(self, facts: Mapping[str, str]) -> Calendar:
        """The usual week stands once, in the facts that the written answers use. A day here overrides it."""
        usual = []
        for name, fact in zip(WEEKDAYS, WEEK_FACTS, strict=True):
            if getattr(self, name) is None and fact not in facts:
                raise ValueError(f"the hours on {name.title()} are missing. Fill in '{fact}' in facts.yaml.")
            usual.append(read_times(facts[fact]) if getattr(self, name) is None else ())
        specials = (Special(entry.name, entry.dates, entry.over((entry.hours,) * 7)) for entry in self.special)
        overrides = any(getattr(self, name) is not None for name in WEEKDAYS)
        return Calendar(self.over(tuple(usual)), tuple(specials), overrides)
