"""What a reader finds in a file, and the readings of names, years and statuses that all formats share."""

import hashlib
import re
from dataclasses import dataclass

from threadline.knowledge.packs.library.catalogue.records import Record, Status
from threadline.knowledge.packs.library.catalogue.terms import fold

LONGEST_ID = 200
MOST_COUNTED_COPIES = 200
NAME_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|ph\.? ?d|m\.?d)\.?", re.IGNORECASE)

# The first to match decides, so that "not available" is not read as "available".
STATUS_WORDS = {
    Status.UNAVAILABLE: r"lost|missing|withdrawn|discard|damaged|repair|bindery|mending|order|cancl|barred|transit"
    r"|process|\bholds?\b|reserved|unavail|not avail|not on shelf|^no$|^n$|^false$",
    Status.ON_LOAN: r"checked ?out|on ?loan|loaned|borrowed|issued|charged|overdue|^due\b|^out$|^lent",
    Status.LIBRARY_USE: r"library use|use in (the )?library|not for loan|non ?circ|reference only|in house use",
    Status.AVAILABLE: r"^available|^reshelving$|on (the )?shelf|checked ?in|in stock|in library|^in$|^yes$|^y$|^true$",
}


@dataclass(frozen=True)
class Skipped:
    place: str  # "record 12"
    problem: str  # "has no title."
    cut_short: bool = False  # The file ends here, so records may be missing that were not withdrawn.


@dataclass(frozen=True)
class Withdrawn:
    id: str
    control_number: str = ""  # as in a Record
    hidden: bool = False  # The library still has the record, and keeps it from the public.


@dataclass(frozen=True)
class Note:
    text: str


Finding = Record | Skipped | Withdrawn | Note


def fingerprint(record: Record) -> str:
    """An id for a record that came with none."""
    words = fold(" ".join([record.title, *record.authors[:1], str(record.year), record.edition]))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def read_status(text: str) -> Status:
    words = " ".join(fold(text))
    return next((status for status, pattern in STATUS_WORDS.items() if re.search(pattern, words)), Status.UNKNOWN)


def read_year(text: str) -> int | None:
    if number := re.fullmatch(r"(-?\d{1,4})(?:[.,]0+)?", text):
        return int(number[1]) or None
    year = re.search(r"(?<!\d)(1\d|20)\d\d(?!\d)", text)
    return int(year[0]) if year else None


def trimmed(text: str) -> str:
    """Without the punctuation that cataloguers put between parts. The stop after an initial stays."""
    text = text.rstrip(" /:;,=")
    return text if re.search(r"(\b[A-Z]|\b[JS]r|\bed|\bp|\.\.)\.$", text) else text.rstrip(". ")


def spoken_name(inverted: str) -> str:
    """Turn "Stoker, Bram, 1847-1912" into "Bram Stoker"."""
    parts = [part.strip() for part in trimmed(inverted).split(",") if part.strip() and not re.search(r"\d{3}", part)]
    if len(parts) < 2 or NAME_SUFFIX.fullmatch(parts[1]):
        return " ".join(parts)
    return " ".join([parts[1], parts[0], *parts[2:]])
