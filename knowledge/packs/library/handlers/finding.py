"""Search the catalogue, and answer follow-ups about what was found."""

import re
from dataclasses import asdict, replace

from threadline import Call, Response, handler
from threadline.knowledge.packs.library.catalogue.records import Catalogue, Query, Record
from threadline.knowledge.packs.library.finding import describing
from threadline.knowledge.packs.library.finding.fields import BY_ANSWER_TYPE, field_asked, fields_asked
from threadline.knowledge.packs.library.finding.lookup import PAGE, Lookup, by_exact_name, look_up, named_work
from threadline.knowledge.packs.library.finding.request import POINTING, BookRequest
from threadline.knowledge.packs.library.handlers import books
from threadline.knowledge.packs.library.handlers.books import BOOK
from threadline.knowledge.packs.library.handlers.systems import accounts, catalogue, catalogue_settings, up_to_date

SAME_AUTHOR = re.compile(
    r"\b(else|others?|more|same|another)\b.*\b(by|from|author|writer|writ\w+|wrote)\b|\bby (her|him|them)$"
)
MORE = re.compile(r"\b(more|next|others|other (ones|results|books)|rest|else|keep going)\b")
# How things work or what went wrong, which the written answers explain.
GENERAL = re.compile(
    r"\bhow (do|does|can|could|would|should|to)\b|^(whats|what is) an?\b"
    r"|\b(means?|help|someone|ask|missing|not|cant|cannot|isnt|wasnt|article|paper|doi)\b"
)
CALL_NUMBER = re.compile(r"[a-z]{1,3} ?\d{1,4} ?\.[a-z]?\d.*|\d{3}\.\d+( [a-z]{1,3})?", re.IGNORECASE)
SIMILAR = re.compile(r"\b(similar|like (it|that|this))\b")
BY_AGE = re.compile(r"\b(oldest|newest|latest|earliest|recent)\b")
OF_EACH = re.compile(r"^which (is|are|ones?|of)\b|\b(they|them|those|these)\b")
OF_THE_RESULTS = re.compile(rf"{SIMILAR.pattern}|^tell me (more )?about (it|that)|^which .*{BY_AGE.pattern}")
IN_STOCK = re.compile(r"\b((you|u|library) (have|own|carry|stock|got)|looking for)\b")
WHAT = "What are you looking for? Give me a title, an author, a subject or an ISBN."
LONGEST_NAME = 12  # words; more than this is a story, and is not quoted back as a title


@handler
def find_item(call: Call) -> Response | None:
    source = catalogue(call)
    if source is None:
        return search_link(call)
    request = BookRequest(call.text)
    if missing := still_missing(call, source, request):
        return missing
    found = named(call, source, request)
    if found is None and books.in_focus(call):
        return _follow_up(call, source, request)
    if found is None:
        found = asked_for(call, source)
    if found.results.records:
        return _results(call, source, found)
    return not_found(call, source, found)


@handler
def find_named_item(call: Call) -> Response | None:
    """Behind an answer to a general question, which a title's own words can resemble."""
    source, request = catalogue(call), BookRequest(call.text)
    if source is None:
        words = " ".join(request.words)
        return search_link(call) if (IN_STOCK.search(words) or " by " in words) and not GENERAL.search(words) else None
    found = request.core and by_exact_name(source, request)
    if found and found.results.records and is_plain(found):
        return _results(call, source, found)
    words = " ".join(request.words)
    if GENERAL.search(words):
        return None
    if missing := still_missing(call, source, request):
        return missing
    if books.in_focus(call) and books.points_back(request):
        specific = any(wording.search(words) for wording in (MORE, SAME_AUTHOR, OF_THE_RESULTS))
        specific = specific or books.picks(request) or bool(field_asked(request.words))
        return _follow_up(call, source, request) if specific else None
    found = look_up(source, request.text)
    if found and found.results.records and (found.titled or not found.results.approximate):
        return _results(call, source, found)
    sought = found and (found.query.author or found.query.subject or IN_STOCK.search(words))
    return not_found(call, source, found) if found and sought and not found.results.records else None


def search_link(call: Call) -> Response | None:
    """With no catalogue to search, say where the patron can. None where the message names nothing to search for."""
    query = named_work(BookRequest(call.text))
    words = " ".join(filter(None, vars(query).values())) if query else ""
    if query is None or len(words.split()) > LONGEST_NAME:
        return None
    url = catalogue_settings(call).link_for(words) or call.pack.facts.get("catalogue_url")
    return (
        Response(f"I can't see the catalogue from here. You can search {_sought(query, 'for books ')} at {url}")
        if url
        else None
    )


def is_plain(found: Lookup) -> bool:
    """Whether a title is what the message asks about, and not a word in a question on how things work."""
    return "how" not in found.asking and not {"what", "whats"} & set(found.asking[:1])


def named(call: Call, source: Catalogue, request: BookRequest) -> Lookup | None:
    """What the message names, unless it speaks of a book in focus."""
    if not (books.in_focus(call) and books.points_back(request)):
        return look_up(source, request.text)
    exact = by_exact_name(source, request)
    return exact if exact and not books.points_back(BookRequest(" ".join([*exact.asking, "x"]))) else None


def asked_for(call: Call, source: Catalogue) -> Lookup:
    wanted = call.ask(f"wanted in {call.destination}", str, WHAT)
    query = Query(title=wanted)
    return look_up(source, wanted) or Lookup(query, source.search(query, 0, PAGE), ())


def still_missing(call: Call, source: Catalogue, request: BookRequest) -> Response | None:
    """For "who wrote it?" or "reserve it" after a search that found nothing."""
    sought = call.focus.notes.get("missing") if call.focus and not books.in_focus(call) else None
    follows = POINTING.intersection(request.words) or field_asked(request.words) or request.core
    if not (sought and follows and books.points_back(request)) or by_exact_name(source, request):
        return None
    call.use_focus()
    advice = "Give me another title, author or subject, or ask me about interlibrary loan."
    return books.reply(source, f"I found nothing {sought}, so I have no record to go by. {advice}", [])


def not_found(call: Call, source: Catalogue, found: Lookup) -> Response | None:
    """None where the words were hardly a name, and so the written answer is better."""
    is_name = BookRequest(found.name).core or found.titled
    if not is_name or len(found.name.split()) > LONGEST_NAME or CALL_NUMBER.fullmatch(found.name):
        call.show(BOOK, [])
        return None
    call.show(BOOK, [], missing=_sought(found.query))  # "Who wrote it?" must not be answered for the book before.
    url = catalogue_settings(call).link_for(found.name) or call.pack.facts.get("catalogue_url")
    advice = f"Try other words or the full search at {url}" if url else "Try other words"
    return books.reply(
        source,
        f"I found nothing {_sought(found.query)} in the catalogue. {advice}, or ask me about interlibrary loan.",
        [],
    )


def _results(call: Call, source: Catalogue, found: Lookup) -> Response:
    results, best = found.results, found.results.records[0]
    if found.titled and SAME_AUTHOR.search(" ".join(found.asking)):
        return _by_same_author(call, source, best)
    if not found.titled and results.total > 1:
        listed, buttons = books.show_page(call, found.query, results, 0)
        count = f"more than {results.total}" if results.capped else f"{results.total:,}"
        kind = "near matches" if results.approximate else "items"
        return books.reply(source, f"I found {count} {kind} {_sought(found.query)}:\n{listed}", buttons)
    call.show(BOOK, [books.option(best)], query=asdict(found.query), next=1)
    best = up_to_date(call, best)
    near = results.approximate or not (found.titled or found.query.author or found.query.subject)
    opening = (
        f"The closest I found is {describing.citation(best)}."
        if near
        else f"The catalogue has {describing.citation(best)}."
    )
    if not (near or found.titled):  # It may not be the book that they had in mind.
        opening = f"I found one item {_sought(found.query)}: {describing.citation(best)}."
    fields = fields_asked(found.asking)
    if fields in ([], [describing.availability]):
        text = f"{opening} {describing.overview(best)}"
    else:
        text = " ".join([*[opening] * near, *(field(best) for field in fields)])
    return books.reply(source, text, _buttons(call) + ["More results"] * (results.total > 1))


def _follow_up(call: Call, source: Catalogue, request: BookRequest) -> Response | None:
    words, field = " ".join(request.words), field_asked(request.words)
    same_author = SAME_AUTHOR.search(words)
    similar = SIMILAR.search(words)
    if MORE.search(words) and not (same_author or similar or field or "about" in request.words):
        return _more(call, source)
    if books.picks(request) and call.focus and not call.referred(BOOK):
        shown = "\n".join(f"{i}. {option.label}" for i, option in enumerate(call.focus.shown, 1)) or "none"
        return books.reply(source, f"That is not among those I last listed:\n{shown}", [])
    if not same_author and (each := _of_each(call, source, words, field)):
        return each
    book = books.meant(call)
    record = book and books.fetch(source, book)
    if not (book and record):
        return None
    if same_author or similar:
        return (_by_same_author if same_author else _on_same_subject)(call, source, record)
    call.focus_on(BOOK, book)
    record = up_to_date(call, record)
    typed = None if request.core or books.picks(request) else BY_ANSWER_TYPE.get(call.answer_type)
    text = " ".join(field(record) for field in fields_asked(request.words) or filter(None, [typed]))
    text = text or f"{describing.citation(record)}. {describing.overview(record)}"
    return books.reply(source, text, _buttons(call))


def _of_each(call: Call, source: Catalogue, words: str, field: describing.Field | None) -> Response | None:
    """For "which ones are in?" and "which is the newest?"."""
    field = describing.year if BY_AGE.search(words) else field
    shown = call.focus.shown[:PAGE] if call.focus else ()
    if not (field and len(shown) > 1 and OF_EACH.search(words)):
        return None
    call.use_focus()
    records = ((place, books.fetch(source, book)) for place, book in enumerate(shown, 1))
    lines = [f"{place}. {field(up_to_date(call, record))}" for place, record in records if record]
    return books.reply(source, "\n".join(lines), []) if lines else None


def _more(call: Call, source: Catalogue) -> Response | None:
    focus = call.use_focus()
    if focus is None or "query" not in focus.notes:
        return None
    query, start = Query(**focus.notes["query"]), focus.notes["next"]
    results = source.search(query, start, PAGE)
    if not results.records:
        rest = "Add a word or the author to narrow the search." if results.capped else "That is all that I found."
        return books.reply(source, f"There are no more results to show. {rest}", [])
    listed, buttons = books.show_page(call, query, results, start)
    return books.reply(source, f"More results {_sought(query)}:\n{listed}", buttons)


def _by_same_author(call: Call, source: Catalogue, record: Record) -> Response:
    if not record.authors:
        return books.reply(source, describing.author(record), [])
    return _others(call, source, record, Query(author=record.authors[0]), f"by {record.authors[0]}")


def _on_same_subject(call: Call, source: Catalogue, record: Record) -> Response:
    if not record.subjects:
        return _by_same_author(call, source, record)
    return _others(call, source, record, Query(subject=record.subjects[0]), f'on "{record.subjects[0]}"')


def _others(call: Call, source: Catalogue, record: Record, query: Query, shared: str) -> Response:
    results = source.search(query, 0, PAGE)
    others = tuple(other for other in results.records if other.id != record.id)
    if not others:
        return books.reply(source, f"The catalogue has nothing else {shared}.", [])
    listed, buttons = books.show_page(call, query, replace(results, records=others), len(results.records) - len(others))
    return books.reply(source, f"Also {shared}:\n{listed}", buttons)


def _buttons(call: Call) -> list[str]:
    return ["Reserve it"] if accounts(call) else []


def _sought(query: Query, untitled: str = "") -> str:
    """`untitled` goes first where there is only an author or a subject."""
    parts = {
        f'for "{query.title or query.anywhere}"': query.title or query.anywhere,
        f'by "{query.author}"': query.author,
        f'on "{query.subject}"': query.subject,
        f"for ISBN {query.isbn}": query.isbn,
    }
    opening = "" if query.title or query.anywhere or query.isbn else untitled
    return opening + " ".join(part for part, given in parts.items() if given)
