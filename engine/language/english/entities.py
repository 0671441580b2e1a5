"""Every value in a text that the readers would take if a handler asked for it, with its place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from threadline.engine.language.english.contacts import EMAIL, PHONE
from threadline.engine.language.english.moments import pieces_of
from threadline.engine.language.english.values import find_value
from threadline.engine.language.english.whole import ALTERNATIVES
from threadline.engine.language.public_numbers import is_public
from threadline.engine.types.tasks import Detail

Span = tuple[int, int]

KINDS = {"DATE": "date", "TIME": "time", "ROUGH_TIME": "time", "MONEY": "money", "NUMBER": "number"}
MOST_VALUES = 12  # of contacts, and of all other kinds
CONTEXT_WORDS = 10  # on either side of a value
CONTEXT = re.compile(rf"\S*(?: +\S+){{0,{CONTEXT_WORDS}}}")


@dataclass(frozen=True)
class Entity:
    kind: str
    value: str  # as a handler gets it
    start: int
    end: int


def entities(text: str, today: date) -> list[Entity]:
    """In order. One that is ruled out ("not Tuesday") or is only a bound ("under $20") is left out."""
    found: list[Entity] = []
    for kind, pattern in (("email", EMAIL), ("phone", PHONE)):
        matches = [match for match in pattern.finditer(text) if kind == "email" or _may_be_a_phone(match, today)]
        read = [_read(kind, match[0], match.start(), today) for match in matches[:MOST_VALUES]]
        found += filter(None, read)
        text = struck(text, [(entity.start, entity.end) for entity in found])
    scanned = pieces_of(text, today, "ROUGH_TIME")
    text = struck(text, [(piece.start, piece.end) for piece in scanned if piece.text in ALTERNATIVES])
    pieces = [piece for piece in scanned if piece.symbol in KINDS]
    for piece in pieces[:MOST_VALUES]:
        # A reader takes a value only where there is one, so each is shown to it without its rivals.
        rivals = [other for other in pieces if other is not piece and _are_rivals(other.symbol, piece.symbol)]
        alone = struck(text, [(rival.start, rival.end) for rival in rivals])
        start, end = _context(alone, piece.start, piece.end)
        entity = _read(KINDS[piece.symbol], alone[start:end], start, today)
        if entity and entity.start <= piece.start and piece.end <= entity.end:
            found.append(entity)
    return sorted(found, key=lambda entity: entity.start)


def struck(text: str, spans: Sequence[Span]) -> str:
    """The text with a break in place of each span. Positions stay."""
    for start, end in spans:
        text = text[:start] + ";".ljust(end - start) + text[end:]
    return text


def _may_be_a_phone(figures: re.Match[str], today: date) -> bool:
    """Nobody has asked for one, so an ISBN or a large amount is what it looks like."""
    amounts = (piece for piece in pieces_of(figures.string, today) if piece.symbol == "MONEY")
    is_amount = any(piece.start < figures.end() and figures.start() < piece.end for piece in amounts)
    return not is_amount and not is_public(figures[0].strip(), 0, len(figures[0].strip()))


def _are_rivals(one: str, other: str) -> bool:
    return KINDS[one] == KINDS[other] or {one, other} == {"MONEY", "NUMBER"}


def _context(text: str, start: int, end: int) -> Span:
    before, after = CONTEXT.match(text[:start][::-1]), CONTEXT.match(text, end)
    assert before
    assert after
    return start - before.end(), after.end()


def _read(kind: str, text: str, offset: int, today: date) -> Entity | None:
    found = find_value(Detail("", kind, ""), text, today, asked=False)
    return Entity(kind, found[0], offset + found[1][0], offset + found[1][1]) if found else None
