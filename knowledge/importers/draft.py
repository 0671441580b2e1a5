"""What every importer produces: a pack that is not written yet, and notes on what it could not hold."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from threadline.engine.language.english.words import clean, keywords
from threadline.engine.types.knowledge import Button, Question

CANNOT_YET = "Sorry, I can't do that yet."
TITLE_LENGTH = 100
DEAD_LINKS = "Links and pictures with no full address, whose words are kept"
DEAD_LINK = re.compile(
    r"""(?:\]\(|<(?:a|img)\s[^<>]*?(?:href|src)=\\?["'])(?!<?(?:https?:|mailto:|tel:|[#"']))""", re.IGNORECASE
)


@dataclass(frozen=True)
class Draft:
    """A destination with one answer."""

    name: str
    title: str
    text: str  # as a pack holds it, with literal braces doubled
    origin: str  # where in the source it stands
    examples: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()
    details: Mapping[str, Question] = field(default_factory=dict)
    follows: tuple[str, ...] = ()
    source: str | None = None
    small_talk: bool = False
    needs_code: tuple[str, ...] = ()  # the actions that a handler has to replace
    remarks: tuple[str, ...] = ()  # kept as comments
    key: str = ""  # what it is known by when its source is read again; by default its name
    document: str = ""  # the file or page that it is from
    category: str = ""  # of an FAQ's entry, or the title of its page
    place: str | None = None  # the branch or department that it alone holds for


@dataclass
class DraftPack:
    """Filled in by one importer, or by several in turn."""

    title: str = ""
    read: list[str] = field(default_factory=list)  # what the source was taken to be
    drafts: dict[str, Draft] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    out_of_scope: list[str] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=dict)  # what was not carried over, under its reason
    unread: set[str] = field(default_factory=set)  # files and pages that are there, but could not be read this time
    missing: set[str] = field(default_factory=set)  # pages that their site says are gone
    complete: bool = True  # False where there may be pages that were not found

    def add(self, draft: Draft) -> None:
        self.drafts[draft.name] = draft

    def note(self, reason: str, *items: str) -> None:
        if items:
            self.notes.setdefault(reason, []).extend(items)

    def note_dead_links(self, origin: str, written: str) -> None:
        if count := len(DEAD_LINK.findall(written)):
            self.note(DEAD_LINKS, f"{origin} ({count})")

    def add_synonyms(self, usual: str, wordings: Iterable[str]) -> None:
        usual = clean(usual.replace("_", " "))
        for wording in distinct(wordings) if usual else ():
            # A synonym replaces its words in every message, and "US" is also "us".
            if wording.lower() != usual.lower() and not keywords(wording):
                self.note("Synonyms that are everyday words", f"'{wording}' for '{usual}'")
            elif wording.lower() not in map(str.lower, (usual, *self.synonyms.get(usual, ()))):
                self.synonyms.setdefault(usual, []).append(wording)


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    """Each text once, on one line, whatever its letter case."""
    first: dict[str, str] = {}
    for text in filter(None, map(clean, texts)):
        first.setdefault(text.casefold(), text)
    return tuple(first.values())


def shortened(text: str, length: int = TITLE_LENGTH) -> str:
    text = clean(text)
    return text if len(text) <= length else textwrap.wrap(text[: length + 1], length - 3)[0] + "..."


def title_of(name: str) -> str:
    """check_balance, checkBalance and check.balance all read "Check balance"."""
    spaced = clean(re.sub(r"[_./-]+", " ", re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda m: f" {m[0].lower()}", name)))
    return spaced[:1].upper() + spaced[1:] or name


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
