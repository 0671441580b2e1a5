"""The figures as CSV, for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from threadline.engine.channels.console.figures.tallies import WEEKDAYS, Figures
from threadline.engine.storage import outcomes

Row = Sequence[str | int]

RATED = {"Rated helpful": "helpful", "Rated unhelpful": "unhelpful"}
ASKED = {name.capitalize(): name for name in outcomes.QUESTIONS}
DAILY = {  # each column's heading, and the name of its count
    "Conversations": outcomes.CONVERSATIONS,
    **ASKED,
    "Handed over": outcomes.CONVERSATIONS_HANDED_OVER,
    **RATED,
    "Live chats queued": "chats queued",
    "Live chats taken": "chats taken",
    "Live chats missed": "chats missed",
}


def days(figures: Figures) -> Iterator[Row]:
    yield ["Day", *DAILY, "Average wait in seconds"]
    for day, tally in figures.days.items():
        wait = "" if tally.wait is None else round(tally.wait)
        yield [day.isoformat(), *(round(tally[name]) for name in DAILY.values()), wait]


def subjects(figures: Figures, title: Callable[[str], str]) -> Iterator[Row]:
    yield ["Subject", "Questions", *ASKED, *RATED]
    for subject, tally in figures.subjects:
        yield [title(subject), round(tally.questions), *(round(tally[name]) for name in (ASKED | RATED).values())]


def hours(figures: Figures) -> Iterator[Row]:
    yield ["Hour", *WEEKDAYS]
    for hour, amounts in enumerate(zip(*figures.hours, strict=True)):
        yield [f"{hour:02}:00", *amounts]


def as_csv(rows: Iterable[Row]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str | int) -> str | int:
    """A subject's title may be a visitor's question, which no spreadsheet must run as a formula."""
    if isinstance(cell, int):
        return cell
    line = " ".join(cell.split())
    return f"'{line}" if unicodedata.normalize("NFKC", line).startswith(("=", "+", "-", "@")) else line
