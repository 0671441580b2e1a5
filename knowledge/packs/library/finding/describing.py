"""Say what a record holds, and no more than it holds."""

from collections import Counter
from collections.abc import Callable
from datetime import date

from threadline import english
from threadline.knowledge.packs.library.catalogue.records import Copy, Record, Status
from threadline.knowledge.packs.library.catalogue.terms import SERIES_NAME
from threadline.knowledge.packs.library.hours.names import MONTHS

LONGEST_TITLE = 120
LONGEST_SUMMARY = 400
MOST_LISTED = 3  # authors or places


def title(record: Record) -> str:
    return f'"{_shortened(SERIES_NAME.sub("", record.title).strip() or record.title, LONGEST_TITLE)}"'


def citation(record: Record) -> str:
    by = f" by {_authors(record)}" if record.authors else ""
    return title(record) + by + (f" ({_year(record.year)})" if record.year else "")


def overview(record: Record) -> str:
    facts = [f"It is online at {record.url}"] if record.url else []
    if places := _places(record):
        facts.insert(0, f"Shelved at: {places}.")
    if record.copies or not record.url:
        facts.insert(bool(places), _copies(record))
    return " ".join(facts)


def author(record: Record) -> str:
    return _ended(f"{title(record)} is by {_authors(record)}") if record.authors else _lacks(record, "an author")


def year(record: Record) -> str:
    edition = f" ({record.edition})" if record.edition else ""
    return (
        f"{title(record)} was published in {_year(record.year)}{edition}." if record.year else _lacks(record, "a year")
    )


def publisher(record: Record) -> str:
    if not record.publisher:
        return _lacks(record, "a publisher")
    return _ended(f"{title(record)} was published by {record.publisher}")


def location(record: Record) -> str:
    if places := _places(record):
        return f"{title(record)} is shelved at: {places}. {_copies(record)}"
    return online(record) if record.url else f"Where {title(record)} is shelved is not known: its record does not say."


def availability(record: Record) -> str:
    if record.url and not record.copies:
        return online(record)
    return _ended(citation(record)) + " " + _copies(record)


def online(record: Record) -> str:
    return f"{title(record)} is online at {record.url}" if record.url else _lacks(record, "an online version")


def isbn(record: Record) -> str:
    return f"The ISBN of {title(record)} is {record.isbns[0]}." if record.isbns else _lacks(record, "an ISBN")


def extent(record: Record) -> str:
    return _ended(f"{title(record)} has {record.extent}") if record.extent else _lacks(record, "a length")


def summary(record: Record) -> str:
    if record.summary:
        return _ended(f"{title(record)}: {_shortened(record.summary, LONGEST_SUMMARY)}")
    if record.subjects:
        return _ended(f"{title(record)} is catalogued under: {'; '.join(record.subjects[:5])}")
    return _lacks(record, "a summary")


Field = Callable[[Record], str]


def _copies(record: Record) -> str:
    counts = Counter(copy.status for copy in record.copies)
    if counts.keys() <= {Status.UNKNOWN}:
        owned = f"The library lists {_counted(len(record.copies))}, but whether" if record.copies else "Whether"
        return f"{owned} it is available is not known."
    was = "was" if record.as_of else "is"
    if len(record.copies) == 1:
        state = f"it {was} {record.copies[0].status}"
    else:
        state = f"of its {len(record.copies)} copies, " + english.in_words(
            [_share(counts[status], status, past=bool(record.as_of)) for status in Status if counts[status]]
        )
    dues = sorted(copy.due for copy in record.copies if copy.due and copy.status is Status.ON_LOAN)
    due = f", due back {_date(dues[0])}" if dues and not counts[Status.AVAILABLE] else ""
    return f"As of {_date(record.as_of)}, {state}{due}." if record.as_of else f"{state[0].upper()}{state[1:]}{due}."


def _share(count: int, status: Status, past: bool) -> str:
    verb = [["is", "are"], ["was", "were"]][past][count > 1]
    return f"the status of {count} is not known" if status is Status.UNKNOWN else f"{count} {verb} {status}"


def _counted(copies: int) -> str:
    return "one copy" if copies == 1 else f"{copies} copies"


def _places(record: Record) -> str:
    """Where copies can be had comes first."""
    copies = sorted(record.copies or [Copy()], key=lambda copy: list(Status).index(copy.status))
    numbers = ((copy.location, copy.call_number or record.call_number) for copy in copies)
    places = (", ".join(filter(None, [place, number and f"call number {number}"])) for place, number in numbers)
    return "; ".join(list(dict.fromkeys(filter(None, places)))[:MOST_LISTED])


def _authors(record: Record) -> str:
    return english.in_words([*record.authors[:MOST_LISTED], *(["others"] if len(record.authors) > MOST_LISTED else [])])


def _year(number: int) -> str:
    return str(number) if number > 0 else f"{-number} BC"


def _date(written: str) -> str:
    """A date in any form but ISO's may be day first or month first, so it is given as the library wrote it."""
    try:
        day = date.fromisoformat(written[:10])
    except ValueError:
        return written
    return f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"


def _lacks(record: Record, what: str) -> str:
    return f"The catalogue does not give {what} for {title(record)}."


def _ended(sentence: str) -> str:
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "..."
