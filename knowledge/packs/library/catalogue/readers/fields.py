"""The text in a MARC record's fields."""

from collections.abc import Iterable

import pymarc

from threadline import english
from threadline.knowledge.packs.library.catalogue.readers.findings import trimmed


def control(marc: pymarc.Record, tag: str) -> str:
    """A control field, such as 001."""
    return next((field.data or "" for field in marc.get_fields(tag)), "")


def first(marc: pymarc.Record, tags: Iterable[str], codes: str) -> str:
    """The first text that any of the fields has in these subfields."""
    return next(filter(None, (text(field, codes) for tag in tags for field in marc.get_fields(tag))), "")


def text(field: pymarc.Field, codes: str, separator: str = " ") -> str:
    """Some subfields of one field, without the cataloguer's closing punctuation."""
    return trimmed(english.clean(separator.join(field.get_subfields(*codes))))


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    """In order, without repeats or empty ones."""
    return tuple(dict.fromkeys(filter(None, texts)))
