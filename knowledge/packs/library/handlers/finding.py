"""Search the catalogue, and answer follow-ups about what was found."""

import re
from dataclasses import asdict, replace

from engine.handlers import Call, Response, handler
from knowledge.packs.library.catalogue.records import Catalogue, Query, Record
from knowledge.packs.library.finding import describing
from knowledge.packs.library.finding.fields import BY_ANSWER_TYPE, field_asked
from knowledge.packs.library.finding.lookup import PAGE, Lookup, by_exact_name, look_up
from knowledge.packs.library.finding.request import Request
from knowledge.packs.library.handlers import books
from knowledge.packs.library.handlers.books import BOOK
from knowledge.packs.library.handlers.systems import accounts, catalogue

SAME_AUTHOR = re.compile(
    r"\b(else|others?|more|same|another)\b.*\b(by|from|author|writer|writ\w+|wrote)\b|\bby (her|him|them)$"
)
MORE = re.compile(r"\b(more|next|others|other (ones|results|books)|rest|else|keep going)\b")
WHAT = "What are you looking for? Give me a title, an author, a subject or an ISBN."
LONGEST_NAME = 12  # words; more than this is a story, and is not quoted back as a title


@handler
def find_item(call: Call) -> Response | None:
    source = catalogue(call)
    if source is None:
        return None
    request = Request(call.text)
    found = named(call, source, request)
    if found is None and books.in_focus(call):
        return _follow_up(call, source, request)
    if found is None:
        found = asked_for(call, source)
    if found.results.records:
        return _results(call, source, found)
    return None if len(found.name.split()) > LONGEST_NAME else not_found(call, source, found)


@handler
def find_named_item(call: Call) -> Response | None:
    """Behind an answer to a general question, which a title's own words can resemble."""
    source, request = catalogue(call), Request(call.text)
    found = source and request.core and by_exact_name(source, request)
    return _results(call, source, found) if source and found and found.results.records and is_plain(found) else None


def is_plain(found: Lookup) -> bool:
    """Whether a title is what the message asks about, and not a word in a question on how things work."""
    return "how" not in found.asking and not {"what", "whats"} & set(found.asking[:1])


def named(call: Call, source: Catalogue, request: Request) -> Lookup | None:
    """What the message names, unless it speaks of a book in focus."""
    if not (books.in_focus(call) and books.points_back(request)):
        return look_up(source, request.text)
    exact = by_exact_name(source, request)
    return exact if exact and not books.points_back(Request(" ".join([*exact.asking, "x"]))) else None


def asked_for(call: Call, source: Catalogue) -> Lookup:
    wanted = call.ask(f"wanted in {call.destination}", str, WHAT)
    query = Query(title=wanted)
    return look_up(source, wanted) or Lookup(query, source.search(query, 0, PAGE), ())


def not_found(call: Call, source: Catalogue, found: Lookup) -> Response:
    call.show(BOOK, [])  # "Who wrote it?" must not be answered for the book before.
    url = call.pack.facts.get("catalogue_url")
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
    near = results.approximate or not (found.titled or found.query.author or found.query.subject)
    opening = (
        f"The closest I found is {describing.citation(best)}."
        if near
        else f"The catalogue has {describing.citation(best)}."
    )
    field = field_asked(found.asking)
    if field is None or field is describing.availability:
        text = f"{opening} {describing.overview(best)}"
    else:
        text = f"{opening} {field(best)}" if near else field(best)
    return books.reply(source, text, _buttons(call) + ["More results"] * (results.total > 1))


def _follow_up(call: Call, source: Catalogue, request: Request) -> Response | None:
    words, field = " ".join(request.words), field_asked(request.words)
    same_author = SAME_AUTHOR.search(words)
    if MORE.search(words) and not (same_author or field or "about" in request.words):
        return _more(call, source)
    book = books.meant(call)
    record = book and books.fetch(source, book)
    if not (book and record):
        return None
    if same_author:
        return _by_same_author(call, source, record)
    call.focus_on(BOOK, book)
    field = field or (None if request.core else BY_ANSWER_TYPE.get(call.answer_type))
    text = field(record) if field else f"{describing.citation(record)}. {describing.overview(record)}"
    return books.reply(source, text, _buttons(call))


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
    query = Query(author=record.authors[0])
    results = source.search(query, 0, PAGE)
    others = tuple(other for other in results.records if other.id != record.id)
    if not others:
        return books.reply(source, f"The catalogue has nothing else by {query.author}.", [])
    listed, buttons = books.show_page(call, query, replace(results, records=others), len(results.records) - len(others))
    return books.reply(source, f"Also by {query.author}:\n{listed}", buttons)


def _buttons(call: Call) -> list[str]:
    return ["Reserve it"] if accounts(call) else []


def _sought(query: Query) -> str:
    parts = {
        f'for "{query.title or query.anywhere}"': query.title or query.anywhere,
        f'by "{query.author}"': query.author,
        f'on "{query.subject}"': query.subject,
        f"for ISBN {query.isbn}": query.isbn,
    }
    return " ".join(part for part, given in parts.items() if given)
