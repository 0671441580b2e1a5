"""What the lists of conversations, tickets and figures share: dates, pages and the names of subjects."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from urllib.parse import urlencode

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.conversation.agent import Agent
from threadline.engine.storage.outcomes import NO_SUBJECT

PAGE_SIZE = 25
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)


@dataclass(frozen=True)
class Days:
    """From the first day to the last, both included, as the organisation's clocks have them."""

    first: date
    last: date
    zone: tzinfo | None  # None for the machine's

    @classmethod
    def asked(cls, visit: Visit, first: date = EARLIEST, last: date = LATEST) -> "Days":
        """From the fields `from` and `to`. The arguments stand in for those that are empty."""
        given_first, given_last = _day(visit.text("from")), _day(visit.text("to"))
        if given_first and given_last and given_last < given_first:
            raise PageError(400, "The last day comes before the first. Swap the two dates.")
        first = given_first or min(first, given_last or first)
        return cls(first, given_last or max(first, last), time_zone(visit.service.bot.agent))

    @property
    def start(self) -> float:
        return datetime.combine(self.first, time(), self.zone).timestamp()

    @property
    def end(self) -> float:
        return datetime.combine(self.last + timedelta(1), time(), self.zone).timestamp()


@dataclass(frozen=True)
class Paging:
    visit: Visit
    size: int = PAGE_SIZE

    @property
    def number(self) -> int:
        return max(self.visit.number("page", 1), 1)

    @property
    def skip(self) -> int:
        return (self.number - 1) * self.size

    def link(self, number: int) -> str:
        """To another page of the same search."""
        kept = {name: value for name, value in self.visit.request.query_params.items() if value}
        return f"{self.visit.path}?{urlencode(kept | {'page': number})}"


def time_zone(agent: Agent) -> tzinfo | None:
    """The organisation's. Its own content's setting comes before a demonstration's."""
    packs = sorted((pack.context for pack in agent.handlers.packs.values()), key=lambda pack: pack.demonstration)
    return next((pack.time_zone for pack in packs if pack.time_zone), None)


def subject_title(agent: Agent, subject: str) -> str:
    """One that has since been removed is called by what is left of its id."""
    if subject in agent.destinations:
        return agent.title(subject)
    if subject == NO_SUBJECT:
        return "No subject recognised"
    return subject.rpartition("/")[2].replace("-", " ").replace("_", " ").capitalize()


def _day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text) if text else None
    except ValueError:
        raise PageError(400, "Give a date as year, month and day, such as 2026-03-31.") from None
    if day and not EARLIEST <= day <= LATEST:
        raise PageError(400, f"Give a date between the years {EARLIEST.year} and {LATEST.year}.")
    return day
