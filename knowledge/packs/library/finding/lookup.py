"""Find what a message asks for in a catalogue."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from threadline import english
from threadline.knowledge.packs.library.catalogue import isbn
from threadline.knowledge.packs.library.catalogue.ranking import NEAR_TITLE, closeness
from threadline.knowledge.packs.library.catalogue.records import Catalogue, Query, Record, Results
from threadline.knowledge.packs.library.catalogue.terms import ARTICLES, fold, title_key, title_keys
from threadline.knowledge.packs.library.finding.request import (
    BOOKS,
    FRAME,
    ORDINALS,
    POINTING,
    POLITE,
    BookRequest,
    Span,
)

PAGE = 5
BY_AUTHOR = re.compile(r"\b(by|from|author|writer)( the)?$")
AUTHOR_WROTE = re.compile(r"^(write|written|wrote)\b")
ON_SUBJECT = re.compile(
    r"(\b(books?|novels?|titles?|\w+thing|works|materials?|stuff|films?|info\w*|what .*(have|got)) (about|on)"
    r"|\b(regarding|concerning|related to|subject|topic)( of)?)( the)?$"
)
SEVERAL = re.compile(r"^(books|novels|titles|works|films|movies|dvds|section)\b")
BEFORE_A_TITLE = re.compile(r"\b(have|got|own|carry|stock|for|find|called|titled|wrote|of|reserve|borrow|read|book)$")
NO_TITLE = BOOKS | ORDINALS | {"anything", "something", "everything", "else", "more", "one", "other", "others", "any"}


@dataclass(frozen=True)
class Lookup:
    query: Query
    results: Results
    asking: tuple[str, ...]  # the words of the message that are not part of the name
    titled: bool = False  # The message names the first record by its title or ISBN.

    @property
    def name(self) -> str:
        return " ".join(filter(None, vars(self.query).values()))


def look_up(catalogue: Catalogue, text: str) -> Lookup | None:
    """None where the message names nothing. Where it names what the catalogue lacks, the results are empty."""
    request = BookRequest(text)
    if exact := by_exact_name(catalogue, request):
        return exact
    whole = by_words(catalogue, request)
    if whole is None or whole.results.total or request.is_quoted:
        return whole
    if several := _by_several_titles(catalogue, request, whole):
        return several
    # People tell a story round their question.
    within = by_title_within(catalogue, request)
    for clause in request.clauses():
        found = clause.core and (by_exact_name(catalogue, clause) or by_words(catalogue, clause))
        if found and _is_no_accident(found) and len(found.name) >= max(len(within.name) if within else 0, 4):
            return found
    return within or whole


def _is_no_accident(found: Lookup) -> bool:
    """Any word of a story is in some title, so one word counts only if it is asked for: "have you got Emma"."""
    if not found.results.records:
        return False
    if found.query.author or found.query.subject or len(english.keywords(found.name)) > 1:
        return True
    is_asked_for = not found.asking or any(map(BEFORE_A_TITLE.fullmatch, found.asking))
    return found.titled and not found.results.approximate and is_asked_for


def by_exact_name(catalogue: Catalogue, request: BookRequest) -> Lookup | None:
    """The message is an ISBN or a title, with only words of asking round it."""
    if numbers := isbn.find(request.text):
        query = Query(isbn=numbers[0])
        return Lookup(query, catalogue.search(query, 0, PAGE), tuple(request.words), titled=True)
    if not request.core:
        return _by_titles(catalogue, request, _spans_of_plain_words(request))
    spans = [span for span in request.spans(request.core) if not _role(request, span)]
    return _by_titles(catalogue, request, spans) or _by_title_and_author(catalogue, request, request.core)


def named_work(request: BookRequest) -> Query | None:
    """What a message asks for, with no catalogue to say where the name begins and ends."""
    if not request.core or request.names_a_kind:
        return None
    start, end = request.core
    if start and request.words[start - 1] in ARTICLES and not _role(request, request.core):
        start -= 1
    return next(_queries(request, (start, end)))


def by_words(catalogue: Catalogue, request: BookRequest) -> Lookup | None:
    if not request.core:
        return None
    asking = tuple(request.around(request.core))
    tried = []
    for reading in _queries(request, request.core):
        query, results = reading, catalogue.search(reading, 0, PAGE)
        key = title_key(query.anywhere)
        if key and any(key in map(title_key, record.authors) for record in results.records):
            query = Query(author=query.anywhere)  # A bare name means that author's books, not those about them.
            results = catalogue.search(query, 0, PAGE)
        titled = bool(results.records) and _names(request, query, results.records[0])
        tried.append(Lookup(query, results, asking, titled))
        if results.records and not results.approximate:
            return tried[-1]
    return max(tried, key=lambda found: (found.titled, bool(found.results.records)))


def _by_title_and_author(catalogue: Catalogue, request: BookRequest, core: Span) -> Lookup | None:
    place = max((place for place in range(1, core[1] - 1) if request.words[place] == "by"), default=0)
    before = BookRequest(request.said((0, place))) if place else None
    if before and (found := by_exact_name(catalogue, before) or _by_plain_title(catalogue, before)):
        query = replace(found.query, author=request.said((place + 1, core[1])))
        results = catalogue.search(query, 0, PAGE)
        asking = (*found.asking, *request.words[core[1] :])
        return Lookup(query, results, asking, titled=True) if results.records else None
    return None


def _by_plain_title(catalogue: Catalogue, request: BookRequest) -> Lookup | None:
    """Before an author's name, even "it" or "us" can be a title."""
    words = request.words
    starts = [start for start in range(len(words)) if not start or BEFORE_A_TITLE.search(words[start - 1])]
    spans = [(start, len(words)) for start in starts if not NO_TITLE.intersection(words[start:])]
    return None if request.core else _by_titles(catalogue, request, spans)


def _by_several_titles(catalogue: Catalogue, request: BookRequest, whole: Lookup) -> Lookup | None:
    parts = re.split(r",? (?:and|or|&) |, ", request.said(request.core or (0, 1)))
    found = [by_exact_name(catalogue, BookRequest(part)) for part in parts] if 1 < len(parts) <= PAGE else []
    records = tuple(one.results.records[0] for one in found if one and one.results.records)
    return replace(whole, results=Results(records, len(records))) if len(records) == len(parts) else None


def _by_titles(catalogue: Catalogue, request: BookRequest, spans: list[Span]) -> Lookup | None:
    held = set(catalogue.titles_among([request.said(span) for span in spans])) if spans else set()
    for span in spans:
        if request.said(span) in held:
            query = Query(title=request.said(span))
            return Lookup(query, catalogue.search(query, 0, PAGE), tuple(request.around(span)), titled=True)
    return None


def by_title_within(catalogue: Catalogue, request: BookRequest) -> Lookup | None:
    """A title among other words. One word could be there by chance, so it needs a word such as "book" before it."""

    def stands_out(span: Span) -> bool:
        before = [word for word in request.words[: span[0]] if word not in ARTICLES][-1:]
        return len(request.naming(span)) > 1 or bool(request.naming(span) and BOOKS.intersection(before))

    found = _by_titles(catalogue, request, list(filter(stands_out, request.spans())))
    return found and replace(found, results=replace(found.results, approximate=True))


def _spans_of_plain_words(request: BookRequest) -> list[Span]:
    """Where every word could be asking, as in "do you have the help", a title must run to the end of the message."""
    words = request.words
    end = max((place + 1 for place, word in enumerate(words) if word not in POLITE), default=0)
    if len(words) > 3 and words[0] == "is" and words[end - 1] == "available":
        return [] if POINTING.intersection(words) or ORDINALS.intersection(words) else [(1, end - 1)]
    unnamed = BOOKS | POINTING | ORDINALS | {*ARTICLES, "any", "more", "anything", "else", "in", "of", "me"}
    starts = [start for start in range(1, end) if BEFORE_A_TITLE.search(words[start - 1])]
    ends = range(end, len(words) + 1)[::-1]
    return [(start, last) for start in starts if not unnamed.issuperset(words[start:end]) for last in ends]


def _role(request: BookRequest, span: Span) -> str:
    """Whether the words round a name say that it is an author, a subject, or either."""
    before, after = " ".join(request.words[: span[0]]), " ".join(request.words[span[1] :])
    if BY_AUTHOR.search(before) or (AUTHOR_WROTE.match(after) and before.startswith(("what", "which"))):
        return "author"
    if ON_SUBJECT.search(before):
        return "subject"
    return "anywhere" if SEVERAL.match(after) else ""


def _queries(request: BookRequest, core: Span) -> Iterator[Query]:
    """The readings of the name, likeliest first."""
    name, role = request.said(core), _role(request, core)
    if role:
        yield Query(**{role: name})
    elif "by" in request.words[core[0] + 1 : core[1]]:
        place = core[1] - 1 - request.words[core[0] : core[1]][::-1].index("by")
        end = max(i + 1 for i in range(core[0], place) if request.words[i] not in BOOKS - {"book"} or i == core[0])
        yield Query(title=request.said((core[0], end)), author=request.said((min(place + 1, core[1] - 1), core[1])))
    if role != "author":
        yield Query(anywhere=re.sub(r"'s\b", "", name))
    if not role and core[0] and request.words[core[0] - 1] in FRAME:
        # A mistyped title may start with words of asking, and the whole of it is easier to mend than a part.
        starts = [place + 1 for place in range(core[0] - 1) if BEFORE_A_TITLE.search(request.words[place])]
        yield from (Query(title=request.said((start, core[1]))) for start in starts[-2:] or [0])
    if not role and len(request.words) > core[1] - core[0] == 2:
        yield Query(author=name)


def _names(request: BookRequest, query: Query, record: Record) -> bool:
    if query.title and query.author:
        return True
    if not (query.title or query.anywhere) or _role(request, request.core or (0, 0)):
        return False
    spans = request.spans(request.core)
    if any(closeness(request.said(span), record) >= NEAR_TITLE for span in spans):
        return True
    # "stoker's dracula", "dune frank herbert"
    names = set(fold(" ".join(record.authors)))
    return title_key(" ".join(word for word in fold(query.anywhere) if word not in names)) in title_keys(record)
