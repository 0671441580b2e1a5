"""Take the messages that only the catalogue can explain. "Gone girl" is out of scope until it is known as a title."""

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module

from threadline import Call, PackContext, claim, english, files
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.records import Catalogue
from threadline.knowledge.packs.library.finding import describing
from threadline.knowledge.packs.library.finding.fields import field_asked
from threadline.knowledge.packs.library.finding.lookup import (
    Lookup,
    by_exact_name,
    by_title_within,
    by_words,
    named_work,
)
from threadline.knowledge.packs.library.finding.request import POINTING, POLITE, BookRequest
from threadline.knowledge.packs.library.handlers import books
from threadline.knowledge.packs.library.handlers.finding import GENERAL, OF_THE_RESULTS, is_plain
from threadline.knowledge.packs.library.handlers.systems import catalogue, live_catalogue

EMERGENCY = "common/emergency"
OF_A_BOOK = re.compile(r"\b(the book|book called|novel|titled|entitled|cop(y|ies) of|wrote|author of|to read)\b")
OF_BOOKS = re.compile(r"\b(books|novels|anything|something) (by|about|on)\b")
FOR_AN_ITEM = re.compile(
    r"\b((you|u|library|branch) (guys |happen to )?(have|own|carry|stock|keep|lend)|got|look(ing)?( up| for|$)"
    r"|search(ing)?|find|borrow|check out|get hold of|(want|need)(?! (to|for|you)\b)|available|in stock|checked out"
    r"|(in|on|among|of) (the|your) (shelf|shelves|collection|holdings|catalog(ue)?|books))\b"
    r"|^is in( the library)?$|\bis it in$"
)
IN_STOCK_ONLY = re.compile(r"(\w+ ){0,3}(have|own|carry|stock|got|for|find|borrow|reserve)( the)?|is available")
RESERVING = re.compile(r"\b(reserve|hold on|on hold|aside)\b")
OF_AN_ACCOUNT = re.compile(
    r"\b(renew|extend|cancel|due|how (do|long)"
    r"|my( \w+)? (account|card|loan|hold|reservation|request|book|item|copy|fine|fee|list|pin|name)s?)\b"
    r"|\bmy( is| was|$)"
)
OF_ONESELF = re.compile(r"\b(i|im|me|my|myself|we|help)\b")
PAGING = re.compile(r"(show |show me |any |see )?(more|more results|(the )?next page)( please)?")
# All that may stand round a title which sounds like an emergency.
OF_NOTHING_BUT_A_BOOK = re.compile(
    r"(?P<stock>do (you|u) (have|own|carry|stock)|have you got|does the library (have|own)|is available)( the| a)?"
    r"|(?P<sought>(im |i am )?looking for)( the| a)?"
    r"|(who wrote|who is the author of|when was published)( the| a)?"
    r"|((do (you|u) have|have you got|(im |i am )?looking for|can i (borrow|reserve)|find) )?"
    r"(the|a) (book|novel|copy of)( called| titled)?( the| a)?"
)
LENDING = ("borrowing", "holds", "find-item", "interlibrary-loan")  # They win on the words round a title.
NAMING_TITLES = ("find-item", "holds", "renew")  # Their examples hold titles.

# The router's confidence from which its subject is kept, though the message is also a title.
KEEPS_SEVERAL_WORDS = 0.99
KEEPS_ONE_WORD = 0.9
KEEPS_FROM_NEAR_MATCH = 0.6
KEEPS_SOUGHT_EMERGENCY = 0.75
KEEPS_BARE_EMERGENCY = 0.5

LONGEST_REQUEST = 12  # words round a name that is not known for a title. More are a story.
NO_CRY_FROM = 4  # keywords. So many do not match a title by chance.


def _may_name_a_book(call: Call) -> bool:
    words = " ".join(BookRequest(call.text).words)
    cued = OF_A_BOOK.search(words) or " by " in words or words.startswith("reserve ") or isbn.find(call.text)
    if not (cued or call.confidence < KEEPS_SEVERAL_WORDS or call.destination.endswith(LENDING)):
        return False
    import_module("sqlalchemy")  # Here, so that the second which it takes does not count against the claim's limit.
    return True


@claim(when=_may_name_a_book)
def titles(call: Call) -> str | None:
    source, request = catalogue(call), BookRequest(call.text)
    if source is None:
        return "find_item" if _names_a_title_and_its_author(call, request) else None
    if call.destination == EMERGENCY:
        return "find_item" if _only_sounds_alarming(call, by_exact_name(source, request)) else None
    if books.in_focus(call) and (follow_up := _follow_up(call, request)):
        return follow_up
    found = _book_meant(call, source, request)
    if found is None:
        return None
    asking = " ".join(found.asking)
    if OF_AN_ACCOUNT.search(asking):
        return None
    return "place_hold" if RESERVING.search(asking) else "find_item"


def _book_meant(call: Call, source: Catalogue, request: BookRequest) -> Lookup | None:
    if exact := by_exact_name(source, request):
        return exact if _outweighs_router(call, exact) else None
    found = by_words(source, request) if _worth_a_search(call, request) else None
    if found and _settles_it(call, request, found):
        return found
    if call.confidence >= KEEPS_FROM_NEAR_MATCH or not FOR_AN_ITEM.search(" ".join(request.words)):
        return None
    # The words round a title need not all be known ones, if the title could not be there by chance.
    within = by_title_within(source, request)
    asked_for = within and len(within.asking) <= LONGEST_REQUEST and FOR_AN_ITEM.search(" ".join(within.asking))
    return within if within and asked_for and _is_distinctive(call, within) else None


def _names_a_title_and_its_author(call: Call, request: BookRequest) -> bool:
    """With no catalogue to ask, only the shape of the message can show that it is about a book."""
    is_another_subject = call.confidence >= KEEPS_FROM_NEAR_MATCH and not call.destination.endswith("/find-item")
    if is_another_subject or not call.destination.endswith(LENDING) or not request.core:
        return False
    query, asking = named_work(request), " ".join(request.around(request.core))
    has_both = query and query.title and len(BookRequest(query.author).naming((0, LONGEST_REQUEST))) > 1
    return bool(has_both and FOR_AN_ITEM.search(asking) and not OF_AN_ACCOUNT.search(asking))


def _is_distinctive(call: Call, found: Lookup) -> bool:
    """Of several words, which are not all from one of the library's own subjects."""
    name = english.keywords(found.name)
    return len(name) > 1 and not _subjects_with(call, name)


def _subjects_with(call: Call, words: Sequence[str]) -> int:
    """How many of the pack's subjects have all these words in their examples."""
    examples = _words_of(call.pack)
    return sum(examples[name].issuperset(words) for name in examples if not name.endswith(NAMING_TITLES))


def _only_sounds_alarming(call: Call, found: Lookup | None) -> bool:
    """A catalogue holds a title for every cry for help, so being one is not enough."""
    if not (found and found.results.records):
        return False
    asking = " ".join(word for word in found.asking if word not in POLITE)
    length = len(english.keywords(found.name))
    is_long = length >= NO_CRY_FROM
    if not asking:
        doubted = length > 1 and call.confidence < KEEPS_BARE_EMERGENCY
        of_oneself = OF_ONESELF.search(" ".join(BookRequest(found.name).words))
        return bool(found.query.author) or ((doubted or is_long) and not of_oneself)
    asked = OF_NOTHING_BUT_A_BOOK.fullmatch(asking)
    if asked and asked["sought"]:
        return is_long or (length > 1 and call.confidence < KEEPS_SOUGHT_EMERGENCY)
    return bool(asked and (length > 1 or not asked["stock"]))  # "Do you have narcan?"


def _follow_up(call: Call, request: BookRequest) -> str | None:
    """With a book in focus, a short question is about that book and not about how the library works."""
    words = " ".join(request.words)
    if OF_AN_ACCOUNT.search(words) or "my" in request.words or not books.points_back(request):
        return None
    listed = call.focus and "query" in call.focus.notes
    nearby = not call.confidence or call.destination.endswith(LENDING)
    if listed and (words == "more results" or (nearby and (PAGING.fullmatch(words) or _picks_a_result(call, request)))):
        return "find_item"
    if request.core and not books.ON_IT.search(words):
        return None
    if RESERVING.search(words) and POINTING.intersection(request.words) and request.words[0] != "is":
        return "place_hold" if call.confidence < KEEPS_ONE_WORD or call.destination.endswith("/holds") else None
    field = None if GENERAL.search(words) else field_asked(request.words)
    if nearby and OF_THE_RESULTS.search(words):
        return "find_item"
    unplaced = not call.confidence and field in (describing.author, describing.year, describing.availability)
    return "find_item" if field and (call.destination.endswith("/find-item") or unplaced) else None


def _picks_a_result(call: Call, request: BookRequest) -> bool:
    """After "reserve the first one", "and the second one" is another hold."""
    return books.picks(request) and not (call.confidence and call.destination.endswith("/holds"))


def _outweighs_router(call: Call, found: Lookup) -> bool:
    asking = " ".join(word for word in found.asking if word not in POLITE)
    name = english.keywords(found.name)
    if _is_the_librarys_own(call, found):
        return False
    if found.query.isbn or found.query.author or OF_A_BOOK.search(asking):
        return True
    cued = FOR_AN_ITEM.search(asking) or RESERVING.search(asking) or "looking for" in call.text.lower()
    if not cued and (asking or (len(name) == 1 and len(found.asking) > 1)):  # "ok calling now"
        return False
    if len(name) == 1 and _subjects_with(call, name) > 1 and not IN_STOCK_ONLY.fullmatch(asking):
        return False  # An everyday word is in the message for its own sake: "is there a way to search online".
    if call.destination.endswith("/find-item"):
        return True
    familiar = name and _words_of(call.pack).get(call.destination, frozenset()).issuperset(name)
    if familiar and (call.confidence or not asking):
        return False  # "Printing" and "Study Rooms" are somebody's titles too.
    if asking == "reserve" or (asking and call.destination.endswith(LENDING)):
        return True
    return call.confidence < (KEEPS_SEVERAL_WORDS if len(name) > 1 else KEEPS_ONE_WORD)


def _settles_it(call: Call, request: BookRequest, found: Lookup) -> bool:
    asking = " ".join(found.asking)
    if found.results.records and OF_BOOKS.search(asking):
        return True
    if (request.names_a_kind and not OF_A_BOOK.search(asking)) or len(found.asking) > LONGEST_REQUEST:
        return found.titled and _is_distinctive(call, found)
    full_name = len(found.query.author.split()) > 1 and not found.results.approximate
    if found.results.records and (found.titled or full_name):
        return True
    # A title that the library lacks: the router leans this way, and only the unknown words hold it back.
    leaning = call.destination.endswith("/find-item") and FOR_AN_ITEM.search(asking) and is_plain(found)
    return bool(leaning) and len(found.name.split()) < 7 and not _subjects_with(call, english.keywords(found.name))


def _worth_a_search(call: Call, request: BookRequest) -> bool:
    """For a mistyped title, an author or a subject. A live catalogue is sent only what plainly asks for an item."""
    if request.core is None or call.confidence >= KEEPS_FROM_NEAR_MATCH:
        return False
    asking = " ".join(request.around(request.core))
    if FOR_AN_ITEM.search(asking) or OF_A_BOOK.search(asking) or OF_BOOKS.search(asking):
        return True
    return not call.confidence and asking in ("", "the") and 1 < len(request.words) < 9 and not live_catalogue(call)


@lru_cache(maxsize=4)
def _words_of(pack: PackContext) -> dict[str, frozenset[str]]:
    """What each destination's own examples are about."""
    return {name: frozenset(english.keywords(text)) for name, text in _examples_of(pack).items()}


@lru_cache(maxsize=4)
def _examples_of(pack: PackContext) -> dict[str, str]:
    return {name: " / ".join(texts).lower() for name, texts in files.read_examples(pack).items()}


def _is_the_librarys_own(call: Call, found: Lookup) -> bool:
    """The book drop is not the book "Drop", and "can I borrow journals" is not about "Journals"."""
    name = english.keywords(found.name)
    if len(name) != 1:
        return False
    others = [destination for destination in _words_of(call.pack) if not destination.endswith(NAMING_TITLES)]
    phrase = re.compile(rf"\bbook {re.escape(found.name.lower())}\b")
    if phrase.search(call.text.lower()):
        return any(phrase.search(_examples_of(call.pack)[destination]) for destination in others)
    common = sum(name[0] in _words_of(call.pack)[destination] for destination in others) > 1
    lending = call.confidence and call.destination.endswith("/borrowing")
    return bool(common and lending and not OF_A_BOOK.search(" ".join(found.asking)))
