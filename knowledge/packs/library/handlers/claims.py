"""Take the messages that only the catalogue can explain. "Gone girl" is out of scope until it is known as a title."""

import re

from engine.handlers import Call, claim
from knowledge.packs.library.catalogue import isbn
from knowledge.packs.library.finding.lookup import Lookup, by_exact_name
from knowledge.packs.library.finding.request import POLITE, Request
from knowledge.packs.library.handlers import books
from knowledge.packs.library.handlers.systems import catalogue

OF_A_BOOK = re.compile(r"\b(the book|a book called|novel|titled|entitled|copy of|copies of|wrote|author of|to read)\b")
FOR_AN_ITEM = re.compile(
    r"\b((you|u|library) (guys )?(have|got|own|carry|stock)|got|look(ing)? (for|up)|search(ing)?|find|borrow|check out"
    r"|want|need|after|available|in stock|on the shelf|checked out)\b|^is (.+ )?in$"
)
RESERVING = re.compile(r"\b(reserve|hold on|on hold)\b")
OF_AN_ACCOUNT = re.compile(r"\b(renew|extend|cancel|return|returned|lost|due|my)\b")
SURE = 0.9  # The router is never overruled from here, but by words that speak of a book.
LIKELY = 0.6


def _may_name_a_book(call: Call) -> bool:
    request = Request(call.text)
    return (
        call.confidence < SURE
        or bool(isbn.find(call.text) or OF_A_BOOK.search(" ".join(request.words)))
        or (request.core is not None and request.core[1] - request.core[0] > 1)
    )


@claim(when=_may_name_a_book)
def titles(call: Call) -> str | None:
    source, request = catalogue(call), Request(call.text)
    if source is None or (books.in_focus(call) and request.core is None):
        return None
    found = by_exact_name(source, request)
    if found is None:
        return None
    asking = " ".join(word for word in found.asking if word not in POLITE)
    if OF_AN_ACCOUNT.search(asking) or not _outweighs_router(call, found, asking):
        return None
    return "place_hold" if RESERVING.search(asking) else "find_item"


def _outweighs_router(call: Call, found: Lookup, asking: str) -> bool:
    if found.query.isbn or found.query.author or OF_A_BOOK.search(asking):
        return True
    if asking and not (FOR_AN_ITEM.search(asking) or RESERVING.search(asking)):
        return False
    return call.confidence < LIKELY
