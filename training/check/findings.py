"""What a check finds, in order of harm, and the report on it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from textwrap import shorten, wrap
from typing import NamedTuple

from threadline.knowledge.importers.draft import counted
from threadline.knowledge.validation import Place
from threadline.knowledge.yaml_files import fault

SHOWN = 5  # of each kind
WIDTH = 110


class Advice(NamedTuple):
    level: str
    heading: str
    remedy: str


class Kind(Enum):
    """The most harmful first."""

    BROKEN = Advice("error", "The pack does not load", "")
    UNKNOWN_FACT = Advice("error", "Unknown facts", "Mend the name, or add the fact to facts.yaml.")
    RUN_ON = Advice("error", "Comments that have become part of a fact", "Put a space before the #.")
    WITHHELD = Advice("error", "Answers that need an unfilled fact", "Fill it in, in facts.yaml, or reword the answer.")
    DEAD_BUTTON = Advice("error", "Buttons that lead nowhere", "Name a destination after the slash.")
    TWIN = Advice("error", "Destinations with no example of their own", "Merge the two, or give each its own examples.")
    MADE_UP = Advice("warning", "Made-up data that users would be told", "Replace it with your own.")
    UNREAD = Advice("warning", "Files that are not read", "")
    UNUSED_FACT = Advice("warning", "Facts that nothing uses", "")
    UNFILLED = Advice("warning", "Unfilled facts, the most needed first", "The bot leaves them unsaid until then.")
    NO_CONTACT = Advice("warning", "No way to reach a person", "")
    SHARED = Advice("warning", "Duplicate examples that pull two ways", "Keep each in one place.")
    CONFUSED = Advice("warning", "Destinations that are confused", "Move the examples, add clearer ones, or merge.")
    UNWRITTEN = Advice("warning", "Handlers still to be written", "See the TODO in each file.")
    UNANSWERED = Advice("warning", "Kinds of question with no answer", "Add an answer of that type.")
    FEW = Advice("warning", "Too few examples", "Five or more route best. 'threadline review' adds real ones.")
    REPEATED = Advice("note", "Duplicate examples within a destination", "They add nothing.")
    STAND_IN = Advice("note", "Destinations that take the place of common ones", "")


@dataclass(frozen=True)
class Finding:
    kind: Kind
    text: str
    path: Path | None = None
    place: Place | None = None  # in the file. Its line is looked up only if the finding is shown.
    about: tuple[str, ...] = ()  # the names of the destinations that it concerns


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 70 else shorten(text, 70, placeholder="...")}"'


def count(findings: Iterable[Finding], level: str) -> int:
    return sum(finding.kind.value.level == level for finding in findings)


def report(findings: Sequence[Finding], folder: Path, everything: bool) -> Iterator[str]:
    """Findings of one kind keep their order."""
    for kind in Kind:
        if found := [finding for finding in findings if finding.kind is kind]:
            level, heading, remedy = kind.value
            shown = found if everything or len(found) <= SHOWN + 1 else found[:SHOWN]
            yield f"{level.capitalize()}: {heading} ({len(found):,}). {remedy}".rstrip()
            for finding in shown:
                text = _where(finding, folder) + finding.text
                yield from wrap(
                    text,
                    WIDTH,
                    initial_indent="  ",
                    subsequent_indent="      ",
                    break_on_hyphens=False,
                    break_long_words=False,
                )
            if len(shown) < len(found):
                yield f"  and {len(found) - len(shown):,} more (--all lists them)"
            yield ""
    yield f"{counted(count(findings, 'error'), 'error')}, {counted(count(findings, 'warning'), 'warning')}."


def _where(finding: Finding, folder: Path) -> str:
    if not finding.path:
        return ""
    line = f":{fault(finding.path, finding.place, '').line}" if finding.place and finding.path.exists() else ""
    return f"{os.path.relpath(finding.path, folder)}{line}: "
